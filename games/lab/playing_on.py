"""What playing on came to, turn by turn, for judging and correcting the drop advice."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from checker.hands import PRESETS
from games.bots.expert.player import Expert
from games.bots.expert.stakes import Stakes
from games.bots.hard import Hard
from games.bots.player import Bot
from games.coach.real_table import seat_at_real_table
from games.table.moves import DROP
from games.table.shuffle import Seeds
from games.table.table import Table, deal
from games.table.view import SeatView

from .payouts import payouts


class Played(NamedTuple):
    view: SeatView  # only what the advice page asks for: the cards, the table's size, which turn
    won: bool
    cost: int  # points paid; below 0 for those won


def turns_of(seeds: Seeds, seats: int, expert: Expert) -> list[Played]:
    """Every turn of every Expert. One seat is sure to be one, and each other is Hard as often."""
    chance = Random(repr(seeds))
    sure = chance.randrange(seats)
    experts = [seat for seat in range(seats) if seat == sure or chance.random() < 0.5]
    table = deal(PRESETS["standard"], seeds, range(seats), 0)
    bots = [expert if seat in experts else Hard(chance) for seat in range(seats)]
    return [_played(*turn) for turn in _follow(table, bots, expert, set(experts))[0]]


def _follow(
    table: Table, bots: Sequence[Bot], expert: Expert, seats: set[int]
) -> tuple[list[tuple[SeatView, Table]], Table]:
    """These seats' turns, each with the ending that playing it led to; and this line's own ending.

    Where a seat drops, the line in which it played on is followed too. So the later turns include
    those of hands that should have been dropped, which are just the ones that people ask about.
    """
    played, turns = [], []
    while table.turn is not None and not seats.issubset(table.results):
        view = table.seen_by(table.turn)
        move = bots[view.seat].choose(view)
        if view.seat in seats and move == DROP:
            instead = table.after(expert.options(view, Stakes(view))[1].move)
            later, end = _follow(instead, bots, expert, {view.seat})
            turns += [(view, end), *later]
        elif view.seat in seats and not view.must_throw:
            played.append(view)
        table = table.after(move)
    return [*turns, *((view, table) for view in played)], table


def _played(view: SeatView, end: Table) -> Played:
    won, paid = end.winner == view.seat, payouts(end)
    asked = seat_at_real_table(
        view.cards, view.wild, view.rules, players=len(view.seats), first_turn=not view.has_drawn
    )
    return Played(asked, won, -sum(paid.values()) if won else paid.get(view.seat, 0))
