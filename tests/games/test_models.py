"""A hand's remembered replay gives what replaying it from the deal would."""

import pytest

from games.models import HandRow
from games.table.moves import DRAW_CLOSED, DRAW_OPEN, DROP, MISS
from games.table.table import Table
from rummy_site.common.codec import as_json
from tests.games.factories import dealt_game

pytestmark = pytest.mark.django_db


@pytest.fixture
def row():
    return HandRow.find(dealt_game().id, 1)


def test_games_that_share_a_deal_each_get_their_own_table_at_any_move(row):
    ways = [(MISS, DRAW_CLOSED), (MISS, DRAW_OPEN), (DRAW_OPEN, MISS, DROP), (MISS, MISS, MISS)]
    for count in (None, 1, 2, 0, None):
        for moves in ways:
            row.moves_json = as_json(moves)
            assert row.table_after(count) == row.dealt.after_all(moves[:count])


def test_only_the_new_move_is_replayed(row, monkeypatch):
    row.moves_json = as_json([MISS, MISS])
    row.table_after()
    replayed, after = [], Table.after
    monkeypatch.setattr(Table, "after", lambda *both: replayed.append(both[1]) or after(*both))
    row.moves_json = as_json([MISS, MISS, DRAW_CLOSED])
    assert row.table_after() is row.table_after()
    assert replayed == [DRAW_CLOSED]
