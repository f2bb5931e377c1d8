"""Run one job for each of many seeds, on all cores, behind a progress bar."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from typing import TypeVar

from rich.console import Console
from rich.progress import track

Seed = TypeVar("Seed")
Outcome = TypeVar("Outcome")

_LARGEST_BATCH = 8


def over_seeds(
    job: Callable[[Seed], Outcome],
    seeds: Iterable[Seed],
    workers: int | None = None,
    description: str = "Playing",
) -> list[Outcome]:
    """The outcomes, in the order of the seeds. One worker means this process.

    `job` must pickle: a module's function, or a `partial` or method of a value that does.
    """
    seeds, console = list(seeds), Console(stderr=True)
    outcomes = _outcomes(job, seeds, min(workers or os.cpu_count() or 1, len(seeds)))
    hidden = not console.is_terminal
    return list(track(outcomes, description, len(seeds), console=console, disable=hidden))


def _outcomes(
    job: Callable[[Seed], Outcome], seeds: Sequence[Seed], workers: int
) -> Iterator[Outcome]:
    if workers <= 1:
        yield from map(job, seeds)
        return
    batch = max(1, min(_LARGEST_BATCH, len(seeds) // (4 * workers)))
    with worker_pool(workers) as pool:
        yield from pool.map(job, seeds, chunksize=batch)


@contextmanager
def worker_pool(workers: int | None) -> Iterator[ProcessPoolExecutor]:
    # Each worker has a core, so NumPy's own threads would only get in the others' way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Spawning is the same on every system, and safe beside the progress bar's thread.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _leave_ctrl_c_to_the_parent)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
