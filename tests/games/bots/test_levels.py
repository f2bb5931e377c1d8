from random import Random

import pytest

from games.bots import levels
from games.bots.hard import Hard
from games.bots.levels import Paced, computer_moves
from games.bots.medium import Medium
from games.table.moves import Act
from games.table.shuffle import Seeds
from games.table.table import deal
from tests.games.table.tables import standing_for

SEATS = range(3)


def moves_of(level, seed=0, *, paced=False):
    dealt = deal(standing_for(3, drops=False).rules, Seeds("paced", str(seed)), SEATS, 0)
    bots = {seat: level(Random(seat)) for seat in SEATS}
    players = dict.fromkeys(bots, Paced(bots)) if paced else bots
    return [move for move, _table in computer_moves(dealt, players)]


@pytest.mark.parametrize("seed", range(2))
def test_an_ordinary_hand_is_played_at_its_level_to_the_end(seed):
    assert moves_of(Hard, seed, paced=True) == moves_of(Hard, seed)


def test_bots_that_run_out_of_steps_play_as_medium(monkeypatch):
    monkeypatch.setattr(levels, "STEPS_AT_LEVEL", 0)
    assert moves_of(Hard, paced=True) == moves_of(Medium)


def test_the_hand_still_ends_when_every_step_is_spent(monkeypatch):
    monkeypatch.setattr(levels, "STEPS_AT_LEVEL", 0)
    monkeypatch.setattr(levels, "STEPS_AS_MEDIUM", 0)
    assert {move.act for move in moves_of(Hard, paced=True)} == {Act.DRAW_CLOSED, Act.DISCARD}
