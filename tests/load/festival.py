"""A festival night, on a fixed timetable: a slow answer never lightens the load or hides a wait."""

import asyncio
from array import array
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from random import Random
from time import perf_counter, process_time
from typing import NamedTuple

from tests.benchmarks.timing import duration, percentile, report

from . import processes
from .phones import Player, Scorer, Viewer, WrongAnswer

GOAL = 0.2
MOST_MEGABYTES = 150
_PATIENCE = 10  # seconds, as long as any page waits
_MEMORY_SAMPLES = 10


class Beats(NamedTuple):
    """Seconds between one phone's turns."""

    poll: float = 2
    hand: float = 60
    move: float = 3


@dataclass
class Night:
    seconds: float
    times: dict = field(default_factory=lambda: defaultdict(lambda: array("d")))  # by kind
    errors: Counter = field(default_factory=Counter)
    memory: dict = field(default_factory=lambda: defaultdict(list))  # by worker
    server_cores: float = 0
    generator_cores: float = 0


def hold_festival(site, seconds, beats):
    night = Night(seconds)
    start, server, generator = perf_counter(), site.cpu_seconds(), process_time()
    asyncio.run(_everyone(site, night, beats))
    elapsed = perf_counter() - start
    night.server_cores = (site.cpu_seconds() - server) / elapsed
    night.generator_cores = (process_time() - generator) / elapsed
    return night


def report_festival(night, title):
    """Prints the figures, and gives the goals that were missed."""
    everything = [time for times in night.times.values() for time in times]
    kinds = {**dict(sorted(night.times.items())), "All": everything}
    rows = [
        (kind, len(times), *(duration(percentile(times, share)) for share in (0.5, 0.95, 0.99)))
        for kind, times in kinds.items()
        if times
    ]
    report(title, ("Request", "Count", "p50", "p95", "p99"), rows)
    _report_memory(night)
    print(f"Errors: {night.errors.total()}.", end=" ")
    print(f"Cores used: server {night.server_cores:.2f}, generator {night.generator_cores:.2f}.")
    return missed_goals(night)


def missed_goals(night):
    slow = [kind for kind, times in night.times.items() if percentile(times, 0.95) >= GOAL]
    large = [pid for pid, sizes in night.memory.items() if max(sizes) >= MOST_MEGABYTES]
    return [
        *(f"{error} ({count} times)" for error, count in night.errors.items()),
        *(f"{kind}: the p95 is not under {duration(GOAL)}." for kind in slow),
        *(f"Worker {pid} reached {MOST_MEGABYTES} MB." for pid in large),
    ]


def _report_memory(night):
    marks = [f"{night.seconds * n / _MEMORY_SAMPLES:.0f} s" for n in range(1, _MEMORY_SAMPLES + 1)]
    rows = [(pid, *(f"{size:.1f}" for size in sizes)) for pid, sizes in night.memory.items()]
    report("Resident memory, MB", ("Worker", *marks), rows)


async def _everyone(site, night, beats):
    chance = Random(0)

    def phone(kind, record, cookie):
        return kind(record, site.port, cookie, chance, night.times)

    phones = [
        *((phone(Viewer, s, cookie), beats.poll) for s in site.sheets for cookie in s["viewers"]),
        *((phone(Scorer, sheet, sheet["scorer"]), beats.hand) for sheet in site.sheets),
        *((phone(Player, game, game["player"]), beats.move) for game in site.games),
    ]
    # It is mid-evening, so those who ask every few seconds are connected already.
    for each, _ in phones:
        if not isinstance(each, Scorer):
            await each.connection.send(each.browser.get("/healthz"))
    workers = site.workers()
    start = perf_counter()
    end = start + night.seconds
    await asyncio.gather(
        _watch_memory(workers, night, start),
        *(_keep_beat(p, start + chance.random() * beat, beat, end, night) for p, beat in phones),
    )


async def _keep_beat(phone, due, beat, end, night):
    while due < end:
        await asyncio.sleep(due - perf_counter())
        phone.due = due
        try:
            async with asyncio.timeout(min(_PATIENCE, end + _PATIENCE - perf_counter())):
                await phone.act()
        except (WrongAnswer, OSError) as error:
            night.errors[str(error) or f"No answer in {_PATIENCE} s"] += 1
            phone.connection.close()
        due += beat
    phone.connection.close()


async def _watch_memory(workers, night, start):
    for number in range(1, _MEMORY_SAMPLES + 1):
        await asyncio.sleep(start + night.seconds * number / _MEMORY_SAMPLES - perf_counter())
        for pid in workers:
            night.memory[pid].append(size := processes.megabytes(pid))
            if not size:
                night.errors["A worker had died"] += 1
