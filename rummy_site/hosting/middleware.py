"""What a server does to every request: believing its proxy, and compressing the reply."""

from collections.abc import Callable
from functools import lru_cache
from ipaddress import IPv6Address, ip_address

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

_LONGEST_ADDRESS = 64  # with its port; this bounds what the cache can hold

# With its headers a shorter reply fits one packet, so it would arrive no sooner.
_SHORTEST_BODY = 800


class ProxyMiddleware:
    """Comes first, so that everything else may rely on `REMOTE_ADDR` and `is_secure()`."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        if not settings.TRUSTED_PROXIES:
            raise MiddlewareNotUsed
        self._get_response = get_response
        self._identify = lru_cache(maxsize=4096)(_identify)

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        meta = request.META
        peer, trusted = self._identify(meta.get("REMOTE_ADDR", ""))
        if trusted:
            meta["REMOTE_ADDR"] = self._visitor(peer, meta.get("HTTP_X_FORWARDED_FOR", ""))
            scheme = meta.get("HTTP_X_FORWARDED_PROTO", "").rpartition(",")[2].strip().lower()
            if scheme in {"http", "https"}:
                meta["wsgi.url_scheme"] = scheme
        return self._get_response(request)

    def _visitor(self, peer: str, forwarded_for: str) -> str:
        """Each proxy adds its caller at the right. Left of the first stranger, all is hearsay."""
        for hop in reversed(forwarded_for.split(",")):
            address, trusted = self._identify(hop[:_LONGEST_ADDRESS])
            peer = address or peer
            if not trusted:
                break
        return peer


def _identify(text: str) -> tuple[str, bool]:
    """The address in its usual form ("" if it is none), and whether it is a trusted proxy."""
    try:
        address = ip_address(_without_port(text.strip()))
    except ValueError:
        return "", False
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    return str(address), any(address in network for network in settings.TRUSTED_PROXIES)


def _without_port(text: str) -> str:
    """Some proxies send 192.0.2.1:443 or [2001:db8::1]:443."""
    if text.startswith("["):
        return text[1:].partition("]")[0]
    return text.partition(":")[0] if text.count(":") == 1 else text


class CompressionMiddleware(GZipMiddleware):
    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if isinstance(response, HttpResponse) and len(response.content) < _SHORTEST_BODY:
            return response
        return super().process_response(request, response)
