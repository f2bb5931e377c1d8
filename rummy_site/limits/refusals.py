"""The 429, as the API's error and as a page."""

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.translation import ngettext
from rest_framework import status
from rest_framework.exceptions import APIException

from rummy_site.api.refusing import refuse

__all__ = ["TooFast", "too_fast"]


class TooFast(APIException):
    status_code = status.HTTP_429_TOO_MANY_REQUESTS
    default_code = "throttled"

    def __init__(self, wait: int) -> None:
        super().__init__(_sentence(wait))
        self.wait = wait  # the API's handler sends it as Retry-After


def too_fast(request: HttpRequest, wait: int) -> HttpResponseBase:
    if request.path_info.startswith("/api/"):
        return refuse(request, lambda: TooFast(wait))
    response = render(
        request, "429.html", {"sentence": _sentence(wait)}, status=TooFast.status_code
    )
    response["Retry-After"] = wait
    add_never_cache_headers(response)
    return response


def _sentence(wait: int) -> str:
    return ngettext(
        "Too many requests have come from your network. Try again in %(seconds)d second.",
        "Too many requests have come from your network. Try again in %(seconds)d seconds.",
        wait,
    ) % {"seconds": wait}
