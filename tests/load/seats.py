"""A phone at a table of people. It asks what table.js, table-friends.js and following.js would."""

import asyncio
import json
import re
import secrets
from time import perf_counter

from .connection import HOST, EventStream
from .phones import Phone, WrongAnswer

_STATE = re.compile(rb'<script id="table-state" type="application/json">(.*?)</script>')
_HAND = re.compile(rb'data-hand-number="(\d+)"')
_FOLLOWING = re.compile(rb'id="following" data-version="(\d+)".*?hx-get="([^"]+)"', re.DOTALL)
_COMMITMENT = re.compile(rb'data-commitment="(\w+)"')
_MOVED_ON = 286
_RETRY_SECONDS = 2  # as in live.js


def found(pattern, content):
    """The groups, as text."""
    if not (match := pattern.search(content)):
        raise WrongAnswer(f"A reply lacked {pattern.pattern.decode()}")
    return [group.decode() for group in match.groups()]


class Seat(Phone):
    """One request at a time. Its table is told of each step that a reply brings."""

    def __init__(self, table, port, chance, times):
        super().__init__(port, secrets.token_hex(20), chance, times)
        self.table = table
        self.state = None  # the table's, or None on any other page
        self.hand = self.steps = self.version = self.heard = 0
        self.groups, self.refresh = [], ""
        self.was_cut_off, self._has_failed, self._stream = False, False, None
        self._busy, self._news = asyncio.Lock(), asyncio.Event()

    async def until(self, condition):
        while not condition():
            self._news.clear()
            await self._news.wait()

    async def wait_until_behind(self):
        if self._has_failed:
            await asyncio.sleep(_RETRY_SECONDS)
        await self.until(lambda: self.heard > self.version)

    async def act(self):
        """Asks for news, unless the reply to a request of its own has brought it meanwhile."""
        due = self.due
        async with self._busy:
            self.due = due
            self._has_failed = True
            if self.heard > self.version:
                await (self._catch_up() if self.state else self._refresh_result())
            self._has_failed = False

    async def move(self, due, **move):
        async with self._busy:
            self.due = due
            await self.send_move(self.version, **move)
            if self.state["drawn"]:
                await self._arrange()

    async def send_move(self, version, **move):
        kind = "Move: draw" if move["act"] == "draw_closed" else "Move: discard, drop or declare"
        path = f"{self.table.address}hands/{self.hand}/move/?since={self.steps}"
        reply = await self.write(kind, path, version=version, laid=as_text(self.groups), **move)
        self._take_reply(kind, reply, "made")

    async def get_ready(self, due):
        await asyncio.sleep(due - perf_counter())
        await self.until(lambda: self.state and self.state["over"])
        async with self._busy:
            self.due = due
            [commitment] = found(_COMMITMENT, self.state["showdown"].encode())
            await self.send_seed(f"{self.table.address}deal/", self.version, commitment=commitment)
            await self.open_page()

    async def send_seed(self, path, version, **fields):
        seed = self.chance.randbytes(16).hex()
        await self.write("Ready", path, status=302, version=version, seed=seed, **fields)

    async def open_page(self):
        """The game's address gives the table, or between hands the result."""
        self.close_stream()
        page = (await self.get("Page: table or result", self.table.address)).content
        if _STATE.search(page):
            self.hand, self.steps = int(found(_HAND, page)[0]), 0
            self._take_state(json.loads(found(_STATE, page)[0]))
        else:
            self.state = None
            self._take_result(page)
        await self._open_stream()

    def close_stream(self):
        stream, self._stream = self._stream, None
        if stream:
            stream.close()

    async def _open_stream(self):
        def note_end():
            # A stream that this phone has closed ends too.
            self.was_cut_off |= self._stream is not None and self._stream.get_protocol() is stream

        request = self.browser.get(f"/api/v1/events/{self.table.id}/")
        stream = EventStream(request, self._note_event, note_end)
        loop = asyncio.get_running_loop()
        self._stream, _ = await loop.create_connection(lambda: stream, HOST, self.connection.port)

    def _note_event(self, version):
        self.heard = version
        self._news.set()

    async def _catch_up(self):
        path = f"{self.table.address}hands/{self.hand}/table/?since={self.steps}"
        heard = self.heard
        self._take_reply("Catching up", await self.get("Catching up", path), "current")
        if self.version < heard:
            raise WrongAnswer("Catching up: the reply was older than the event")

    async def _refresh_result(self):
        request = self.browser.get(self.refresh, "HX-Request: true\r\n")
        reply = await self.ask(dict.fromkeys([200, _MOVED_ON], "Following the result"), request)
        if reply.status == _MOVED_ON:
            await self.open_page()
        else:
            self._take_result(reply.content)

    async def _arrange(self):
        self.groups = self.state["hand"]["best"]["groups"]
        path = f"{self.table.address}arrange/"
        await self.write("Arranging", path, hand=self.hand, groups=as_text(self.groups))

    def _take_result(self, markup):
        version, self.refresh = found(_FOLLOWING, markup)
        self.version = int(version)

    def _take_reply(self, kind, reply, outcome):
        answer = reply.json()
        if answer["outcome"] != outcome or not answer["state"]:
            raise WrongAnswer(f"{kind}: {answer['outcome']}, where a new state was due")
        self._take_state(answer["state"])

    def _take_state(self, state):
        # The cards are sent only when they may have changed.
        if state["hand"]:
            self.groups = state["hand"]["groups"]
        self.state = state | {"hand": state["hand"] or self.state["hand"]}
        self.version = state["version"]
        self._news.set()
        for step in state["steps"]:
            if step["number"] != self.steps + 1:
                raise WrongAnswer("A step was left out, or came twice")
            self.steps += 1
            self.table.note_arrival(self, step)


def as_text(groups):
    return "|".join(" ".join(group["cards"]) for group in groups)
