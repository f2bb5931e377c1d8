"""A set deal is a promise to everyone who plays it. Never change a pinned value to pass these."""

import hashlib
import os
import subprocess
import sys
from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest

from checker.hands import PRINTED_JOKER, Kind
from checker.hands.distance import distance
from games import reads, set_deals, writes
from games.bots.hard import Hard
from games.coach.hints import hint
from games.set_deals import FIRST, Outcome
from games.table.moves import Act
from scorer.ledger.entries import Result
from tests.games.factories import play
from tests.games.set_deals import A_WEEKS_PLAY, PINNED_DAY, WEEKS_DIGEST


def following_hints(game):
    while view := reads.view_of(game):
        game = play(game, hint(view, game.standing).move)
    return game


def test_a_dates_cards_and_play_never_change():
    table = set_deals.dealt(PINNED_DAY)
    assert [" ".join(cards) for cards in table.hands.values()] == [
        "KS 8D AD 4H 7H 10C KH KH 10D AD AH PJ JH",
        "3C QH 2H QD AS 6S JC 9H 7H 5H 5D PJ JC",
        "6D 2C JS 2S QS 8D 4C 3H QS KC 5D 9D 9S",
    ]
    assert (table.wild, table.open_card, table.closed[:3]) == ("JD", "5S", ("10H", "4C", "8C"))
    thrown = [step.card for step in set_deals.played_by_hard(PINNED_DAY).history if step.card]
    assert " ".join(thrown) == "AD AS KC KC AD QD QS 8D"
    assert set_deals.computer_outcome(PINNED_DAY) == Outcome(Result.WON, 129)


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_weeks_play_is_the_same_under_any_hash_seed(hash_seed):
    command = [sys.executable, "-c", f"{A_WEEKS_PLAY}\nprint(week)"]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": hash_seed})
    assert hashlib.sha256(printed.strip()).hexdigest() == WEEKS_DIGEST


def test_every_day_is_different_starts_with_the_person_and_gives_nobody_a_quick_win():
    tables = [set_deals.dealt(str(date(2028, 2, 10) + timedelta(days))) for days in range(30)]
    assert len({table.hands[0] for table in tables}) == len(tables)
    for table in tables:
        distances = [distance(cards, table.wild, table.rules) for cards in table.hands.values()]
        assert table.turn == table.seeds.toss(3) == 0
        assert min(distances) >= 3
        assert distances[0] <= 4


@pytest.mark.parametrize(
    ("hour", "minute", "days"),
    [(9, 59, [4, 5]), (10, 0, [4, 5, 6]), (11, 59, [4, 5, 6]), (12, 0, [5, 6])],
)
def test_a_date_is_open_from_its_first_midnight_on_earth_to_its_last(hour, minute, days):
    now = datetime(2027, 3, 5, hour, minute, tzinfo=UTC)
    assert [day.day for day in set_deals.days_on_earth(now)] == days


@pytest.mark.django_db
def test_playing_as_hard_at_the_table_gives_the_computers_own_result():
    game = writes.create_set_deal("2027-01-03")
    while view := reads.view_of(game):
        game = play(game, Hard(Random(0)).choose(view, game.standing))
    assert reads.hand_result(game).history == set_deals.played_by_hard("2027-01-03").history
    assert game.status == "finished"
    assert game.standing.players[0].total == set_deals.computer_outcome("2027-01-03").change


@pytest.mark.django_db
def test_the_hints_win_the_first_game_in_three_turns_from_both_piles():
    game = writes.create_set_deal(FIRST)
    view = reads.view_of(game)
    assert (game.is_first_game, game.daily_date, game.opponents) == (True, None, "easy")
    assert (view.turn, view.wild) == (0, "3S")
    assert PRINTED_JOKER in view.cards
    assert Kind.PURE in {group.kind for group in view.counted.groups}
    result = reads.hand_result(following_hints(game))
    assert result.winner == 0
    assert [step.act for step in result.history if step.seat == 0] == [
        *[Act.DRAW_CLOSED, Act.DISCARD] * 2,
        Act.DRAW_OPEN,
        Act.DECLARE,
    ]
