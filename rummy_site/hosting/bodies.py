"""A request's body arrives whole, within a size and a time, before it may take a thread.

One that doesn't is left behind, and Django is told why, so the refusal is in the reader's language.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import Resolver404, resolve
from django.utils.deprecation import MiddlewareMixin
from rest_framework.exceptions import APIException

from rummy_site.common.api.bodies import BODY_REFUSAL, MAX_BODY_BYTES, limit_body
from rummy_site.common.api.errors import BodyTooLarge, BodyTooSlow, TooManyUploads
from rummy_site.common.api.views import ApiView
from rummy_site.common.rates import View
from rummy_site.hosting.asgi import Application, HungUp, Message, Receive, Scope, Send

# A body has this long, and a second more for every so many bytes that have come.
PATIENCE_SECONDS = 15.0
SLOWEST_BYTES_A_SECOND = 8 * 1024
# Of all the bodies in one worker's memory. Past it, only small ones are taken.
MOST_BYTES_HELD = 48 * 1024 * 1024

_HALF_A_MEGABYTE = 512 * 1024
_FRAMING = (b"content-length", b"transfer-encoding")


class BodyReader:
    def __init__(self, site: Application) -> None:
        self._site, self._bytes_held = site, 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not has_body(scope):
            return await self._site(scope, receive, send)
        body, given = bytearray(), 0

        async def give() -> Message:
            """In parts, so that a large body is not held both here and by Django."""
            nonlocal given
            part = body[:_HALF_A_MEGABYTE]
            del body[:_HALF_A_MEGABYTE]
            given += len(part)
            return {"type": "http.request", "body": part, "more_body": bool(body)}

        try:
            refusal = await self._read(scope, receive, body)
            if refusal:
                self._let_go(body)
            await self._site(_with_body(scope, body, refusal), give, send)
        finally:
            self._let_go(body)
            self._bytes_held -= given

    async def _read(
        self, scope: Scope, receive: Receive, body: bytearray
    ) -> Callable[[], APIException] | None:
        """Fills `body`, or gives what makes its refusal, once the language is known."""
        promised = int(dict(scope["headers"]).get(b"content-length", 0))
        now = asyncio.get_running_loop().time
        start, limit, more = now(), MAX_BODY_BYTES, True
        while True:
            # No address takes less than the API, so most bodies need no look at theirs.
            if (size := max(promised, len(body))) > limit and size > (limit := _limit_at(scope)):
                return lambda: BodyTooLarge(limit)
            if len(body) > MAX_BODY_BYTES and self._bytes_held > MOST_BYTES_HELD:
                return TooManyUploads
            if not more:
                return None
            # Time that a quick start has earned can't be spent on silence.
            deadline = PATIENCE_SECONDS + min(start + len(body) / SLOWEST_BYTES_A_SECOND, now())
            try:
                async with asyncio.timeout_at(deadline):
                    message = await receive()
            except TimeoutError:
                return BodyTooSlow
            part, more = message.get("body", b""), message.get("more_body", False)
            body += part
            self._bytes_held += len(part)
            if message["type"] == "http.disconnect" or (not more and len(body) < promised):
                raise HungUp  # Half a form must not pass for a whole one.

    def _let_go(self, body: bytearray) -> None:
        self._bytes_held -= len(body)
        body.clear()


def has_body(scope: Scope) -> bool:
    """HTTP/2 may send one unannounced."""
    return scope["http_version"] == "2" or any(name in _FRAMING for name, _ in scope["headers"])


def _with_body(scope: Scope, body: bytearray, refusal: Callable[[], APIException] | None) -> Scope:
    headers = [(name, value) for name, value in scope["headers"] if name not in _FRAMING]
    headers.append((b"content-length", b"%d" % len(body)))
    return scope | {"headers": headers, BODY_REFUSAL: refusal}


def _limit_at(scope: Scope) -> int:
    try:
        return _limit_of(resolve(scope["path"]).func)
    except Resolver404:
        return MAX_BODY_BYTES


def _limit_of(view: View) -> int:
    declaring = getattr(view, "view_class", view)
    return int(getattr(declaring, "max_body_bytes", settings.DATA_UPLOAD_MAX_MEMORY_SIZE))


class BodyLimitMiddleware(MiddlewareMixin):
    """Refuses for pages, before the CSRF check reads their forms. An API view does it itself."""

    def process_view(self, request: HttpRequest, view: View, *_: Any) -> HttpResponse | None:
        if issubclass(getattr(view, "view_class", object), ApiView):
            return None
        try:
            limit_body(request, limit := _limit_of(view))
        except APIException as error:
            megabytes = f"{limit // _HALF_A_MEGABYTE / 2:g}"  # 16, not 16.06
            context = {"status": str(error.status_code), "limit": megabytes, "cause": error.detail}
            return render(request, "site/body_refused.html", context, status=error.status_code)
        return None
