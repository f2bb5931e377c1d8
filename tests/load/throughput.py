"""How many requests a second the two hottest calls reach, beside an empty view each."""

import asyncio
from dataclasses import dataclass, field
from itertools import cycle
from random import Random
from statistics import median
from time import perf_counter

from checker.hands import PRESETS
from tests.benchmarks.timing import duration, report
from tests.checker.hands.deals import random_deal

from .connection import Browser, Connection

_CONNECTIONS = 16
_HANDS = 20_000


@dataclass
class Call:
    name: str
    requests: list[bytes]
    status: int
    rates: list[float] = field(default_factory=list)  # one a round, as are the next
    cpu_each: list[float] = field(default_factory=list)


@dataclass
class Pair:
    call: Call
    empty: Call
    goal: float = 0  # the least share that passes

    @property
    def shares(self):
        return [own / empty for own, empty in zip(self.call.rates, self.empty.rates, strict=True)]


def measure_throughput(site, rounds, seconds):
    pairs = [_scoring(), _polling(site.sheets)]
    calls = [call for pair in pairs for call in (pair.empty, pair.call)]
    asyncio.run(_take_turns(site, calls, rounds, seconds))
    return pairs


def report_throughput(pairs):
    """Prints the figures, and gives the goals that were missed."""
    columns = ("Call", "A second", "Server CPU each", "Share", "Least to most", "Share by CPU")
    report("Throughput: medians of the rounds", columns, [r for p in pairs for r in _rows(p)])
    return [
        f"{pair.call.name} is below {pair.goal:.0%} of the empty view."
        for pair in pairs
        if median(pair.shares) < pair.goal
    ]


def _rows(pair):
    def figures(call):
        return call.name, f"{median(call.rates):,.0f}", duration(median(call.cpu_each))

    shares, own_cpu = pair.shares, median(pair.call.cpu_each)
    spread = f"{min(shares):.0%} to {max(shares):.0%}"
    by_cpu = f"{median(pair.empty.cpu_each) / own_cpu:.0%}" if own_cpu else ""
    return figures(pair.empty), (*figures(pair.call), f"{median(shares):.0%}", spread, by_cpu)


def _scoring():
    chance, rules = Random(0), PRESETS["standard"]
    deals = (random_deal(chance, rules, rules.hand_size) for _ in range(_HANDS))
    hands = [{"cards": cards, "wild": wild} for cards, wild in deals]

    def call(name, path):
        return Call(name, [Browser().post_json(path, hand) for hand in hands], 200)

    empty = call("Empty DRF view", "/empty/drf/")
    return Pair(call("hands/score/", "/api/v1/hands/score/"), empty)


def _polling(sheets):
    def call(name, path):
        requests = [
            Browser(sheet["viewers"][0]).poll(f"{path.format(**sheet)}?version={sheet['version']}")
            for sheet in sheets
        ]
        return Call(name, requests, 204)

    empty = call("Empty Django view", "/empty/django/")
    return Pair(call("Unchanged poll", "/sheets/{id}/poll/"), empty, goal=0.5)


async def _take_turns(site, calls, rounds, seconds):
    """Short turns in one order and then the other, so that a drift favours nobody."""
    connections = [Connection(site.port) for _ in range(_CONNECTIONS)]
    turns = [(call, cycle(call.requests)) for call in calls]
    for number in range(-1, rounds):  # The first warms the server up.
        for call, requests in turns[:: 1 if number % 2 else -1]:
            cpu, start = site.cpu_seconds(), perf_counter()
            senders = (_send(each, call, requests, start + seconds) for each in connections)
            async with asyncio.timeout(seconds + 30):
                answered = sum(await asyncio.gather(*senders))
            if number >= 0:
                call.rates.append(answered / (perf_counter() - start))
                call.cpu_each.append((site.cpu_seconds() - cpu) / answered)
    for connection in connections:
        connection.close()


async def _send(connection, call, requests, until):
    answered = 0
    while not answered or perf_counter() < until:
        reply = await connection.send(next(requests))
        if reply.status != call.status:
            raise RuntimeError(f"{call.name} answered {reply.status}: {reply.content[:200]}")
        answered += 1
    return answered
