"""The arena: seeded deals, or whole matches, played from every seat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

from games.bots.expert.forecaster import Forecaster
from games.bots.expert.player import Expert, Option
from games.bots.expert.stakes import Stakes
from games.bots.expert.table_signs import Position
from games.bots.levels import BOTS
from games.bots.player import Bot
from games.table.match import deal_next, player_at, score_hand
from games.table.moves import DROP, Move
from games.table.shuffle import Seeds
from games.table.table import Table, deal
from games.table.view import SeatView
from scorer.ledger.entries import Format
from scorer.ledger.fold import changes_from, open_sheet
from scorer.ledger.opening import make_terms, start_sheet
from scorer.ledger.replay import append
from scorer.ledger.standing import Standing

from .styles import HELD_OUT, TRAINED_AGAINST


class NeverDrops(Expert):
    """Makes the next best move instead."""

    def options(
        self, view: SeatView, stakes: Stakes, position: Position | None = None
    ) -> list[Option]:
        return [each for each in super().options(view, stakes, position) if each.move != DROP]


class ForPoints(Expert):
    """Blind to the match."""

    def choose(self, view: SeatView, standing: Standing | None = None) -> Move:
        return super().choose(view)


PLAYERS: Mapping[str, type[Bot]] = {
    **{str(level): bot for level, bot in BOTS.items()},
    "expert-never-drops": NeverDrops,
    "expert-for-points": ForPoints,
    **TRAINED_AGAINST,
    **HELD_OUT,
}
_TERMS = {
    Format.POINTS: make_terms(Format.POINTS),
    Format.POOL: make_terms(Format.POOL, out_at=101),
    Format.DEALS: make_terms(Format.DEALS, deals=2),
}


@dataclass(frozen=True)
class Match:
    player: str
    opponent: str
    seats: int = 2
    drops: bool = False
    preset: str = "standard"
    format: Format = Format.POINTS  # one hand of points, or else a whole match
    compiled: bool = False


class Outcome(NamedTuple):
    """One deal or match, for the measured player, averaged over the seats."""

    wins: float
    points: float  # 0 for a whole match
    turn_seconds: list[float]


class Estimate(NamedTuple):
    mean: float
    margin: float  # of a 95% interval


def play_deal(match: Match, seed: int) -> Outcome:
    play = _play_hand if match.format is Format.POINTS else _play_match
    wins, points, times = zip(
        *(play(match, seed, seat) for seat in range(match.seats)), strict=True
    )
    return Outcome(fmean(wins), fmean(points), [each for hand in times for each in hand])


def estimate(values: Sequence[float]) -> Estimate:
    """Give one value a deal: hands from the same deal are not independent."""
    return Estimate(fmean(values), 1.96 * stdev(values) / len(values) ** 0.5)


def forecaster_for(compiled: bool) -> Forecaster:
    if not compiled:
        return Forecaster()
    from .training.compiled import shipped_forecaster  # noqa: PLC0415

    return shipped_forecaster()


def _seated(name: str, chance: Random, compiled: bool) -> Bot:
    kind = PLAYERS[name]
    return kind(chance, forecaster_for(compiled)) if issubclass(kind, Expert) else kind(chance)


def _play_hand(match: Match, seed: int, seat: int) -> Outcome:
    standing, bots = _opening(match, seed, seat)
    dealt = deal(standing.rules, Seeds("arena", str(seed)), range(match.seats), 0)
    table, times = _play_out(dealt, bots, standing, seat)
    hand = score_hand(standing, table)
    changes = changes_from(hand.scores, Format.POINTS, standing.rules) if hand else {}
    return Outcome(table.winner == seat, changes.get(standing.players[seat].id, 0), times)


def _play_match(match: Match, seed: int, seat: int) -> Outcome:
    standing, bots = _opening(match, seed, seat)
    starter, times = None, []
    for number in count():
        dealt = deal_next(standing, Seeds("arena", f"{seed}:{number}"), starter)
        starter, (table, turns) = dealt.turn, _play_out(dealt, bots, standing, seat)
        times += turns
        if hand := score_hand(standing, table):
            standing = append(standing, hand)[0]
        if standing.finished or player_at(standing, seat).out:
            break
    winners = standing.winners
    return Outcome((player_at(standing, seat) in winners) / max(len(winners), 1), 0, times)


def _opening(match: Match, seed: int, seat: int) -> tuple[Standing, list[Bot]]:
    seats, chosen = range(match.seats), {"drops": match.drops}
    names = [f"Seat {each}" for each in seats]
    standing = open_sheet(start_sheet(names, _TERMS[match.format], match.preset, chosen))[0]
    players = (match.player if each == seat else match.opponent for each in seats)
    return standing, [
        _seated(name, Random(f"{seed}:{each}"), match.compiled) for each, name in enumerate(players)
    ]


def _play_out(
    table: Table, bots: Sequence[Bot], standing: Standing, timed: int
) -> tuple[Table, list[float]]:
    times: list[float] = []
    while table.turn is not None:
        view, start = table.seen_by(table.turn), process_time()
        move = bots[view.seat].choose(view, standing)
        if view.seat == timed:
            drawing = times.pop() if view.must_throw else 0.0
            times.append(drawing + process_time() - start)
        table = table.after(move)
    return table, times
