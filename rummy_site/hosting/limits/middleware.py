"""Lets a view count its request against a rate, and answers a page that is over it."""

from functools import partial

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from rummy_site.common.rates import TooFast
from rummy_site.hosting.limits.counting import count


class RateLimitMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        if settings.RATE_LIMITS:
            address = request.META.get("REMOTE_ADDR", "")
            request.count_against = partial(count, address)  # type: ignore[attr-defined]

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return too_fast_page(request, error) if isinstance(error, TooFast) else None


def too_fast_page(request: HttpRequest, error: TooFast) -> HttpResponse:
    response = render(request, "429.html", {"sentence": error.detail}, status=error.status_code)
    response["Retry-After"] = error.wait
    add_never_cache_headers(response)
    return response
