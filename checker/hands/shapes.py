"""Sets of target shapes, each held in one large integer.

Every shape is one bit, placed as a digit string in mixed radix. So adding one meld to every shape
of a set is a mask and a shift, and the union of two sets is an `or`.
"""

from collections.abc import Iterable
from operator import mul, sub
from typing import NamedTuple


class Shape(NamedTuple):
    loose: int = 0  # natural cards of the hand that are left out
    gaps: int = 0  # places that hold no natural card of the hand
    hard_gaps: int = 0  # those of them that no joker in hand can fill
    pure: int = 0
    runs: int = 0  # that need not be pure, and so have room for spare cards


# The shapes that have room for a meld, and how far adding it moves them.
Addition = tuple[int, int]


class Grid:
    """Every shape up to the `largest`."""

    def __init__(self, largest: Shape) -> None:
        self.largest = largest
        self._strides = [1]
        for most in largest[:0:-1]:
            self._strides.insert(0, self._strides[0] * (most + 1))
        self._rooms: dict[Shape, int] = {}
        self._additions: dict[frozenset[Shape], list[Addition]] = {}

    def between(self, least: Shape, most: Shape) -> int:
        shapes = 1
        for low, high, stride in reversed(list(zip(least, most, self._strides, strict=True))):
            shapes = sum(shapes << digit * stride for digit in range(low, high + 1))
        return shapes

    def additions(self, melds: frozenset[Shape]) -> list[Addition]:
        """For those of them that fit in the grid."""
        if melds not in self._additions:
            self._additions[melds] = [
                (room, sum(map(mul, meld, self._strides)))
                for meld in melds
                if (room := self._room_for(meld))
            ]
        return self._additions[melds]

    def with_any_number_of(self, melds: frozenset[Shape]) -> int:
        before, shapes = 0, 1
        while shapes != before:
            before, shapes = shapes, shapes | after(shapes, self.additions(melds))
        return shapes

    def _room_for(self, meld: Shape) -> int:
        if meld not in self._rooms:
            self._rooms[meld] = self.between(Shape(), Shape._make(map(sub, self.largest, meld)))
        return self._rooms[meld]


def after(shapes: int, additions: Iterable[Addition]) -> int:
    """What these shapes become with one of the additions."""
    grown = 0
    for room, shift in additions:
        grown |= (shapes & room) << shift
    return grown


def before(shapes: int, additions: Iterable[Addition]) -> int:
    """The shapes that one of the additions makes into one of these."""
    shrunk = 0
    for room, shift in additions:
        shrunk |= shapes >> shift & room
    return shrunk
