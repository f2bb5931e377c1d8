"""A way on from an address that takes only forms."""

from django.http import HttpRequest, HttpResponseBase, HttpResponseNotAllowed, HttpResponseRedirect
from django.urls import get_script_prefix, is_valid_path
from django.utils.deprecation import MiddlewareMixin
from django.utils.encoding import escape_uri_path


class NearestPageMiddleware(MiddlewareMixin):
    """Sends a visit to such an address on to the page above it.

    A refusal or an error page stays at the address that its form was sent to. The language
    switch, a restored tab and a bookmark all come back there with a GET. The API's own 405 is
    of another class, and is left alone.
    """

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if request.method in ("GET", "HEAD") and isinstance(response, HttpResponseNotAllowed):
            return HttpResponseRedirect(get_script_prefix() + escape_uri_path(_above(request)))
        return response


def _above(request: HttpRequest) -> str:
    """The nearest address that exists, without its leading slash."""
    parts, urlconf = request.path_info.strip("/").split("/"), getattr(request, "urlconf", None)
    paths = ("/".join(parts[:length]) + "/" for length in range(len(parts) - 1, 0, -1))
    return next((path for path in paths if is_valid_path(f"/{path}", urlconf)), "")
