"""Expert's drop figures, corrected for a hand of real cards.

Expert learned among players who soon drop a hopeless hand. People keep one for longer, so their
later turns are later and dearer than it expects. `manage.py fit_advice` writes the correction.
"""

import json
from dataclasses import replace
from functools import cache
from math import sqrt
from pathlib import Path

from games.bots.forecast import dot
from games.table.legality import is_legal
from games.table.moves import DROP, Move
from games.table.view import SeatView

from .weighing import DropFigures, Learned

CORRECTION_FILE = Path(__file__).with_name("correction.json")
_LEAST_CHANCE = 0.01


class Corrected(Learned):
    @property
    def best(self) -> Move:
        if not is_legal(self.view, DROP):
            return super().best
        figures = self.drop_figures()
        return DROP if figures.playing > figures.price else self.playing.move

    def drop_figures(self) -> DropFigures:
        view, told = self.view, super().drop_figures()
        if self.playing.finishes:
            return told
        weights, terms = _weights()[turn_of(view)], terms_of(view, told)
        cost = told.playing + dot(weights["cost"], terms) * spread_at(view)
        chance = told.chance_of_winning + dot(weights["chance"], terms)
        return replace(
            told,
            playing=min(cost, view.rules.full_count),
            chance_of_winning=min(max(chance, _LEAST_CHANCE), 1 - _LEAST_CHANCE),
        )


def turn_of(view: SeatView) -> str:
    return "later" if view.has_drawn else "first"


def spread_at(view: SeatView) -> float:
    """In points. Results vary more at a large table, and so does the error."""
    return view.rules.full_count * sqrt(len(view.seats) - 1)


def terms_of(view: SeatView, told: DropFigures) -> list[float]:
    chance = told.chance_of_winning
    terms = [1, sqrt(chance), chance, chance**2, told.playing / spread_at(view)]
    return [*terms, *(term / (len(view.seats) - 1) for term in terms)]


@cache
def _weights() -> dict[str, dict[str, list[float]]]:
    weights: dict[str, dict[str, list[float]]] = json.loads(CORRECTION_FILE.read_text())
    return weights
