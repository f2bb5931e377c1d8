"""The drop chart: what each kind of deal comes to when Hard plays it out against itself."""

from collections.abc import Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from checker.hands import Basis, best_grouping, resolve_rules
from games.bots.hard import Hard
from games.bots.levels import computer_moves
from games.table.shuffle import Seeds
from games.table.table import Table, deal

from .payouts import payouts

_RULES = resolve_rules(chosen={"drops": False})
_MOST_JOKERS = 2  # stands for "or more"


class Holding(NamedTuple):
    pure: bool
    jokers: int


# Each seat's deal, and the points that it won or lost.
Played = list[tuple[Holding, int]]


def play_out(seats: int, seed: int) -> Played:
    """Empty for a void hand."""
    dealt = deal(_RULES, Seeds("chart", f"{seats}:{seed}"), range(seats), 0)
    *_, (_, end) = computer_moves(dealt, dict.fromkeys(range(seats), Hard(Random(seed))))
    if end.winner is None:
        return []
    points = {seat: -paid for seat, paid in payouts(end).items()}
    points[end.winner] = -sum(points.values())
    return [(_holding(dealt, seat), points[seat]) for seat in range(seats)]


def rows_from(hands: Sequence[Played]) -> list[dict[str, float]]:
    """A kind of deal is left out until two hands have had it, which an interval needs."""
    rows = []
    for holding in map(Holding._make, product((False, True), range(_MOST_JOKERS + 1))):
        by_hand = ([points for held, points in hand if held == holding] for hand in hands)
        if len(found := list(filter(None, by_hand))) > 1:
            rows.append({**holding._asdict(), **_figures(found)})
    return rows


def _holding(table: Table, seat: int) -> Holding:
    view = table.seen_by(seat)
    pure = best_grouping(view.cards, view.wild, _RULES).basis is not Basis.NO_PURE
    return Holding(pure, min(sum(card in view.jokers for card in view.cards), _MOST_JOKERS))


def _figures(hands: list[list[int]]) -> dict[str, float]:
    """Seats of one hand share their luck, so the 95% interval is taken over hands."""
    deals = sum(map(len, hands))
    mean = sum(map(sum, hands)) / deals
    squares = sum((sum(hand) - mean * len(hand)) ** 2 for hand in hands)
    error = (squares * len(hands) / (len(hands) - 1)) ** 0.5 / deals
    return {"deals": deals, "mean": round(mean, 1), "margin": round(1.96 * error, 1)}
