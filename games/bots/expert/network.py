"""The learned network, run in whole numbers so that it is quick in plain Python.

The weights that leave one input lie side by side in one long integer, 32 bits to each. So one
multiplication serves a whole layer's worth, and Python's loop runs once an input.

The file is little-endian 16-bit integers. For each of the two towers it has the number of layers,
their widths from the input on, and then each layer's biases and a row of weights for each input.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, pairwise
from math import exp
from operator import add
from pathlib import Path
from struct import Struct, iter_unpack

from .hand_signs import DISCARD_SIGNS
from .prospect import Prospect

Signs = Sequence[float]

WEIGHTS_FILE = Path(__file__).with_name("weights.bin")
WEIGHT_BITS = 12  # after the binary point, so a weight lies within 8 of 0
_VALUE_BITS = 10  # and a unit's sum must lie within 512
_ZERO = 1 << 31  # added to each sum, so that one below 0 borrows nothing from its neighbour


class _Layer:
    def __init__(self, inputs: int, width: int, numbers: Iterator[int]) -> None:
        self._sums = Struct(f"<{width}I")
        self._zeros = self._joined([_ZERO] * width)
        self.start = self._row(islice(numbers, width)) * 2**_VALUE_BITS + self._zeros
        self.rows = [self._row(islice(numbers, width)) for _ in range(inputs)]

    def apart(self, total: int) -> tuple[int, ...]:
        return self._sums.unpack(total.to_bytes(self._sums.size, "little"))

    def _row(self, weights: Iterator[int]) -> int:
        return self._joined([weight + _ZERO for weight in weights]) - self._zeros

    def _joined(self, values: list[int]) -> int:
        return int.from_bytes(self._sums.pack(*values), "little")


class _Tower:
    def __init__(self, numbers: Iterator[int]) -> None:
        widths = list(islice(numbers, next(numbers) + 1))
        self._first, *self._later = (_Layer(*pair, numbers) for pair in pairwise(widths))

    def scores(self, table: Signs, each: Iterable[Signs]) -> Iterator[tuple[int, ...]]:
        """The input is the table's signs, followed by each of the others in turn."""
        first = self._first
        shared = _weighed(table, first.rows[: len(table)], first.start)
        for signs in each:
            sums = first.apart(_weighed(signs, first.rows[len(table) :], shared))
            for layer in self._later:
                active = [
                    (value - _ZERO >> WEIGHT_BITS) * row
                    for value, row in zip(sums, layer.rows, strict=True)
                    if value > _ZERO
                ]
                sums = layer.apart(sum(active, layer.start))
            yield sums


class Network:
    """One tower judges the cards kept, and a small one what the discard gives away."""

    def __init__(self, stored: bytes) -> None:
        numbers = (number for (number,) in iter_unpack("<h", stored))
        self._kept, self._thrown = _Tower(numbers), _Tower(numbers)

    def prospects(self, table: Signs, hands: Sequence[Signs]) -> list[Prospect]:
        kept = self._kept.scores(table, (hand[:-DISCARD_SIGNS] for hand in hands))
        thrown = self._thrown.scores(table, (hand[-DISCARD_SIGNS:] for hand in hands))
        return [_chances(list(map(add, *both))) for both in zip(kept, thrown, strict=True)]


def _chances(scores: list[int]) -> Prospect:
    most = max(scores)
    odds = [exp((score - most) / 2 ** (WEIGHT_BITS + _VALUE_BITS)) for score in scores]
    whole = sum(odds)
    return [each / whole for each in odds]


def _weighed(signs: Signs, rows: list[int], start: int) -> int:
    one = 2**_VALUE_BITS
    return sum(
        [int(sign * one) * row for sign, row in zip(signs, rows, strict=True) if sign], start
    )


@cache
def shipped() -> Network:
    return Network(WEIGHTS_FILE.read_bytes())
