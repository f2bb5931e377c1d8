"""Sets of target shapes, each held in one large integer.

Every shape is one bit, placed as a digit string in mixed radix. So adding one meld to every shape
of a set is a mask and a shift, and the union of two sets is an `or`.
"""

from collections.abc import Iterable
from operator import sub
from typing import NamedTuple


class Shape(NamedTuple):
    # `kept` is the leading digit, which keeps the sets of the first few cards short.
    kept: int = 0  # natural cards of the hand
    places: int = 0
    hard_gaps: int = 0  # that no joker can fill
    pure: int = 0
    runs: int = 0  # that need not be pure, and so have room for spare cards


# The shapes that have room for a meld, and how far adding it moves them.
Addition = tuple[int, int]


class Grid:
    """Every shape up to the `largest`."""

    def __init__(self, largest: Shape) -> None:
        self.largest = largest
        self._additions: dict[Shape, Addition] = {}

    def between(self, least: Shape, most: Shape) -> int:
        shapes, stride = 1, 1
        for low, high, largest in reversed(list(zip(least, most, self.largest, strict=True))):
            shapes = sum(shapes << digit * stride for digit in range(low, high + 1))
            stride *= largest + 1
        return shapes

    def additions(self, melds: Iterable[Shape]) -> list[Addition]:
        """A run may also go uncounted, so that a target can have more than it needs."""
        ways = {way for meld in melds for way in (meld, meld._replace(runs=0))}
        return [addition for addition in map(self._addition, ways) if addition[0]]

    def with_any_number_of(self, melds: Iterable[Shape]) -> int:
        additions, before, shapes = self.additions(melds), 0, 1
        while shapes != before:
            before = shapes
            for room, shift in additions:
                shapes |= (shapes & room) << shift
        return shapes

    def _addition(self, meld: Shape) -> Addition:
        if meld not in self._additions:
            room = self.between(Shape(), Shape._make(map(sub, self.largest, meld)))
            self._additions[meld] = room, self._index(meld)
        return self._additions[meld]

    def _index(self, shape: Shape) -> int:
        index = 0
        for most, digit in zip(self.largest, shape, strict=True):
            index = index * (most + 1) + digit
        return index
