"""Fitting the correction of the drop advice, by least squares on how hands ended."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from games.bots.expert.player import MOST_SEATS, Expert
from games.coach.correction import spread_at, terms_of, turn_of
from games.coach.weighing import Learned
from games.table.shuffle import Seeds

from .arena import forecaster_for
from .fitting import least_squares
from .playing_on import turns_of


class Miss(NamedTuple):
    turn: str
    terms: list[float]
    by_figure: dict[str, float]  # the outcome less the uncorrected forecast


def misses_of(compiled: bool, seed: int) -> list[Miss]:
    expert, misses = Expert(Random(seed), forecaster_for(compiled)), []
    seats = 2 + seed % (MOST_SEATS - 1)
    for view, won, cost in turns_of(Seeds("advice", str(seed)), seats, expert):
        told = Learned(view, None, expert).drop_figures()
        by_figure = {
            "cost": (cost - told.playing) / spread_at(view),
            "chance": won - told.chance_of_winning,
        }
        misses.append(Miss(turn_of(view), terms_of(view, told), by_figure))
    return misses


def correction_from(misses: Sequence[Miss]) -> dict[str, dict[str, list[float]]]:
    def weights(turn: str, figure: str) -> list[float]:
        rows = [(each.terms, each.by_figure[figure], 1.0) for each in misses if each.turn == turn]
        return [round(weight, 4) for weight in least_squares(rows)]

    return {
        turn: {figure: weights(turn, figure) for figure in ("cost", "chance")}
        for turn in ("first", "later")
    }
