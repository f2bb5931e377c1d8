"""What self-play hands to the learning: judgements, each with what came next."""

from collections.abc import Sequence
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from games.bots.expert.hand_signs import DISCARD_SIGNS
from games.bots.expert.prospect import SIZES, Prospect

from .compiled import Judged
from .weights import Array

TABLE_SIGNS, SIGNS = 66, 174  # with the moment, and in all
ENDINGS = 2 * len(SIZES)
_KEPT, _THROWN = slice(SIGNS - DISCARD_SIGNS), slice(SIGNS - DISCARD_SIGNS, SIGNS)
# For each lesson and each hand of its pair: the signs judged, then the next signs or else the
# ending, with zeros for the other, then the number of rivals and the gift.
Lessons = NDArray[np.float16]


class Lesson(NamedTuple):
    """Of one hand, or of two that met the same luck."""

    judged: Sequence[Prospect]
    sequels: Sequence[Prospect]  # the next judgement, or how the hand ended
    rivals: int
    # Of two discards from one hand: how much more the second gives away, in full counts.
    gift: float | None = None


def as_arrays(lessons: Sequence[Lesson]) -> Lessons:
    """A lone hand is paired with itself."""
    rows = np.zeros((len(lessons), 2, 2 * SIGNS + ENDINGS + 2), np.float32)
    for pair, (judged, sequels, rivals, gift) in zip(rows, lessons, strict=True):
        for side in (0, -1):
            pair[side, :SIGNS] = _signs(judged[side])
            if isinstance(sequel := sequels[side], Judged):
                pair[side, SIGNS : 2 * SIGNS] = sequel.signs
            else:
                pair[side, 2 * SIGNS : -2] = sequel
        # The two sides differ only in the cards kept, or else only in the card thrown.
        same = _THROWN if gift is None else _KEPT
        pair[1, same] = pair[0, same]
        pair[:, -2], pair[1, -1] = rivals, gift or 0
    return rows.astype(np.float16)


def _signs(prospect: Prospect) -> Array:
    return cast(Judged, prospect).signs
