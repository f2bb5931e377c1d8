"""Tables of four people on a fixed timetable, and how long a move takes to reach the others."""

import asyncio
import math
import re
from random import Random
from time import perf_counter
from typing import NamedTuple

from .festival import PATIENCE, Goals, Night, cores_used, follow, keep_beat, watch_memory
from .phones import WrongAnswer
from .seats import Seat, found

SHOWN = "Move to the others' phones"
TABLES = Goals(math.inf, {SHOWN: 0.3}, other_seconds=math.inf)

_NAMES = ("Asha", "Bala", "चित्रा", "Dev")
_CLOCK = 60
_DEPTHS = range(0, 80, 8)  # moves that a table has made when the timing begins
_LENGTHS = (24, 96)  # the fewest and the most moves after which people drop
_AT_ONCE = 8  # tables that are being set up
_GAME = re.compile(rb"\r\nlocation: /play/(\w+)/")
_INVITE = re.compile(rb"(/friends/\w+/join/\w+/)")


class Sent(NamedTuple):
    due: float
    mover: Seat
    step: dict  # what the others must be told


class Table:
    """`act` is called on a fixed beat, and makes one move."""

    def __init__(self, port, chance, times, beat, depth, lengths):
        self.seats = [Seat(self, port, chance, times) for _ in _NAMES]
        self.chance, self.times, self.beat, self.lengths = chance, times, beat, lengths
        self.depth, self.length = depth, chance.randint(max(depth, lengths[0]), lengths[1])
        self.id, self.due = "", 0.0
        self.hand, self.steps, self.latest = 1, 0, None  # the state that the last mover was given
        self.sent, self.is_timed = {}, False  # by hand and step
        self.on_their_way = self.hands_ended = 0

    @property
    def address(self):
        return f"/play/{self.id}/"

    @property
    def mover(self):
        steps = self.latest["steps"]
        return self.seats[(steps[-1]["scene"] if steps else self.latest["dealt"])["turn"]]

    async def gather(self):
        host, *guests = self.seats
        reply = await host.write("Set-up", "/friends/", status=302, name=_NAMES[0], clock=_CLOCK)
        [self.id] = found(_GAME, reply.head)
        [invite] = found(_INVITE, (await host.get("Set-up", self.address)).content)
        for guest, name in zip(guests, _NAMES[1:], strict=True):
            await guest.write("Set-up", invite, status=302, name=name)
            await guest.send_seed(f"{self.address}deal/", 0)

    async def start(self):
        host = self.seats[0]
        await host.open_page()
        await host.send_seed(f"/friends/{self.id}/start/", host.version)
        await host.open_page()
        host.close_stream()
        self.latest = host.state

    async def play_ahead(self):
        """An untimed move, which nobody follows. It never ends the hand."""
        mover, hand = self.mover, self.latest["hand"]
        move = {"act": "draw_closed"}
        if self.latest["drawn"]:
            move = {"act": "discard", "card": hand["drawn"] if hand["show"] else _odd_card(hand)}
        mover.hand = self.hand
        await mover.send_move(self.latest["version"], **move)
        self.latest, self.steps = mover.state, mover.steps

    async def open_pages(self):
        for seat in self.seats:
            await seat.open_page()
            await seat.until(lambda seat=seat: seat.heard >= seat.version)
        self.is_timed = True

    async def act(self):
        # A mover who has not yet seen the last move is late, and that counts against this one.
        mover = await self._next_mover()
        move = self._choice(mover.state)
        step = {"seat": self.seats.index(mover), "act": move["act"], "card": move.get("card")}
        self.sent[self.hand, self.steps + 1] = Sent(self.due, mover, step)
        self.on_their_way += len(self.seats) - 1
        await mover.move(self.due, **move)
        self.latest, self.steps = mover.state, mover.steps
        if self.latest["over"]:
            await self._deal()

    def note_arrival(self, seat, step):
        if not self.is_timed:
            return
        sent = self.sent.get((seat.hand, step["number"]))
        if not sent or any(step[name] != value for name, value in sent.step.items()):
            raise WrongAnswer("A step was not the move that had been made")
        if seat is not sent.mover:
            self.times[SHOWN].append(perf_counter() - sent.due)
            self.on_their_way -= 1

    def hang_up(self):
        for seat in self.seats:
            seat.hang_up()

    async def _next_mover(self):
        def is_up_to_date(seat):
            return seat.state and (seat.hand, seat.steps) == (self.hand, self.steps)

        if not self.latest:
            await self.seats[0].until(lambda: is_up_to_date(self.seats[0]))
            self.latest = self.seats[0].state
        mover = self.mover
        await mover.until(lambda: is_up_to_date(mover))
        return mover

    def _choice(self, state):
        hand = state["hand"]
        if not state["drawn"]:
            return {"act": "drop" if self.steps >= self.length else "draw_closed"}
        if show := hand["show"]:
            groups = "|".join(map(" ".join, show["groups"]))
            return {"act": "declare", "card": show["finish"], "groups": groups, "warn": "on"}
        return {"act": "discard", "card": _odd_card(hand)}

    async def _deal(self):
        """One after another, and in time for the next move, so that no beat is lost."""
        self.hands_ended += 1
        self.hand, self.steps, self.latest = self.hand + 1, 0, None
        self.length = self.chance.randint(*self.lengths)
        gap = self.beat / (len(self.seats) + 2)
        await asyncio.gather(
            *(seat.get_ready(self.due + n * gap) for n, seat in enumerate(self.seats, 1))
        )


def _odd_card(hand):
    return hand["best"]["groups"][-1]["cards"][-1]


def play_tables(site, count, seconds, beat=3, depths=_DEPTHS, lengths=_LENGTHS):
    night = Night(seconds)
    tables = [
        Table(site.port, Random(n), night.times, beat, depths[n % len(depths)], lengths)
        for n in range(count)
    ]
    asyncio.run(_play(site, tables, night, beat))
    moves = sum(len(table.sent) for table in tables)
    print(f"Moves: {moves:,}. Hands ended: {sum(table.hands_ended for table in tables)}.")
    return night


async def _play(site, tables, night, beat):
    await _set_up(tables)
    night.times.clear()
    seats = [seat for table in tables for seat in table.seats]
    following = [asyncio.create_task(follow(seat, night)) for seat in seats]
    start = perf_counter()
    end, gap = start + night.seconds, beat / len(tables)
    playing = asyncio.gather(
        watch_memory(site.workers(), night, start),
        *(keep_beat(table, start + n * gap, beat, end, night) for n, table in enumerate(tables)),
    )
    night.server_cores, night.generator_cores = await cores_used(site, playing)
    await _see_out(tables, night)
    for seat, task in zip(seats, following, strict=True):
        if seat.was_cut_off:
            night.errors["A stream was refused or ended"] += 1
        task.cancel()
        seat.close_stream()
        seat.hang_up()


async def _set_up(tables):
    """The deepest start first and all arrive together, so that no turn's clock runs out."""
    await _each(Table.gather, tables)
    for to_go in range(max(table.depth for table in tables), -1, -1):
        await _each(Table.play_ahead, [table for table in tables if table.depth > to_go])
        await _each(Table.start, [table for table in tables if table.depth == to_go])
    await _each(Table.open_pages, tables)


async def _each(action, tables):
    room = asyncio.Semaphore(_AT_ONCE)

    async def in_turn(table):
        async with room, asyncio.timeout(PATIENCE):
            await action(table)

    await asyncio.gather(*map(in_turn, tables))


async def _see_out(tables, night):
    """The last moves are still on their way."""
    give_up = perf_counter() + PATIENCE
    while perf_counter() < give_up and any(table.on_their_way for table in tables):
        await asyncio.sleep(0.1)
    if lost := sum(table.on_their_way for table in tables):
        night.errors[f"{SHOWN}: it never came"] += lost
