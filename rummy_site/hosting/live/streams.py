"""Holds open the streams that `EventsView` has begun, and writes each later event to them."""

import asyncio
from dataclasses import dataclass, field

from rummy_site.api.events import FOLLOW, TooManyStreams, event
from rummy_site.common.records import Stamp
from rummy_site.hosting.asgi import Application, Message, Receive, Scope, Send, until_hang_up
from rummy_site.hosting.live.feeds import DELETED
from rummy_site.hosting.live.watcher import Watcher

# Under the usual proxies' idle timeouts. live.js gives a stream up when one is late.
HEARTBEAT_SECONDS = 25.0
_HEARTBEAT = b":\n\n"
# A restore skips many versions, which were no changes.
_MOST_CHANGES_AT_ONCE = 100


@dataclass(eq=False)
class _Stream:
    record_id: str
    stamp: Stamp  # the latest that it has been given
    unsent: bytes = b""
    is_open: bool = True
    woken: asyncio.Event = field(default_factory=asyncio.Event)

    def tell(self, stamp: Stamp) -> None:
        if stamp == DELETED:
            self.unsent += event(Stamp(self.stamp.version + 1), deleted=True)
            self.close()
        elif stamp > self.stamp:
            between = range(self.stamp.version + 1, stamp.version)
            for version in between if len(between) < _MOST_CHANGES_AT_ONCE else ():
                self.unsent += event(self.stamp._replace(version=version))
            self.unsent += event(stamp)
            self.stamp = stamp
            self.woken.set()

    def close(self) -> None:
        self.is_open = False
        self.woken.set()


class Streams:
    def __init__(self, site: Application, most: int) -> None:
        self._site, self._room = site, most
        self._by_record: dict[str, set[_Stream]] = {}
        self._watcher = Watcher(on_change=self._tell, on_failure=self._close_all)
        self._is_stopping = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        stream: _Stream | None = None

        def follow(record_id: str, stamp: Stamp) -> None:
            nonlocal stream
            if self._room <= 0:
                raise TooManyStreams
            stream = _Stream(record_id, stamp)

        async def send_on(message: Message) -> None:
            nonlocal stream
            if message.get("status", 200) != 200:
                stream = None
            await send(_unfinished(message) if stream else message)

        await self._site(scope | {FOLLOW: follow}, receive, send_on)
        if stream:
            await self._hold(stream, receive, send)

    def stop(self) -> None:
        self._is_stopping = True
        self._close_all()

    async def _hold(self, stream: _Stream, receive: Receive, send: Send) -> None:
        self._add(stream)
        listening = asyncio.create_task(until_hang_up(receive))
        listening.add_done_callback(lambda _: stream.close())
        try:
            while stream.is_open and not self._is_stopping:
                heartbeat = asyncio.get_running_loop().call_later(
                    HEARTBEAT_SECONDS, stream.woken.set
                )
                await stream.woken.wait()
                stream.woken.clear()
                heartbeat.cancel()
                body, stream.unsent = stream.unsent or _HEARTBEAT, b""
                await send({"type": "http.response.body", "body": body, "more_body": True})
            await send({"type": "http.response.body", "body": stream.unsent})
        finally:
            listening.cancel()
            self._remove(stream)

    def _add(self, stream: _Stream) -> None:
        self._room -= 1
        self._by_record.setdefault(stream.record_id, set()).add(stream)
        self._watcher.watch(stream.record_id, stream.stamp)

    def _remove(self, stream: _Stream) -> None:
        self._room += 1
        self._by_record[stream.record_id].remove(stream)
        if not self._by_record[stream.record_id]:
            del self._by_record[stream.record_id]
            self._watcher.forget(stream.record_id)

    def _tell(self, stamps: dict[str, Stamp]) -> None:
        for record_id, stamp in stamps.items():
            for stream in self._by_record.get(record_id, ()):
                if stream.is_open:
                    stream.tell(stamp)

    def _close_all(self) -> None:
        """A stream that might miss a change must not look well. Its page polls instead."""
        for streams in self._by_record.values():
            for stream in streams:
                stream.close()


def _unfinished(message: Message) -> Message:
    if message["type"] == "http.response.start":
        headers = [(name, value) for name, value in message["headers"] if name != b"content-length"]
        return message | {"headers": headers}
    return message | {"more_body": True}
