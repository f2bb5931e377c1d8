"""Holding the drop advice's figures against what playing on then came to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from random import Random
from statistics import fmean
from typing import Literal, NamedTuple

from games.bots.expert.player import Expert
from games.coach.correction import Corrected, turn_of
from games.table.shuffle import Seeds

from .arena import forecaster_for
from .playing_on import turns_of

PARTS = 10
GOAL = 3  # the most that a tenth should miss by, in points or out of 100
Figure = Literal["cost", "chance"]


class Trial(NamedTuple):
    """A forecast, and how the hand ended for a seat that played that turn and then did its best."""

    deal: int
    turn: str  # "first" or "later"
    cost: tuple[float, float]  # forecast, and outcome
    chance: tuple[float, float]  # the same, out of 100


@dataclass(frozen=True)
class Tenth:
    forecast: float
    outcome: float
    margin: float  # of a 95% interval

    @property
    def miss(self) -> float:
        return self.outcome - self.forecast


def trials_of(seats: int, compiled: bool, seed: int) -> list[Trial]:
    expert, trials = Expert(Random(seed), forecaster_for(compiled)), []
    seeds = Seeds("calibration", f"{seats}:{seed}")
    for view, won, cost in turns_of(seeds, seats, expert):
        told = Corrected(view, None, expert).drop_figures()
        chance = 100 * told.chance_of_winning, 100 * won
        trials.append(Trial(seed, turn_of(view), (told.playing, cost), chance))
    return trials


def tenths(trials: Sequence[Trial], figure: Figure) -> list[Tenth]:
    """In the order of the forecasts. Turns of one deal share their luck, so count as one."""
    pair = attrgetter(figure)
    ranked = sorted(trials, key=lambda trial: pair(trial)[0])
    return [_tenth(part, figure) for part in _parts(ranked)]


def _parts(ranked: list[Trial]) -> Iterator[list[Trial]]:
    for part in range(PARTS):
        yield ranked[part * len(ranked) // PARTS : (part + 1) * len(ranked) // PARTS]


def _tenth(trials: list[Trial], figure: Figure) -> Tenth:
    pair, by_deal = attrgetter(figure), attrgetter("deal")
    forecast, outcome = map(fmean, zip(*map(pair, trials), strict=True))
    misses = (
        sum(ended - told - (outcome - forecast) for told, ended in map(pair, of_deal))
        for _, of_deal in groupby(sorted(trials, key=by_deal), by_deal)
    )
    return Tenth(forecast, outcome, 1.96 * sum(miss**2 for miss in misses) ** 0.5 / len(trials))
