"""Limits on work, counted in steps and never by a clock, so that results repeat.

Searches `spend` as they go, which does nothing unless they run `within` an allowance. There they
give their exact answer or none. Each prices its work so that a step is roughly a microsecond on a
slow core. What a lasting cache happens to hold must never change the price.
"""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


class _OutOfSteps(Exception):
    pass


@dataclass
class Allowance:
    left: int

    @property
    def has_run_out(self) -> bool:
        return self.left < 0


_IN_FORCE: ContextVar[Allowance | None] = ContextVar("allowance", default=None)


def within(allowance: Allowance, work: Callable[[], T]) -> T | None:
    """The work's answer, or None if the allowance ran out. It replaces any that is in force."""
    token = _IN_FORCE.set(allowance)
    try:
        return None if allowance.has_run_out else work()
    except _OutOfSteps:
        return None
    finally:
        _IN_FORCE.reset(token)


def spend(steps: int) -> None:
    if allowance := _IN_FORCE.get():
        allowance.left -= steps
        if allowance.has_run_out:
            raise _OutOfSteps
