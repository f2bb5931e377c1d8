"""Django behind an event loop, which does all waiting for phones so that no thread has to."""

import asyncio
import signal
import string
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import quote

from a2wsgi import WSGIMiddleware
from django.conf import settings

from rummy_site.hosting.asgi import HungUp, Message, Receive, Scope, Send, until_hang_up
from rummy_site.hosting.bodies import BodyReader, has_body
from rummy_site.hosting.database_settings import THREADS_PER_WORKER
from rummy_site.hosting.live.streams import Streams
from rummy_site.hosting.network import make_room_for_connections
from rummy_site.hosting.photo_queue import PhotoQueue

_LONG_QUEUE = 8 * THREADS_PER_WORKER
_FEW_BYTES = 1024  # such as an event, which costs less to send than to time
_PART_BYTES = 64 * 1024
SECONDS_FOR_A_PART = 60.0


class Gateway:
    def __init__(self, site: Any) -> None:
        # Half of the connections are left for the requests that events lead to.
        most_streams = min(settings.MOST_STREAMS, make_room_for_connections() // 2)
        self._streams = Streams(BodyReader(PhotoQueue(_Threads(site))), most_streams)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            with suppress(HungUp):
                await self._streams(scope, receive, partial(_send_in_parts, send))
        elif scope["type"] == "lifespan":
            await receive()
            _on_stop_signal(self._streams.stop)
            await send({"type": "lifespan.startup.complete"})
            await receive()
            await send({"type": "lifespan.shutdown.complete"})


class _Threads:
    """Runs Django. A read that is given up while it waits for a thread is never run."""

    def __init__(self, site: Any) -> None:
        # With no limit on its queue, a reply never keeps a thread waiting for a slow reader.
        self._site: Any = WSGIMiddleware(site, workers=THREADS_PER_WORKER, send_queue_size=0)
        self._under_way = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._under_way += 1
        try:
            reply = self._site(_fit_for_wsgi(scope), receive, send)
            may_drop = self._under_way > _LONG_QUEUE and not has_body(scope)
            await (_unless_hung_up(reply, receive) if may_drop else reply)
        finally:
            self._under_way -= 1


async def _unless_hung_up(work: Coroutine[Any, Any, None], receive: Receive) -> None:
    reply, hang_up = asyncio.create_task(work), asyncio.create_task(until_hang_up(receive))
    await asyncio.wait([reply, hang_up], return_when=asyncio.FIRST_COMPLETED)
    hang_up.cancel()
    if reply.cancel():
        await asyncio.wait([reply])  # Nothing may be sent once this request has returned.
        raise HungUp
    reply.result()


async def _send_in_parts(send: Send, message: Message) -> None:
    """The server copies what it is given, and waits only between parts for a slow reader."""
    body, start = message.get("body", b""), 0
    while len(body) - start > _PART_BYTES:
        part, start = body[start : start + _PART_BYTES], start + _PART_BYTES
        await _send_in_time(send, message | {"body": part, "more_body": True})
    await _send_in_time(send, message | {"body": body[start:]} if start else message)


async def _send_in_time(send: Send, message: Message) -> None:
    if len(message.get("body", b"")) < _FEW_BYTES:
        return await send(message)
    try:
        async with asyncio.timeout(SECONDS_FOR_A_PART):
            await send(message)
    except TimeoutError:
        raise HungUp from None


def _fit_for_wsgi(scope: Scope) -> Scope:
    return scope | {
        # WSGI would read a visitor's X_Forwarded_For as the proxy's X-Forwarded-For.
        "headers": [(name, value) for name, value in scope["headers"] if b"_" not in name],
        # a2wsgi takes only ASCII here, and curl sends a typed ♠ as it is.
        "query_string": quote(scope["query_string"], safe=string.punctuation).encode(),
    }


def _on_stop_signal(stop: Callable[[], None]) -> None:
    """ASGI tells of a stop only once every reply has ended, and a stream never would."""
    loop = asyncio.get_running_loop()

    def handle(servers_own: Callable[..., object], *arguments: object) -> None:
        loop.call_soon_threadsafe(stop)
        servers_own(*arguments)

    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGINT, signal.SIGTERM):
            if callable(servers_own := signal.getsignal(number)):
                signal.signal(number, partial(handle, servers_own))
