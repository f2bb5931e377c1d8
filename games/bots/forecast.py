"""What playing a hand out is likely to cost and to win, from a small model fitted by self-play.

The model is linear in a few signs of the hand, each also scaled by the table's size. It is fitted
in full counts, so it carries over to other caps. `manage.py fit_drops` writes forecast.json.
"""

import json
from dataclasses import dataclass
from functools import cache
from math import exp, log
from operator import mul
from pathlib import Path

from checker.hands import Basis, points_of
from checker.hands.distance import Measure
from games.table.view import SeatView

from .knowledge import SMALL_CARD, knowledge_of
from .plans import Outlook, Planner

MODEL_FILE = Path(__file__).with_name("forecast.json")
_USUAL_HAND = 13
_LATE = 10  # turns


@dataclass(frozen=True)
class Forecast:
    chance_of_winning: float
    cost: float  # the points that the hand will pay, averaged over wins and losses
    gain: float  # the points that it will collect from the others, averaged likewise

    @property
    def net(self) -> float:
        return self.gain - self.cost


def forecast(view: SeatView) -> Forecast:
    """For a seat that is about to draw."""
    model, signs = _model(), signs_of(view)
    wins = 1 / (1 + exp(-dot(model["wins"], signs)))
    losing_count, takings = (
        min(max(dot(model[name], signs), 0.0), 1.0) * view.rules.full_count
        for name in ("losing_count", "takings")
    )
    # The hand can always be kept as it is.
    losing_count = min(losing_count, view.counted.points)
    return Forecast(wins, (1 - wins) * losing_count, wins * takings * (len(view.playing) - 1))


def signs_of(view: SeatView) -> list[float]:
    rules, known, counted = view.rules, knowledge_of(view), view.counted
    scale = _USUAL_HAND / rules.hand_size
    promise = Planner(rules, view.jokers, known.live, Outlook()).promise(view.cards)
    slowness = -log(promise + 1e-6) * scale / 3
    no_pure = float(counted.basis is Basis.NO_PURE)
    count = min(counted.raw_points / rules.full_count, 1.0)
    late = min(known.turns * scale / _LATE, 1.0)
    # A small card may be taken just to shed points; a large one is taken for a meld.
    pickups = max(
        sum(points_of(card, view.wild, rules) > SMALL_CARD for card in known.held.get(seat, ()))
        for seat in view.playing
    )
    signs = [
        1.0,
        slowness,
        Measure(view.cards, view.wild, rules).distance() * scale / 4,
        sum(card in view.jokers for card in view.cards) * scale / 2,
        no_pure,
        count,
        late,
        late * count,
        late * slowness,
        no_pure * slowness,
        min(pickups * scale / 3, 1.0),
    ]
    crowd = log(max(len(view.playing) - 1, 1))
    return [*signs, *(sign * crowd for sign in signs)]


def dot(weights: list[float], signs: list[float]) -> float:
    return float(sum(map(mul, weights, signs)))


@cache
def _model() -> dict[str, list[float]]:
    model: dict[str, list[float]] = json.loads(MODEL_FILE.read_text())["weights"]
    return model
