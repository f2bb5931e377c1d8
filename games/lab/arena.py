"""The arena: seeded deals played from every seat, and the plain baseline that levels must beat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import NamedTuple

from checker.hands import Card, best_grouping
from checker.hands.discards import Discards
from games.bots.levels import BOTS
from games.bots.player import Bot, sparing_jokers
from games.table.match import score_hand
from games.table.shuffle import Seeds
from games.table.table import deal
from games.table.view import SeatView
from scorer.ledger.entries import Format
from scorer.ledger.fold import changes_from, open_sheet
from scorer.ledger.opening import make_terms, start_sheet


class Baseline(Bot):
    """Lowers its uncapped count at every step, and never drops."""

    def wants_open_card(self, view: SeatView, taking: SeatView, counts: Discards) -> bool:
        now = best_grouping(view.cards, view.wild, view.rules).raw_points
        return counts[self.discard(taking, counts)].raw_points < now

    def discard(self, view: SeatView, counts: Discards) -> Card:
        return counts.cheapest(sparing_jokers(view))[0]


PLAYERS: Mapping[str, type[Bot]] = {
    **{str(k): bot for k, bot in BOTS.items()},
    "baseline": Baseline,
}


@dataclass(frozen=True)
class Match:
    player: str
    opponent: str
    seats: int = 2
    drops: bool = False
    preset: str = "standard"


class Outcome(NamedTuple):
    """One deal, for the measured player, averaged over the seats."""

    wins: float
    points: float
    turn_seconds: list[float]


class Estimate(NamedTuple):
    mean: float
    margin: float  # of a 95% interval


def play_deal(match: Match, seed: int) -> Outcome:
    hands = [_play_hand(match, seed, seat) for seat in range(match.seats)]
    wins, points, times = zip(*hands, strict=True)
    return Outcome(fmean(wins), fmean(points), [each for hand in times for each in hand])


def estimate(values: Sequence[float]) -> Estimate:
    """Give one value a deal: hands from the same deal are not independent."""
    return Estimate(fmean(values), 1.96 * stdev(values) / len(values) ** 0.5)


def _play_hand(match: Match, seed: int, seat: int) -> Outcome:
    seats, chosen = range(match.seats), {"drops": match.drops}
    names = [f"Seat {each}" for each in seats]
    standing = open_sheet(start_sheet(names, make_terms(Format.POINTS), match.preset, chosen))[0]
    bots = [
        PLAYERS[match.player if each == seat else match.opponent](Random(f"{seed}:{each}"))
        for each in seats
    ]
    table = deal(standing.rules, Seeds("arena", str(seed)), seats, 0)
    times: list[float] = []
    while table.turn is not None:
        view, start = table.seen_by(table.turn), process_time()
        move = bots[view.seat].choose(view, standing)
        if view.seat == seat:
            drawing = times.pop() if view.must_throw else 0.0
            times.append(drawing + process_time() - start)
        table = table.after(move)
    hand = score_hand(standing, table)
    changes = changes_from(hand.scores, Format.POINTS, standing.rules) if hand else {}
    return Outcome(table.winner == seat, changes.get(standing.players[seat].id, 0), times)
