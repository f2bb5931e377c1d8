"""Expert's own signs and network, made fast enough for millions of hands.

Numba compiles the very functions that Expert runs, so the two can't come to differ.
"""

from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.bots.expert import hand_signs, layouts, masks
from games.bots.expert.forecaster import Forecaster
from games.bots.expert.hand_signs import DISCARD_SIGNS, Tells, signs_without
from games.bots.expert.layouts import Holding, Setting, layouts_of
from games.bots.expert.masks import Copies
from games.bots.expert.network import WEIGHTS_FILE
from games.bots.expert.prospect import Prospect
from games.bots.expert.table_signs import Position

from .weights import Array, Tower, Weights, loaded


class Judged(list[float]):
    """A prospect that remembers the signs behind it, to be learned from."""

    signs: Array


class FastForecaster(Forecaster):
    def __init__(self, weights: Weights) -> None:
        self._weights, self._signs = weights, _compiled()

    def judge(self, position: Position, holding: Holding, thrown: list[int]) -> list[Prospect]:
        setting, tells, table = position
        # Numba is slow to take in a tuple of tuples, and quick with an array.
        numbers = [*holding[0], *holding[1:], *setting[:4], *setting[4], *setting[5], setting[6]]
        shared = np.array(table, np.float32)
        signs = self._signs(shared, np.array([*numbers, *tells, *thrown]))
        discards = np.concatenate((signs[:, : len(table)], signs[:, -DISCARD_SIGNS:]), 1)
        scores = _scores(self._weights.kept, signs[:, :-DISCARD_SIGNS])
        odds = np.exp(scores + _scores(self._weights.thrown, discards))
        prospects: list[Prospect] = []
        for row, chances in zip(signs, (odds / odds.sum(1)[:, None]).tolist(), strict=True):
            prospects.append(judged := Judged(chances))
            judged.signs = row
        return prospects


@cache
def shipped_forecaster() -> FastForecaster:
    """It differs from Expert's own only in rounding."""
    return FastForecaster(loaded(WEIGHTS_FILE.read_bytes()))


def _scores(tower: Tower, signs: Array) -> Array:
    values = signs @ tower[0][0] + tower[0][1]
    for weights, biases in tower[1:]:
        values = np.maximum(values, 0) @ weights + biases
    return values


def _all_signs(shared: Array, n: NDArray[np.int64]) -> Array:
    holding = Holding(Copies(n[0], n[1]), n[2], n[3])
    setting = Setting(n[4], n[5], n[6], n[7], Copies(n[8], n[9]), Copies(n[10], n[11]), n[12])
    tells, found = (
        Tells(n[13], n[14], n[15], n[16], n[17], n[18], n[19]),
        layouts_of(holding, setting),
    )
    hands = [signs_without(thrown, holding, found, setting, tells) for thrown in n[20:]]
    signs = np.empty((len(hands), len(shared) + len(hands[0])), np.float32)
    signs[:, : len(shared)] = shared
    for row, hand in enumerate(hands):
        for place, sign in enumerate(hand):
            signs[row, len(shared) + place] = sign
    return signs


@cache
def _compiled() -> Callable[[Array, NDArray[np.int64]], Array]:
    from numba import extending, njit, types  # noqa: PLC0415

    @extending.intrinsic
    def population(_context: Any, number: Any) -> Any:
        return number(number), lambda _c, builder, _signature, args: builder.ctpop(args[0])

    def bit_count(number: Any) -> Any:
        return population(number)

    def from_bool(value: Any) -> Any:
        return value * 1.0

    # Numba lacks these two.
    extending.overload_method(types.Integer, "bit_count", strict=False)(lambda number: bit_count)
    extending.overload(float, strict=False)(
        lambda value: from_bool if value == types.boolean else None
    )

    # One new namespace for all, in which each function calls the others' compiled forms.
    names: dict[str, Any] = {**vars(masks), **vars(layouts), **vars(hand_signs), **globals()}
    for name, value in list(names.items()):
        if isinstance(value, FunctionType) and value.__module__.startswith("games."):
            names[name] = njit(FunctionType(value.__code__, names))
        elif isinstance(value, tuple):
            names[name] = np.array(value)
    compiled: Callable[[Array, NDArray[np.int64]], Array] = names["_all_signs"]
    return compiled
