"""Answers a poll that finds nothing new, before Django's handler sees it.

Nine requests in ten on a busy night are these, and the handler and its middleware cost several
times as much as their one query. The reply is empty, so it needs no language, cookie or policy.
Every other poll goes on to `scorer.views.sheets.poll`.
"""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.db import Error, connection
from django.urls import reverse

from scorer.reads import version_of
from scorer.views.sheets import NEVER_CACHED


def with_quick_polls(site: WSGIApplication) -> WSGIApplication:
    address = re.compile(reverse("scorer:poll", args=["ID"]).replace("ID", "([^/]+)"))

    def application(request: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        poll = request["REQUEST_METHOD"] == "GET" and address.fullmatch(request["PATH_INFO"])
        if poll and _is_unchanged(poll[1], request.get("QUERY_STRING", "")):
            start_response("204 No Content", [("Cache-Control", NEVER_CACHED)])
            return []
        return site(request, start_response)

    return application


def _is_unchanged(sheet_id: str, query: str) -> bool:
    try:
        version = version_of(sheet_id)
    except Error:
        return False  # Django meets the same error, and explains it.
    finally:
        connection.close_if_unusable_or_obsolete()  # as at the end of any request
    return version is not None and query == f"version={version}"
