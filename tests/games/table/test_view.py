from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from checker.hands import Rules
from games.bots.levels import BOTS, Level, computer_moves
from games.table.moves import DRAW_CLOSED
from games.table.shuffle import Seeds
from games.table.table import deal

from .tables import table_for


def with_hidden_cards_rearranged(table, chance):
    """Other seeds too: all that the seat to play can't see."""
    others = [seat for seat in table.hands if seat != table.turn]
    hidden = [*table.closed, *(card for seat in others for card in table.hands[seat])]
    chance.shuffle(hidden)
    hands = {seat: tuple(hidden.pop() for _ in table.hands[seat]) for seat in others}
    return replace(table, hands={**table.hands, **hands}, closed=tuple(hidden), seeds=Seeds("", ""))


def next_move(table, level):
    return next(computer_moves(table, {table.turn: BOTS[level](Random(0))}))[0]


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("players", [2, 5])
def test_rearranging_the_hidden_cards_never_changes_a_move(level, players):
    dealt = deal(Rules(drops=players > 2), Seeds("hidden", level), range(players), 0)
    bots = {seat: BOTS[level](Random(seat)) for seat in dealt.hands}
    later = [table for _, table in islice(computer_moves(dealt, bots), 24) if not table.is_over]
    assert later
    for number, table in enumerate([dealt, *later]):
        rearranged = with_hidden_cards_rearranged(table, Random(number))
        assert rearranged.closed != table.closed
        assert rearranged.seen_by(table.turn) == table.seen_by(table.turn)
        assert next_move(rearranged, level) == next_move(table, level)


def test_only_the_drawer_sees_a_closed_card():
    table = table_for().after(DRAW_CLOSED)
    assert "'QD'" in repr(table.seen_by(0))
    assert "'QD'" not in repr(table.seen_by(1))
