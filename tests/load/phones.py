"""The festival's people. Each has a connection, and makes the requests that their page would."""

import asyncio
import re
import secrets
from time import perf_counter, time
from urllib.parse import urlencode

from .connection import HOST, Browser, Connection, EventStream

_VERSION = re.compile(rb"/poll/\?version=(\d+)")


class WrongAnswer(Exception):
    pass


class Phone:
    """`act` is called on a fixed beat. Its first request is timed from when that beat was due."""

    def __init__(self, port, cookie, chance, times):
        self.connection, self.chance, self.times = Connection(port), chance, times
        self.browser = Browser(cookie, chance.choice(["en-IN,en;q=0.9", "hi-IN,hi;q=0.9"]))
        self.due = 0.0

    async def ask(self, kinds, request):
        """`kinds` names the request, by each status that it may be answered with."""
        reply = await self.connection.send(request)
        if reply.status not in kinds:
            raise WrongAnswer(f"{next(iter(kinds.values()))}: status {reply.status}")
        now = perf_counter()
        self.times[kinds[reply.status]].append(now - self.due)
        self.due = now
        return reply

    async def get(self, kind, path):
        return await self.ask({200: kind}, self.browser.get(path))

    async def write(self, kind, path, status=200, **fields):
        fields["idempotency_key"] = secrets.token_hex(20)
        return await self.ask({status: kind}, self.browser.post(path, fields))

    def hang_up(self):
        self.connection.close()


class Viewer(Phone):
    """One whose stream is refused or held back, so that it polls."""

    def __init__(self, sheet, *arguments):
        super().__init__(*arguments)
        self.sheet, self.version = sheet, sheet["version"]

    async def act(self):
        saved = self.sheet["version"]
        address = f"/sheets/{self.sheet['id']}/poll/?version={self.version}&watching"
        request = self.browser.poll(address)
        reply = await self.ask({204: "Poll, unchanged", 200: "Poll, changed"}, request)
        if reply.status == 200:
            self.version = int(_VERSION.search(reply.content)[1])
        if self.version < saved:
            raise WrongAnswer("Poll: it missed a hand that was already saved")


class LiveViewer(Viewer):
    """Holds a stream, and fetches the board on its other connection when an event comes."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.first_version = self.version
        self.events, self.boards = [], []  # each a version, and when it came by the wall clock
        self.was_cut_off, self._woken = False, asyncio.Event()

    async def connect(self):
        request = self.browser.get(f"/api/v1/events/{self.sheet['id']}/")
        stream = EventStream(request, self._note, self._note_end)
        loop = asyncio.get_running_loop()
        self.stream, _ = await loop.create_connection(lambda: stream, HOST, self.connection.port)
        await self._woken.wait()

    async def wait_until_behind(self):
        while not self.events or self.events[-1][0] <= self.version:
            self._woken.clear()
            await self._woken.wait()

    async def act(self):
        await super().act()
        self.boards.append((self.version, time()))

    def _note(self, version):
        self.events.append((version, time()))
        self._woken.set()

    def _note_end(self):
        self.was_cut_off = True
        self._woken.set()


class Scorer(Phone):
    def __init__(self, sheet, *arguments):
        super().__init__(*arguments)
        self.sheet, self.address = sheet, f"/sheets/{sheet['id']}/"

    async def act(self):
        sheet, hand = self.sheet, self._hand()
        await self.get("Hand: the pad", f"{self.address}hands/new/")
        await self.get("Hand: preview", f"{self.address}hands/preview/?{urlencode(hand)}")
        path = f"{self.address}hands/save/"
        reply = (await self.write("Hand: save", path, seen=sheet["seen"], **hand)).json()
        if reply["outcome"] != "saved":
            raise WrongAnswer(f"Hand: {reply['outcome']}")
        sheet.update(seen=reply["seen"], version=sheet["version"] + 1)
        await self.get("Hand: the sheet", self.address)

    def _hand(self):
        winner, *losers = self.chance.sample(self.sheet["players"], len(self.sheet["players"]))
        counts = {f"{player}-points": self.chance.randint(2, 80) for player in losers}
        return {f"{winner}-result": "won", **counts}


class Player(Phone):
    """Draws blind, lays the cards out as the table suggests, and throws the odd one."""

    def __init__(self, game, *arguments):
        super().__init__(*arguments)
        self.address, self.hand = f"/play/{game['id']}/", game["hand"]
        self.state, self.steps = None, 0

    async def act(self):
        if self.state is None:
            await self._catch_up()
        if self.state["over"]:
            await self._deal()
        elif self.state["drawn"]:
            [card] = self.state["hand"]["best"]["groups"][-1]["cards"]
            await self._move("Game: discard and replies", act="discard", card=card)
        else:
            await self._move("Game: draw", act="draw_closed")
            await self._arrange()

    async def _move(self, kind, **move):
        path = f"{self.address}hands/{self.hand}/move/?since={self.steps}"
        reply = (await self.write(kind, path, version=self.state["version"], **move)).json()
        if reply["outcome"] != "made":
            raise WrongAnswer(f"{kind}: {reply['outcome']}")
        self.state = reply["state"]
        self.steps += len(self.state["steps"])

    async def _arrange(self):
        groups = (" ".join(group["cards"]) for group in self.state["hand"]["best"]["groups"])
        path = f"{self.address}arrange/"
        await self.write("Game: arrange", path, hand=self.hand, groups=" | ".join(groups))

    async def _deal(self):
        await self.get("Game: pages", self.address)
        fields = {"version": self.state["version"], "seed": self.chance.random()}
        await self.write("Game: deal", f"{self.address}deal/", status=302, **fields)
        self.hand, self.state = self.hand + 1, None
        await self.get("Game: pages", self.address)
        await self._catch_up()

    async def _catch_up(self):
        reply = await self.get("Game: pages", f"{self.address}hands/{self.hand}/table/")
        self.state = reply.json()["state"]
        if self.state is None:
            raise WrongAnswer("Game: it is not at the hand that was dealt")
        self.steps = len(self.state["steps"])
