"""One thread that finds out which of the watched records have changed, whoever wrote them.

The database's signals only say where to look. What is reported is always a stamp read from the
table, so a signal that is lost can delay an event but not lose it.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from threading import Lock, Thread

from rummy_site.common.records import Stamp
from rummy_site.hosting.live.feeds import DELETED, Feed, open_feed

THREAD_NAME = "watcher"
# This finds what a restore has written, and shows that the connection still works.
SECONDS_BETWEEN_FULL_LOOKS = 5.0
_SECONDS_BETWEEN_TRIES = 1

logger = logging.getLogger(__name__)


class Watcher:
    """Its methods and its callbacks all run in the event loop."""

    def __init__(
        self, on_change: Callable[[dict[str, Stamp]], None], on_failure: Callable[[], None]
    ) -> None:
        self._on_change, self._on_failure = on_change, on_failure
        self._lock = Lock()
        self._stamps: dict[str, Stamp] = {}
        self._new: set[str] = set()  # These may have changed just before they were watched.
        self._thread: Thread | None = None

    def watch(self, record_id: str, stamp: Stamp) -> None:
        with self._lock:
            known = self._stamps.get(record_id, DELETED)
            # The older of the two, so that whichever stream is behind is told.
            self._stamps[record_id] = stamp if known == DELETED else min(stamp, known)
            self._new.add(record_id)
            if not self._thread:
                loop = asyncio.get_running_loop()
                self._thread = Thread(target=self._run, args=[loop], name=THREAD_NAME, daemon=True)
                self._thread.start()

    def forget(self, record_id: str) -> None:
        with self._lock:
            del self._stamps[record_id]

    def _run(self, loop: asyncio.AbstractEventLoop) -> None:
        while self._is_needed():
            try:
                with open_feed() as feed:
                    self._follow(feed, loop)
            except Exception as error:  # noqa: BLE001 - Any fault must end the streams.
                logger.warning("Live events are interrupted: %s", str(error).partition("\n")[0])
                loop.call_soon_threadsafe(self._on_failure)
                time.sleep(_SECONDS_BETWEEN_TRIES)

    def _is_needed(self) -> bool:
        with self._lock:
            if not self._stamps:
                self._thread = None
            return bool(self._thread)

    def _follow(self, feed: Feed, loop: asyncio.AbstractEventLoop) -> None:
        written, next_full_look = None, 0.0
        while self._stamps:
            if time.monotonic() >= next_full_look:
                written, next_full_look = None, time.monotonic() + SECONDS_BETWEEN_FULL_LOOKS
            if (known := self._to_look_at(written)) and (changed := feed.changed(known)):
                with self._lock:
                    self._stamps |= {n: v for n, v in changed.items() if n in self._stamps}
                loop.call_soon_threadsafe(self._on_change, changed)
            written = feed.wait()

    def _to_look_at(self, written: set[str] | None) -> dict[str, Stamp]:
        with self._lock:
            new, self._new = self._new, set()
            if written is None:
                return dict(self._stamps)
            return {each: self._stamps[each] for each in written | new if each in self._stamps}
