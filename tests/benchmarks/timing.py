"""Measuring and printing, shared by the benchmarks."""

from time import perf_counter, process_time

from rich.console import Console
from rich.table import Table


def seconds_each(action, cases, rounds=3):
    """Each case's quickest of some rounds, which leaves out the machine's hiccups."""
    every_round = [[seconds(action, case) for case in cases] for _ in range(rounds)]
    return [min(times) for times in zip(*every_round, strict=True)]


def seconds(action, *arguments):
    start = perf_counter()
    action(*arguments)
    return perf_counter() - start


def cpu_seconds(action, *arguments):
    """For work too long to repeat: this leaves out the time given to other programs."""
    start = process_time()
    action(*arguments)
    return process_time() - start


def percentile(values, share):
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


def duration(value):
    return f"{value * 1e6:.0f} µs" if value < 1e-3 else f"{value * 1e3:.1f} ms"


def report(title, columns, rows):
    table = Table(*columns, title=title)
    for row in rows:
        table.add_row(*map(str, row))
    Console(width=110).print(table)
