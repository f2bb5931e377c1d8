"""Gzip, for the replies that gain by it."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

# With its headers a shorter reply fits one packet, so it would arrive no sooner.
_SHORTEST_BODY = 800


class CompressionMiddleware(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if isinstance(response, HttpResponse) and len(response.content) < _SHORTEST_BODY:
            return response
        return super().process_response(request, response)
