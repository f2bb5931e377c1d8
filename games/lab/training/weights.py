"""The network's weights as arrays, and in the form that Expert reads."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from struct import pack
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.bots.expert.network import WEIGHT_BITS

Array = NDArray[np.float32]
# For each layer, its weights by input, and its biases.
Tower = Sequence[tuple[Array, Array]]


class Weights(NamedTuple):
    kept: Tower
    thrown: Tower


def stored(weights: Weights) -> bytes:
    """Raises struct.error for a weight too large to store."""
    numbers: list[int] = []
    for tower in weights:
        numbers += [len(tower), len(tower[0][0]), *(len(biases) for _, biases in tower)]
        for rows, biases in tower:
            numbers += [round(each * 2**WEIGHT_BITS) for each in np.append(biases, rows).tolist()]
    return pack(f"<{len(numbers)}h", *numbers)


def loaded(file: bytes) -> Weights:
    numbers = iter(np.frombuffer(file, "<i2").tolist())
    return Weights(_tower(numbers), _tower(numbers))


def _tower(numbers: Iterator[int]) -> Tower:
    layers = []
    for inputs, width in pairwise(list(islice(numbers, next(numbers) + 1))):
        layer = np.fromiter(numbers, np.float32, (inputs + 1) * width).reshape(-1, width)
        layer /= 2**WEIGHT_BITS
        layers.append((layer[1:], layer[0]))
    return layers
