"""The server's clock, and what becomes of a seat, and of a table, that has been left."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import reads
from games.friends import writes as friends
from games.models import WATCHER, Game, HandRow
from games.table.moves import DRAW_CLOSED
from rummy_site.common.records import Attempt
from rummy_site.common.records.models import Ownership
from tests.games.api.conftest import column

from . import factories as tables
from .factories import browser, call, now, refusal, send_move, steps, whole_table

pytestmark = pytest.mark.django_db
MINUTE = timedelta(seconds=60)


def test_neither_a_reload_nor_a_draw_nor_anothers_leaving_restarts_the_clock(time):
    game, deadline = tables.dealt_table(people=3), time.now + MINUTE
    time.passes(59)
    browser(game, 0).get(f"/play/{game.id}/")
    assert tables.leave(tables.play(now(game), DRAW_CLOSED), 2).deadline == deadline


def test_a_turn_that_runs_out_puts_the_drawn_card_on_the_open_pile(time):
    game = tables.play(tables.dealt_table(), DRAW_CLOSED)
    drawn = whole_table(game).hands[0][-1]
    time.passes(60)
    assert refusal(send_move(game, 0, "discard", card=drawn)) == (409, "stale_version")
    assert whole_table(game).open_card == drawn


def test_after_a_long_outage_one_turn_is_missed_and_the_next_has_its_whole_time(time):
    game = tables.dealt_table()
    time.passes(3600)
    for _ in range(3):
        call(game, 1, "get")
    assert (steps(game), now(game).deadline) == ([(0, "miss")], time.now + MINUTE)


def test_the_clock_for_the_next_deal_starts_with_the_first_who_is_ready(time):
    game = tables.won_by(tables.dealt_table(people=3), 0)
    assert game.deadline is None
    game, deadline = tables.ready(game, 2), time.now + MINUTE
    time.passes(30)
    assert tables.ready(game, 0).deadline == deadline


def test_in_points_someone_who_is_late_sits_out_and_is_dealt_in_once_back():
    game = tables.time_out(tables.ready(tables.won_by(tables.dealt_table(people=3), 0), 0, 2))
    seen = call(game, 1, "post", "back/").json()
    assert (column(seen, "state")[1], seen["hand"]["cards"]) == ("sat_out", [])
    game = tables.won_by(now(game), 2)
    assert column(call(game, 1, "get").json()) == [20, -20, 0]
    assert list(whole_table(tables.ready(game)).hands) == [0, 1, 2]


def test_in_a_pool_a_computer_plays_until_its_person_is_back():
    game = tables.idle_turns(tables.leave(tables.dealt_table("pool", rules={"drops": False}), 0))
    assert whole_table(game).turn == 1
    game = tables.idle_turns(friends.come_back(game, 0, Attempt(0)))
    assert whole_table(game).turn == 0
    result = call(tables.won_by(game, 1), 1, "get", "hands/1/").json()
    assert result["stand_in_moves"] == [0, 1, 4, 5]


def test_the_review_judges_no_move_that_a_computer_made_for_the_seat():
    game = tables.won_by(tables.idle_turns(tables.dealt_table("pool"), 12), 0)
    marked = [mark.step for mark in reads.review_of(game, 1, 1).marks]
    HandRow.objects.update(attendance_json=f'{{"stand_in_moves": {marked}}}')
    reads.forget_past_hands()
    assert marked
    assert not {mark.step for mark in reads.review_of(game, 1, 1).marks} & set(marked)


@pytest.mark.parametrize("name", ["points", "pool"])
def test_a_table_that_nobody_plays_at_stops_and_reading_it_writes_nothing(name, time):
    game = tables.dealt_table(name, 3)
    for _ in range(9):
        time.passes(60)
        call(game, WATCHER, "get", "watch/")
    game, phone = now(game), browser(game, 1)
    time.passes(10**6)
    with CaptureQueriesContext(connection) as queries:
        assert call(game, 1, "get").json()["deadline"] is None
        assert phone.get(f"/play/{game.id}/").status_code == 200
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_a_table_that_all_have_left_stops_in_mid_hand_and_goes_on_when_one_is_back(time):
    game = tables.leave(tables.dealt_table("pool", 2, ["easy"]), 1, 0)
    time.passes(10**6)
    assert (call(game, 1, "get").json()["version"], steps(game)) == (game.version, [])
    assert call(game, 1, "post", "back/").json()["turn"] == 1
    assert now(game).deadline == time.now + MINUTE


def test_an_abandoned_table_is_pruned_whole_though_it_is_still_watched(time):
    left, in_play = tables.leave(tables.dealt_table(), 1, 0), tables.dealt_table()
    browser(left, 1)
    time.passes(31 * 24 * 3600)
    call(left, WATCHER, "get", "watch/")
    tables.play(in_play, DRAW_CLOSED)
    call_command("prune")
    assert (Game.objects.get().id, HandRow.objects.get().game_id) == (in_play.id, in_play.id)
    assert not Ownership.objects.exists()
