"""Lets other sites' scripts read from the API and ask about hands, and never write.

django-cors-headers has one list of methods for all addresses, so it can't tell a POST that asks
from one that writes.
"""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _
from rest_framework.exceptions import PermissionDenied

from rummy_site.api.refusing import refuse

__all__ = ["other_origins_middleware"]

_OPEN_ADDRESSES = ("/api/v1/", "/api/schema/")
_POSTS_THAT_ONLY_ASK = {"/api/v1/hands/score/", "/api/v1/hands/check/", "/api/v1/advice/"}
_PREFLIGHT = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "Accept-Language, Authorization, Content-Type, If-None-Match",
    "Access-Control-Max-Age": "86400",
}


def other_origins_middleware(
    get_response: Callable[[HttpRequest], HttpResponseBase],
) -> Callable[[HttpRequest], HttpResponseBase]:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not request.path_info.startswith(_OPEN_ADDRESSES):
            return get_response(request)
        if _is_open(request.method, request.path_info):
            return _opened(get_response(request))
        if request.method == "OPTIONS":
            return _preflight(request) or get_response(request)
        # A browser sends an upload without a preflight, so leaving out the headers is not enough.
        if _from_another_origin(request):
            return refuse(request, _no_writes)
        return get_response(request)

    return middleware


def _is_open(method: str | None, path: str) -> bool:
    return path in _POSTS_THAT_ONLY_ASK if method == "POST" else method in ("GET", "HEAD")


def _opened(response: HttpResponseBase) -> HttpResponseBase:
    """The same for every caller, so caches need no Vary. With "*", browsers allow no cookies."""
    response["Access-Control-Allow-Origin"] = "*"
    response["Access-Control-Expose-Headers"] = "Content-Disposition, ETag, Retry-After"
    return response


def _preflight(request: HttpRequest) -> HttpResponse | None:
    method = request.META.get("HTTP_ACCESS_CONTROL_REQUEST_METHOD")
    if not _is_open(method, request.path_info):
        return None
    return HttpResponse(status=204, headers=_PREFLIGHT | {"Access-Control-Allow-Methods": method})


def _from_another_origin(request: HttpRequest) -> bool:
    origin = request.META.get("HTTP_ORIGIN")
    return origin is not None and origin.partition("://")[2] != request.get_host()


def _no_writes() -> PermissionDenied:
    sentence = _("Pages on other sites may read from this API, but not write to it.")
    return PermissionDenied(sentence, "other_origin")
