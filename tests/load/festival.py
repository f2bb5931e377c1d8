"""A festival night, on a fixed timetable: a slow answer never lightens the load or hides a wait."""

import asyncio
import math
from array import array
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from random import Random
from time import perf_counter, process_time
from typing import NamedTuple

from tests.benchmarks.timing import duration, percentile, report

from . import processes
from .delays import BOARD, EVENT, add_delays
from .phones import LiveViewer, Player, Scorer, Viewer, WrongAnswer

PATIENCE = 10  # seconds, as long as any page waits
_MEMORY_SAMPLES = 10
_CONNECTING_AT_ONCE = 32
_MOST_IDLE_CORES = 0.2
_MOST_GROWTH = 0.05  # of a worker, over the second half of the night


class Goals(NamedTuple):
    megabytes: int
    seconds: dict  # that a p95 must be under, by kind
    other_seconds: float


_DELAYS = {EVENT: 0.15, BOARD: 0.5}
FESTIVAL = Goals(150, _DELAYS, other_seconds=0.2)
LIVE = Goals(200, _DELAYS, other_seconds=math.inf)


class Beats(NamedTuple):
    """Seconds between one phone's turns."""

    poll: float | None = None  # None where viewers follow streams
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
    idle_cores: float = 0  # the server's, with every stream open and nobody writing


def hold_festival(site, seconds, beats, idle_seconds=0):
    night = Night(seconds)
    asyncio.run(_everyone(site, night, beats, idle_seconds))
    return night


def report_festival(night, title, goals):
    """Prints the figures, and gives the goals that were missed."""
    requests = [
        time for kind, times in night.times.items() if kind not in goals.seconds for time in times
    ]
    kinds = {**dict(sorted(night.times.items())), "All requests": requests}
    rows = [
        (kind, len(times), *(duration(percentile(times, share)) for share in (0.5, 0.95, 0.99)))
        for kind, times in kinds.items()
        if times
    ]
    report(title, ("Kind", "Count", "p50", "p95", "p99"), rows)
    _report_memory(night)
    print(f"Errors: {night.errors.total()}.", end=" ")
    print(f"Cores used: server {night.server_cores:.2f}, generator {night.generator_cores:.2f}.")
    if night.idle_cores:
        print(f"Cores used by the server while its viewers were idle: {night.idle_cores:.3f}.")
    return missed_goals(night, goals)


def missed_goals(night, goals):
    missed = [f"{error} ({count} times)" for error, count in night.errors.items()]
    for kind, times in night.times.items():
        if percentile(times, 0.95) >= (goal := goals.seconds.get(kind, goals.other_seconds)):
            missed.append(f"{kind}: the p95 is not under {duration(goal)}.")
    for pid, sizes in night.memory.items():
        if max(sizes) >= goals.megabytes:
            missed.append(f"Worker {pid} reached {goals.megabytes} MB.")
        # Caches fill in the first minutes.
        if night.seconds >= 300 and sizes[-1] > (1 + _MOST_GROWTH) * sizes[len(sizes) // 2]:
            missed.append(f"Worker {pid} was still growing.")
    if night.idle_cores >= _MOST_IDLE_CORES:
        missed.append(f"Idle viewers did not cost under {_MOST_IDLE_CORES} of a core.")
    return missed


def _report_memory(night):
    marks = [f"{night.seconds * n / _MEMORY_SAMPLES:.0f} s" for n in range(1, _MEMORY_SAMPLES + 1)]
    rows = [(pid, *(f"{size:.1f}" for size in sizes)) for pid, sizes in night.memory.items()]
    report("Resident memory, MB", ("Worker", *marks), rows)


async def _everyone(site, night, beats, idle_seconds):
    chance = Random(0)

    def phone(kind, record, cookie):
        return kind(record, site.port, cookie, chance, night.times)

    kind = Viewer if beats.poll else LiveViewer
    viewers = [phone(kind, sheet, cookie) for sheet in site.sheets for cookie in sheet["viewers"]]
    live = [] if beats.poll else viewers
    on_a_beat = [
        *((viewer, beats.poll) for viewer in viewers if beats.poll),
        *((phone(Scorer, sheet, sheet["scorer"]), beats.hand) for sheet in site.sheets),
        *((phone(Player, game, game["player"]), beats.move) for game in site.games),
    ]
    # It is mid-evening, so those who watch, or ask every few seconds, are connected already.
    for first in range(0, len(live), _CONNECTING_AT_ONCE):
        await asyncio.gather(*(each.connect() for each in live[first:][:_CONNECTING_AT_ONCE]))
    if idle_seconds:
        night.idle_cores, _ = await cores_used(site, asyncio.sleep(idle_seconds))
    for each, _ in on_a_beat:
        if not isinstance(each, Scorer):
            await each.connection.send(each.browser.get("/healthz"))
    workers = site.workers()
    following = [asyncio.create_task(follow(viewer, night)) for viewer in live]
    start = perf_counter()
    end = start + night.seconds
    playing = asyncio.gather(
        watch_memory(workers, night, start),
        *(keep_beat(p, start + chance.random() * beat, beat, end, night) for p, beat in on_a_beat),
    )
    night.server_cores, night.generator_cores = await cores_used(site, playing)
    for each, _ in on_a_beat:
        each.hang_up()
    await _see_out(live, following, night)
    await add_delays(site, live, night)


async def cores_used(site, work):
    """By the server, and by this process."""
    start, server, generator = perf_counter(), site.cpu_seconds(), process_time()
    await work
    elapsed = perf_counter() - start
    return (site.cpu_seconds() - server) / elapsed, (process_time() - generator) / elapsed


async def follow(viewer, night):
    while True:
        await viewer.wait_until_behind()
        viewer.due = perf_counter()
        await take_turn(viewer, PATIENCE, night)


async def _see_out(viewers, following, night):
    """The last hands are still on their way."""
    give_up = perf_counter() + PATIENCE
    while perf_counter() < give_up and any(v.version < v.sheet["version"] for v in viewers):
        await asyncio.sleep(0.1)
    for viewer, task in zip(viewers, following, strict=True):
        if viewer.was_cut_off:
            night.errors["A stream was refused or ended"] += 1
        task.cancel()
        viewer.stream.close()
        viewer.connection.close()


async def keep_beat(phone, due, beat, end, night):
    while due < end:
        await asyncio.sleep(due - perf_counter())
        phone.due = due
        await take_turn(phone, min(PATIENCE, end + PATIENCE - perf_counter()), night)
        due += beat


async def take_turn(phone, patience, night):
    try:
        async with asyncio.timeout(patience):
            await phone.act()
    except (WrongAnswer, OSError) as error:
        night.errors[str(error) or f"No answer in {PATIENCE} s"] += 1
        phone.hang_up()


async def watch_memory(workers, night, start):
    for number in range(1, _MEMORY_SAMPLES + 1):
        await asyncio.sleep(start + night.seconds * number / _MEMORY_SAMPLES - perf_counter())
        for pid in workers:
            night.memory[pid].append(size := processes.megabytes(pid))
            if not size:
                night.errors["A worker had died"] += 1
