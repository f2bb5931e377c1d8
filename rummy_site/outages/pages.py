"""The 503 page."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render

from rummy_site.outages.notice import RETRY_SECONDS, SENTENCE, announce
from scorer.records import is_outage


class OutageMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        return self._get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not is_outage(error):
            return None
        if "HX-Request" in request.headers:
            # Polls are many, and show nothing of a failure's body.
            response = HttpResponse(str(SENTENCE), "text/plain; charset=utf-8", status=503)
        else:
            response = render(request, "503.html", {"retry_seconds": RETRY_SECONDS}, status=503)
        announce(response, error)
        return response
