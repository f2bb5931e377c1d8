"""Counting in this process's memory, which is quick and needs no database."""

from collections import OrderedDict
from threading import Lock
from time import monotonic

from .rates import Rate

__all__ = ["MOST_COUNTERS", "seconds_to_wait"]

MOST_COUNTERS = 10_000

_full_at: OrderedDict[tuple[str, str], float] = OrderedDict()
_lock = Lock()


def seconds_to_wait(rate: Rate, client: str) -> int:
    """0 if the client may go on, and then the call has been counted."""
    counter = rate.name, client
    with _lock:
        # Taken out and put back, so that the one forgotten is the one idle for longest.
        _full_at[counter], wait = rate.spend(_full_at.pop(counter, 0), monotonic())
        if len(_full_at) > MOST_COUNTERS:
            _full_at.popitem(last=False)
    return wait
