from dataclasses import replace
from random import Random

import pytest
from django.test import RequestFactory

from checker.hands import parse_cards, parse_groups
from games import progress, reads, writes
from games.api.serializers.replies import GameSerializer
from games.bots.levels import Level
from games.models import Game, HandRow
from games.table.moves import DRAW_CLOSED, DROP, MISS, Act, Move
from rummy_site.common import records
from rummy_site.common.codec import as_json
from rummy_site.common.records import Attempt, StaleVersion
from tests.games.factories import deal, dealt_game, make_game, play, stored
from tests.rummy_site.common.records.test_races import race

pytestmark = pytest.mark.django_db


class Idler:
    """Throws whatever it draws, so it never wins or drops."""

    def __init__(self, chance: Random):
        pass

    def choose(self, view, standing=None):
        return Move(Act.DISCARD, view.cards[-1]) if view.must_throw else DRAW_CLOSED


@pytest.fixture
def idle_computers(monkeypatch):
    monkeypatch.setattr(progress, "BOTS", dict.fromkeys(Level, Idler))


@pytest.mark.parametrize(("seed", "kept"), [("a\0b", "a\0b"), ("\ud83c!", "\ufffd!"), ("", "")])
def test_any_seed_is_stored_as_text_that_every_database_takes(idle_computers, seed, kept):
    game = play(deal(make_game(), seed), DROP)
    assert reads.hand_result(stored(game)).seeds.player == kept
    text = HandRow.objects.get().player_seed_json
    assert text.isascii()
    assert text.isprintable()


def shown(game):
    return GameSerializer(game, context={"request": None, "seat": 0}).data


def test_a_void_hand_has_no_winner_and_no_scores_and_the_next_has_new_seeds(idle_computers):
    game = play(dealt_game("pool", ["easy", "easy"]), DROP)
    result = reads.hand_result(game)
    assert (result.void, result.winner, game.status) == (True, None, "waiting")
    assert {(seat.result, seat.points, seat.total) for seat in result.seats} == {(None, 0, 0)}
    assert game.commitment != result.commitment
    assert deal(game).hand_number == 2


def test_a_hand_replays_the_same_after_the_computers_change(monkeypatch):
    game = play(dealt_game(opponents=["easy", "medium"]), MISS)
    before = reads.view_of(game)
    monkeypatch.setattr(progress, "BOTS", {})
    assert reads.view_of(stored(game)) == before


def test_a_game_read_before_a_write_still_shows_its_own_version():
    game = dealt_game()
    before = shown(game)
    play(game, DROP)
    assert shown(game) == before


def test_the_match_ends_with_no_winner_when_the_person_goes_out():
    game = make_game("pool", ["easy"] * 5, out_at=1000, rules={"first_drop": 1000})
    while game.status != "finished":
        game = deal(game) if game.status == "waiting" else play(game, DROP)
    assert game.standing.players[0].out
    assert len(game.standing.still_in) > 1
    assert game.winners == []


def test_a_seat_that_is_out_keeps_its_place_in_the_result(idle_computers):
    game = play(dealt_game("pool", ["easy", "easy"]), DROP)
    out = replace(game.standing.players[1], total=120, out=True)
    Game.objects.update(standing_json=as_json(game.standing.with_player(out)))
    reply = shown(play(deal(stored(game)), DROP))
    seats = reply["last_result"]["seats"]
    assert [seat["result"] for seat in seats] == ["first_drop", None, "won"]
    assert (seats[1]["groups"], seats[1]["loose"], seats[1]["total"]) == ([], [], 120)
    assert [seat["state"] for seat in reply["seats"]] == ["waiting", "out", "waiting"]


def test_an_arrangement_loses_what_has_gone_and_gains_what_is_new():
    fitted = reads.fitted(parse_groups("4H 5H 4H | KS | 9C"), parse_cards("9C 5H 2D 4H 9C"))
    assert fitted == parse_groups("4H 5H | 9C | 9C 2D")


def test_a_move_keeps_an_arrangement_that_was_saved_while_it_was_computed(monkeypatch):
    game, play_on = dealt_game(), progress._play_on
    groups = (reads.view_of(game).cards[::-1],)

    def arranging_meanwhile(*arguments):
        assert writes.arrange(game, 1, groups)
        return play_on(*arguments)

    monkeypatch.setattr(progress, "_play_on", arranging_meanwhile)
    assert reads.arrangement_of(play(game, DRAW_CLOSED))[:1] == groups


def test_the_record_counts_this_browsers_games_under_their_strongest_level():
    request = RequestFactory().get("/")
    mine = play(dealt_game("pool", ["hard"], out_at=10), DROP)
    records.remember(request, mine, scorer=True)
    play(dealt_game(), DROP)
    record = reads.record_by_level(request)
    assert record[Level.HARD] == reads.LevelRecord(hands=1, matches=1)
    assert record[Level.EASY] == reads.LevelRecord()


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("key", "accepted"), [(None, 1), ("one tap", 8)])
def test_tabs_that_move_at_once_make_one_move(idle_computers, key, accepted):
    game = dealt_game()

    def miss(_tab, wait_for_all):
        wait_for_all()
        return writes.play(game, Attempt(game.version, key), MISS)

    assert sum(outcome is not StaleVersion for outcome in race(miss)) == accepted
    assert [step.seat for step in reads.view_of(stored(game)).history] == [0, 1, 1]


@pytest.mark.django_db(transaction=True)
def test_of_tabs_that_deal_at_once_one_seed_counts(idle_computers):
    game = make_game()

    def deal_at_once(tab, wait_for_all):
        wait_for_all()
        return deal(game, str(tab))

    [first] = [tab for tab, outcome in enumerate(race(deal_at_once)) if outcome is not StaleVersion]
    assert HandRow.objects.get().dealt.seeds.player == str(first)
