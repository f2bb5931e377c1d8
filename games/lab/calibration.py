"""Holding the drop advice's figures against what playing on then came to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from random import Random
from statistics import fmean
from typing import Literal, NamedTuple

from checker.hands import PRESETS
from games.bots.expert.player import Expert
from games.bots.expert.stakes import Stakes
from games.bots.player import Bot
from games.coach.real_table import seat_at_real_table
from games.coach.weighing import Learned
from games.table.moves import DROP
from games.table.shuffle import Seeds
from games.table.table import Table, deal
from games.table.view import SeatView

from .arena import seated
from .payouts import payouts

PARTS = 10
Figure = Literal["cost", "chance"]


class Trial(NamedTuple):
    """A forecast, and how the hand ended for a seat that played that turn and then did its best."""

    deal: int
    first_turn: bool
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


def trials_of(seats: int, opponent: str, compiled: bool, seed: int) -> list[Trial]:
    """Every turn of every Expert. Beside other players, one Expert sits at a seat by turns."""
    names = ["expert" if seat == seed % seats else opponent for seat in range(seats)]
    bots = [seated(name, Random(seed), compiled) for name in names]
    table = deal(PRESETS["standard"], Seeds("calibration", f"{seats}:{seed}"), range(seats), 0)
    experts = {seat: bot for seat, bot in enumerate(bots) if isinstance(bot, Expert)}
    turns = _follow(table, bots, experts)[0]
    return [_trial(seed, experts[view.seat], view, end) for view, end in turns]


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


def _follow(
    table: Table, bots: Sequence[Bot], experts: Mapping[int, Expert]
) -> tuple[list[tuple[SeatView, Table]], Table]:
    """These seats' turns, each with the ending that playing it led to; and this line's own ending.

    Where a seat drops, the line in which it played on is followed too. So the later turns include
    those of hands that should have been dropped, which are just the ones that people ask about.
    """
    played, turns = [], []
    while table.turn is not None and not experts.keys() <= table.results.keys():
        view = table.seen_by(table.turn)
        move, expert = bots[view.seat].choose(view), experts.get(view.seat)
        if expert and move == DROP:
            instead = table.after(expert.options(view, Stakes(view))[1].move)
            later, end = _follow(instead, bots, {view.seat: expert})
            turns += [(view, end), *later]
        elif expert and not view.must_throw:
            played.append(view)
        table = table.after(move)
    return [*turns, *((view, table) for view in played)], table


def _trial(seed: int, expert: Expert, view: SeatView, end: Table) -> Trial:
    """The forecast is told what the page asks for: the cards, the table's size and which turn."""
    first_turn, won, paid = not view.has_drawn, end.winner == view.seat, payouts(end)
    real = seat_at_real_table(
        view.cards, view.wild, view.rules, players=len(view.seats), first_turn=first_turn
    )
    told = Learned(real, None, expert).drop_figures()
    cost = -sum(paid.values()) if won else paid.get(view.seat, 0)
    return Trial(seed, first_turn, (told.playing, cost), (100 * told.chance_of_winning, 100 * won))
