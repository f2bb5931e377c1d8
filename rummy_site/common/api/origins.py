"""Lets other sites' scripts read from the API and ask about hands, and never write.

django-cors-headers has one list of methods for all addresses, so it can't tell a POST that asks
from one that writes.
"""

from typing import Any, ClassVar

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.views import APIView

_PREFLIGHT = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "Accept-Language, Authorization, Content-Type, If-None-Match",
    "Access-Control-Max-Age": "86400",
}


class CrossOriginView(APIView):
    """A view whose POST changes nothing may add it to `cross_origin_methods`."""

    cross_origin_methods: ClassVar[tuple[str, ...]] = ("GET", "HEAD")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        asked = request.META.get("HTTP_ACCESS_CONTROL_REQUEST_METHOD")
        if request.method == "OPTIONS" and asked in self.cross_origin_methods:
            allowed = {"Access-Control-Allow-Methods": asked}
            return HttpResponse(status=204, headers=_PREFLIGHT | allowed)
        response = super().dispatch(request, *args, **kwargs)
        if request.method in self.cross_origin_methods:
            # The same for every caller, so caches need no Vary. With "*", no cookies are sent.
            response["Access-Control-Allow-Origin"] = "*"
            response["Access-Control-Expose-Headers"] = "Content-Disposition, ETag, Retry-After"
        return response

    def check_permissions(self, request: Request) -> None:
        """A browser sends an upload with no preflight, so leaving out the headers is not enough."""
        origin = request.META.get("HTTP_ORIGIN")
        is_foreign = origin is not None and origin.partition("://")[2] != request.get_host()
        if is_foreign and request.method not in (*self.cross_origin_methods, *SAFE_METHODS):
            sentence = _("Pages on other sites may read from this API, but not write to it.")
            raise PermissionDenied(sentence, "other_origin")
