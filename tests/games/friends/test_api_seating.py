"""The API before the first deal: making a table, sitting down, and the host's choices."""

import pytest

from games.models import WATCHER, Game
from tests.games.api.conftest import GAMES, column
from tests.games.factories import make_game

from . import factories as tables
from .factories import call, now, refusal, send_move

pytestmark = pytest.mark.django_db
ONCE = "an-idempotency-key-that-nobody-could-guess"


def create(client, headers=None, **fields):
    body = {"format": "points", "opponents": ["person"], **fields}
    return client.post(GAMES, body, "application/json", headers=headers)


def join(game, name="Bala", *, once="", **fields):
    body = {"invite": game.company.invite, "name": name, **fields}
    return call(game, WATCHER, "post", "seats/", body, once=once)


def set_seat(game, seat, target, player):
    body = {"version": game.version, "player": player}
    return call(game, seat, "put", f"seats/{target}/", body)


def test_the_maker_is_seat_0_and_is_given_the_invite(client):
    made = create(client, opponents=["hard", "person"], name=" Asha ", clock=5).json()
    assert (made["seat"], made["turn"], made["deadline"]) == (0, None, None)
    assert (made["clock"], made["hints"]) == (5, False)
    assert column(made, "name") == ["Asha", "Meera", "Free seat"]
    assert made["invite_url"] == f"http://testserver/friends/{made['id']}/join/{made['invite']}/"


@pytest.mark.parametrize(
    "fields",
    [{"clock": 4}, {"clock": 601}, {"clock": "soon"}, {"name": "x" * 41}, {"name": "\u200b"}],
)
def test_a_bad_clock_or_name_makes_no_table(client, fields):
    reply = create(client, **fields)
    assert (reply.status_code, reply.json()["errors"][0]["attr"]) == (400, *fields)
    assert not Game.objects.exists()


def test_a_repeated_creation_gives_the_same_table_but_never_a_replaced_key(client):
    headers = {"Idempotency-Key": ONCE}
    made = create(client, headers, clock=30).json()
    assert create(client, headers, clock=30).json() == made
    assert create(client, headers, clock=60).status_code == 409
    call(Game.objects.get(), 0, "post", "key/")
    assert create(client, headers, clock=30).status_code == 409


def test_a_friend_gets_the_next_free_seat_and_a_key_for_it(client):
    game = Game.find(create(client, opponents=["easy", "person"]).json()["id"])
    reply = join(game)
    seated = reply.json()
    assert (reply.status_code, seated["seat"], "invite" in seated) == (201, 2, False)
    assert "no-store" in reply["Cache-Control"]
    assert call(game, seated.pop("key"), "get").json() == seated
    assert refusal(join(game, "Chitra")) == (409, "table_full")


def test_a_repeated_request_gets_the_same_seat_until_that_is_given_up():
    game = tables.open_table(people=3)
    first = join(game, once=ONCE).json()
    assert join(game, once=ONCE).json() == first
    assert join(game, "Chitra", once=ONCE).status_code == 409
    call(game, first["key"], "post", "leave/")
    assert join(game, once=ONCE).status_code == 409
    assert now(game).company.people == [0]


def test_a_guessable_idempotency_key_is_no_way_to_a_seats_key():
    game = tables.open_table(people=3)
    join(game, once="1")
    assert refusal(join(game, once="1")) == (400, "same_name")


def test_the_host_may_use_an_idempotency_key_that_a_friend_sat_down_with():
    game = tables.open_table()
    join(game, once=ONCE)
    assert send_move(game, 0, "deal", once=ONCE).status_code == 200


@pytest.mark.parametrize("invite", ["", "wrong", "निमंत्रण"])
def test_a_wrong_invite_seats_nobody_at_a_table_or_a_solo_game(invite):
    for game in (tables.open_table(), make_game()):
        assert refusal(join(game, invite=invite)) == (403, "wrong_invite")


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("", "empty_name"),
        (" \t", "empty_name"),
        ("\u3164", "empty_name"),
        (" aSHA ", "same_name"),
        ("\u0410sha", "same_name"),
        ("x" * 41, "long_name"),
        ("a\0b", "invalid_character"),
        ("a\ud800", "invalid_character"),
        ("\u202eBala", "unprintable_name"),
    ],
)
def test_a_name_that_is_blank_taken_or_unprintable_gets_no_seat(name, code):
    game = tables.open_table()
    assert refusal(join(game, name)) == (400, code)
    assert now(game).version == game.version


def test_a_computer_is_told_apart_from_a_person_with_its_name():
    assert column(join(tables.open_table(computers=["easy"]), "Kabir").json(), "name") == [
        "Asha",
        "Kabir",
        "Kabir (computer)",
    ]


def test_the_first_deal_waits_for_every_seat_and_for_the_host():
    game = tables.ready(tables.sit(tables.open_table(people=3), "Bala"), 1)
    assert tables.sit(game, "Chitra").deadline is None
    assert tables.ready(now(game), 2).status == "waiting"
    assert send_move(game, 0, "deal").json()["status"] == "playing"


def test_starting_takes_the_empty_seats_away_and_closes_the_table():
    game = tables.sit(tables.open_table("deals", 4, ["easy"]), "Bala")
    started = call(game, 0, "post", "start/", {"seed": "a"}).json()
    assert column(started, "level") == [None, None, "easy"]
    assert (started["status"], bool(started["deadline"])) == ("waiting", True)
    assert refusal(join(game, "Chitra")) == (409, "table_full")
    assert send_move(game, 1, "deal", seed="b").json()["status"] == "playing"
    assert tables.whole_table(now(game)).seeds.player == "a\nb"


def test_a_host_who_is_alone_cannot_start():
    assert refusal(call(tables.open_table(), 0, "post", "start/", {})) == (400, "too_few_players")


def test_someone_whom_the_host_removes_loses_the_seat_and_its_key():
    game = tables.full_table(people=3)
    assert column(set_seat(game, 0, 1, "person").json(), "free") == [False, True, False]
    assert refusal(call(game, 1, "get")) == (403, "wrong_key")
    assert refusal(set_seat(game, 0, 2, "hard")) == (409, "stale_version")
    assert column(set_seat(now(game), 0, 1, "hard").json(), "level") == [None, "hard", None]


@pytest.mark.parametrize("target", [0, 2, 10**30])
def test_the_host_can_change_neither_their_own_seat_nor_one_that_is_not_there(target):
    assert refusal(set_seat(tables.open_table(), 0, target, "easy")) == (400, "no_such_seat")


def test_a_new_invite_replaces_the_old_and_keeps_those_who_are_seated():
    game = tables.sit(tables.open_table(people=3), "Bala")
    invite = call(game, 0, "post", "invite/").json()["invite"]
    assert refusal(join(game, "Chitra")) == (403, "wrong_invite")
    assert column(join(game, "Chitra", invite=invite).json(), "name") == ["Asha", "Bala", "Chitra"]


def test_the_hosts_choices_are_for_the_host_and_end_with_the_first_deal():
    def choices(game, seat):
        replies = call(game, seat, "post", "invite/"), call(game, seat, "post", "start/", {})
        return {refusal(reply) for reply in (*replies, set_seat(game, seat, 2, "easy"))}

    game = tables.full_table(people=3)
    assert choices(game, 1) == {(403, "host_only")}
    assert choices(game, WATCHER) == {(401, "missing_key")}
    assert choices(tables.ready(game), 0) == {(409, "already_started")}


def test_a_host_who_leaves_the_waiting_room_hands_it_on():
    game = tables.full_table(people=3)
    left = call(game, 0, "post", "leave/").json()
    assert (left["seat"], "invite" in left) == (None, False)
    heir = call(game, 1, "get").json()
    assert (heir["seat"], heir["invite"]) == (0, game.company.invite)
    assert refusal(call(game, game.key, "get")) == (403, "wrong_key")


def test_the_last_to_leave_the_waiting_room_closes_the_table():
    game = tables.open_table()
    assert call(game, 0, "post", "leave/").json()["status"] == "finished"
    assert refusal(join(game)) == (409, "table_full")


@pytest.mark.parametrize("path", ["invite", "start", "leave", "back", "key", "gestures", "rematch"])
def test_a_solo_game_refuses_the_calls_of_a_table(path):
    assert refusal(call(make_game(), 0, "post", f"{path}/", {})) == (400, "not_a_table_of_people")


def test_a_solo_game_cannot_be_watched():
    assert call(make_game(), WATCHER, "get", "watch/").status_code == 404
