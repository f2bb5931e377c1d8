"""The browser's own house rules: one cookie that holds a percent-encoded rules query."""

from datetime import timedelta
from urllib.parse import quote, unquote

from django.http import HttpRequest, HttpResponseBase, QueryDict

COOKIE_NAME = "house_rules"
_COOKIE_AGE = timedelta(days=365)
# Longer than any real query, and too short to reach Django's limit on the number of fields.
_LONGEST_QUERY = 900


def read_cookie(request: HttpRequest) -> QueryDict:
    query = unquote(request.COOKIES.get(COOKIE_NAME, ""))
    return QueryDict(query if len(query) <= _LONGEST_QUERY else "")


def write_cookie(request: HttpRequest, response: HttpResponseBase, query: str) -> None:
    # Not HttpOnly: a service worker sees no cookies, so pages must be able to pass this one on.
    response.set_cookie(
        COOKIE_NAME,
        quote(query, safe=""),
        max_age=_COOKIE_AGE,
        samesite="Lax",
        secure=request.is_secure(),
    )
