"""The API from the first deal on: each key moves, reads and signals for its own seat."""

import hashlib

import pytest

from games.models import WATCHER, Game
from tests.games.api.conftest import column

from . import factories as tables
from .factories import call, now, refusal, send_move, steps, whole_table

pytestmark = pytest.mark.django_db


def test_each_key_reads_its_own_cards_and_only_the_mover_has_choices():
    game = tables.dealt_table(people=3)
    for seat, cards in whole_table(game).hands.items():
        read = call(game, seat, "get").json()
        assert (read["seat"], read["turn"], read["hand"]["cards"]) == (seat, 0, list(cards))
        assert bool(read["legal"]) == (seat == 0)


def test_a_watcher_needs_no_key_and_gets_no_cards():
    game = tables.dealt_table()
    seen = call(game, WATCHER, "get", "watch/").json()
    assert (seen["seat"], seen["turn"], seen["legal"], seen["hand"]["cards"]) == (None, 0, [], [])
    assert refusal(call(game, WATCHER, "get")) == (401, "missing_key")


@pytest.mark.parametrize("key", ["the invite", "another table's"])
def test_no_other_secret_is_a_key(key):
    game, other = tables.dealt_table(), tables.dealt_table()
    sent = game.company.invite if key == "the invite" else other.key
    assert refusal(send_move(game, sent, "drop")) == (403, "wrong_key")


@pytest.mark.parametrize("move", ["draw_closed", "draw_open", "drop", "miss"])
def test_not_even_the_host_can_move_in_anothers_turn(move):
    game = tables.idle_turns(tables.dealt_table())
    assert refusal(send_move(game, 0, move)) == (400, "not_your_turn")
    assert now(game).version == game.version


def test_deal_ignores_its_version_and_the_seeds_are_joined_in_seat_order():
    game, seeds = tables.full_table(people=3), {2: "तीन", 0: " one ", 1: ""}
    replies = [send_move(game, n, "deal", seed=seed, version=n).json() for n, seed in seeds.items()]
    assert [each["status"] for each in replies] == ["waiting", "waiting", "playing"]
    assert (replies[0]["legal"], column(replies[0], "ready")) == ([], [False, False, True])
    shuffle = call(tables.won_by(now(game), 1), 2, "get", "hands/1/").json()["shuffle"]
    assert (shuffle["player_seed"], shuffle["seeds"]) == (" one \n\nतीन", [" one ", "", "तीन"])
    assert hashlib.sha256(shuffle["server_seed"].encode()).hexdigest() == replies[0]["commitment"]


def test_an_idempotency_key_counts_once_for_each_seat():
    game = tables.dealt_table(people=3)
    for seat in (0, 1):
        sent = now(game)
        first = send_move(sent, seat, "miss", once="1").json()
        assert send_move(sent, seat, "miss", once="1").json() == first
        assert send_move(now(game), seat, "drop", once="1").status_code == 409
    assert steps(game) == [(0, "miss"), (1, "miss")]


def test_hints_are_off_unless_the_table_chose_them():
    assert refusal(call(tables.dealt_table(), 0, "get", "hint/")) == (403, "hints_off")


def test_a_hint_is_for_the_mover_and_everyone_is_told():
    game = tables.idle_turns(tables.dealt_table(hints=True))
    assert refusal(call(game, 0, "get", "hint/")) == (400, "not_your_turn")
    assert call(game, 1, "get", "hint/").status_code == 200
    assert column(call(game, 0, "get").json(), "hinted") == [False, True]
    assert now(game).stamp == (game.version, 1)


def test_a_seat_arranges_its_own_cards_during_anothers_turn():
    game = tables.dealt_table()
    own, before = list(whole_table(game).hands[1]), call(game, 0, "get").json()
    groups = [own[:2], own[2:]]
    assert call(game, 1, "put", "arrangement/", {"groups": groups}).status_code == 200
    assert call(game, 0, "put", "arrangement/", {"groups": groups}).status_code == 400
    assert call(game, 1, "get").json()["hand"]["arrangement"] == groups
    assert call(game, 0, "get").json() == before


def test_a_gesture_is_seen_by_the_others_and_makes_no_move_stale(client):
    game = tables.dealt_table()
    call(game, 1, "post", "gestures/", {"reaction": "hello"})
    call(game, 1, "post", "gestures/", {"looking": False})
    assert '"touches": 2' in client.get(f"/api/v1/events/{game.id}/").text
    moved = send_move(game, 0, "miss").json()
    assert column(moved, "reaction") == [None, "hello"]
    assert column(moved, "looking") == [True, False]


def test_a_gesture_is_one_of_the_fixed_ones_and_waits_for_the_deal():
    game = tables.full_table()
    assert refusal(call(game, 1, "post", "gestures/", {})) == (400, "deal_first")
    own_words = call(tables.ready(game), 1, "post", "gestures/", {"reaction": "<b>"})
    assert refusal(own_words) == (400, "invalid_choice")


@pytest.mark.parametrize("seat", [0, 1])
def test_a_replaced_key_stops_working_and_the_new_one_has_the_same_cards(seat):
    game = tables.dealt_table()
    key = call(game, seat, "post", "key/").json()["key"]
    assert refusal(call(game, seat, "get")) == (403, "wrong_key")
    assert call(game, key, "get").json()["hand"]["cards"] == list(whole_table(game).hands[seat])


def test_leaving_or_coming_back_a_second_time_makes_no_move_stale():
    game = tables.dealt_table("pool", 3)
    for path in ("leave/", "back/"):
        first, second = (call(game, 2, "post", path).json() for _ in range(2))
        assert second["version"] == first["version"]


def test_only_the_host_ends_or_deletes_and_the_next_person_is_host_when_they_leave():
    game = tables.dealt_table("pool", 3)
    version = {"version": game.version}
    assert refusal(call(game, 1, "post", "finish/", version)) == (403, "host_only")
    assert refusal(call(game, 1, "delete", "", version)) == (403, "host_only")
    game = tables.leave(game, 0)
    assert refusal(call(game, 2, "post", "finish/", {"version": game.version}))[0] == 403
    ended = call(game, 1, "post", "finish/", {"version": game.version}).json()
    assert (ended["status"], ended["deadline"], ended["last_result"]) == ("finished", None, None)
    assert call(game, 1, "delete", "", {"version": ended["version"]}).status_code == 204


def test_nobody_is_still_ready_once_the_match_is_ended():
    game = tables.end(tables.ready(tables.won_by(tables.dealt_table(), 0), 1))
    assert column(call(game, 0, "get").json(), "ready") == [False, False]


def test_a_rematch_keeps_the_seats_keys_and_terms():
    game = tables.won_by(tables.dealt_table("pool", 3, out_at=201, clock=30, hints=True), 1)
    assert refusal(call(game, 2, "post", "rematch/")) == (400, "match_not_over")
    game = tables.end(game)
    first = call(game, 2, "post", "rematch/").json()
    assert (first["seat"], first["out_at"], first["clock"], first["hints"]) == (2, 201, 30, True)
    assert (column(first), column(first, "away")) == ([0, 0, 0], [True, True, False])
    assert call(game, 0, "get").json()["rematch"] == first["id"]
    second = call(game, 0, "post", "rematch/").json()
    assert (second["id"], column(second, "away")) == (first["id"], [False, True, False])


def test_a_rematch_starts_without_those_who_do_not_come():
    game = tables.end(tables.dealt_table(people=3))
    for seat in (2, 1):
        new = Game.find(call(game, seat, "post", "rematch/").json()["id"])
    started = call(new, 1, "post", "start/", {}).json()
    assert (started["seat"], column(started, "name")) == (0, ["Bala", "Chitra"])
    assert call(game, 0, "post", "rematch/").json()["seat"] is None


def test_a_rematch_that_was_deleted_can_be_called_again():
    game = tables.end(tables.dealt_table())
    first = Game.find(call(game, 0, "post", "rematch/").json()["id"])
    call(first, 0, "delete", "", {"version": first.version})
    assert call(game, 1, "post", "rematch/").json()["id"] not in (first.id, game.id)


def test_a_key_that_is_replaced_after_a_rematch_was_called_is_replaced_there_too():
    game = tables.end(tables.dealt_table())
    new = Game.find(call(game, 0, "post", "rematch/").json()["id"])
    key = call(game, 1, "post", "key/").json()["key"]
    assert call(game, key, "post", "rematch/").json()["seat"] == 1
    assert refusal(call(new, 1, "get")) == (403, "wrong_key")


def test_a_table_of_people_has_no_record():
    assert refusal(call(tables.dealt_table(), 0, "get", "record/")) == (404, "not_in_the_record")
