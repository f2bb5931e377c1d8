"""The pages that make a table, seat people at it, and move or give up a seat."""

from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from games.friends import writes as friends
from games.models import WATCHER, Game
from rummy_site.common.records import Attempt
from tests.games.factories import make_game

from . import factories as tables
from .factories import browser, key_of, now, words

pytestmark = pytest.mark.django_db
FORM = {"name": "Asha", "format": "pool", "out_at": 201, "clock": 30, "hints": "on"}


def address(page, game, *more):
    return reverse(f"friends:{page}", args=[game.id, *more])


def link(game):
    return address("join", game, game.company.invite)


def page_of(game, client):
    return client.get(f"/play/{game.id}/").text


def test_the_form_makes_a_table_of_six_and_shows_its_host_the_link(client):
    assert client.get("/friends/").status_code == 200
    room, game = client.post("/friends/", FORM, follow=True).text, Game.objects.get()
    company = game.company
    assert (len(company.seats), company.clock, company.hints) == (6, 30, True)
    assert game.standing.terms.out_at == 201
    assert f"http://testserver{link(game)}" in room


@pytest.mark.parametrize("fields", [{"name": " "}, {"name": "x" * 41}, {"clock": 0}])
def test_a_form_with_a_bad_name_or_clock_comes_back(client, fields):
    assert client.post("/friends/", FORM | fields).status_code == 200
    assert not Game.objects.exists()


def test_a_friend_opens_the_link_and_is_seated_once_however_often_they_send_it(client):
    game = tables.open_table(people=3)
    assert "Asha invites you to play rummy" in words(client.get(link(game)).text)
    for name in ("Bala", "Bala", "Chitra"):
        room = client.post(link(game), {"name": name}, follow=True).text
    assert "You are seated." in words(room)
    assert now(game).company.people == [0, 1]


@pytest.mark.parametrize("name", ["asha", " "])
def test_a_name_that_is_refused_comes_back_with_the_reason(client, name):
    game = tables.open_table()
    assert 'id="name-problem"' in client.post(link(game), {"name": name}).text
    assert now(game).company.people == [0]


def test_a_link_that_seats_nobody_says_why(client):
    game = tables.full_table()
    assert "No seat is free" in client.get(link(game)).text
    assert "No seat is free" in client.post(link(game), {"name": "Chitra"}).text
    wrong = client.get(address("join", game, "wrong"))
    assert (wrong.status_code, "This link was replaced" in wrong.text) == (403, True)
    assert client.get(link(tables.ready(game))).url == f"/play/{game.id}/"


def test_the_host_adds_a_computer_removes_someone_replaces_the_link_and_starts():
    game = tables.sit(tables.open_table(people=4), "Bala")
    host, guest = browser(game, 0), browser(game, 1)
    host.post(address("add_computer", game), {"level": "hard"})
    assert host.post(address("free_seat", game, 1), {"version": game.version}).status_code == 409
    host.post(address("free_seat", game, 1), {"version": now(game).version})
    assert "You are watching." in page_of(game, guest)
    host.post(address("replace_invite", game))
    assert guest.get(link(game)).status_code == 403
    host.post(address("start", game), {"seed": "mine"})
    assert (now(game).opponents, tables.whole_table(now(game)).seeds.player) == ("hard", "mine")


@pytest.mark.parametrize("seat", [1, WATCHER])
def test_nobody_else_can_do_what_the_host_does(seat):
    game = tables.sit(tables.open_table(people=3), "Bala")
    pages = [address(page, game) for page in ("add_computer", "replace_invite", "start")]
    client, form = browser(game, seat), {"version": game.version, "level": "easy"}
    for page in (*pages, address("free_seat", game, 1), f"/play/{game.id}/end/"):
        assert client.post(page, form).status_code == 403, page
    assert now(game).version == game.version


def test_the_waiting_room_follows_who_comes_until_the_cards_do():
    game = tables.open_table()
    host = browser(game, 0)
    stage = {"stage": host.get(f"/play/{game.id}/").context["following"]["stage"]}
    game = tables.sit(game, "Bala")
    assert "2 players are here" in host.get(address("refresh", game), stage).text
    assert host.get(address("refresh", tables.ready(game)), stage).status_code == 286


def test_a_seats_link_moves_it_to_another_device_once():
    game = tables.dealt_table()
    old, new, third = browser(game, 1), Client(), Client()
    take, key = address("take_seat", game), {"key": key_of(game, 1)}
    assert f"{take}#{key['key']}" in old.get(address("offer_seat", game)).text
    assert new.post(take, key, follow=True).context["view"].seat == 1
    assert old.get(f"/play/{game.id}/").context["view"].seat == WATCHER
    assert "This link has been used" in third.post(take, key).text


def test_a_browser_with_a_seat_cannot_take_a_second():
    game = tables.dealt_table()
    reply = browser(game, 0).post(address("take_seat", game), {"key": key_of(game, 1)})
    assert "already has another seat" in reply.text
    assert now(game).company == game.company


def test_leaving_frees_a_seat_before_the_deal_and_keeps_it_after():
    waiting, playing = tables.full_table(), tables.dealt_table("pool")
    browser(waiting, 1).post(address("leave", waiting))
    assert now(waiting).company.people == [0]
    phone = browser(playing, 1)
    phone.post(address("leave", playing))
    assert now(playing).company.away == [1]
    assert phone.post(address("back", playing)).status_code == 204
    assert now(playing).company.away == []


@pytest.mark.parametrize(("first", "second"), [("leave", "back"), ("back", "leave")])
def test_an_idempotency_key_that_was_used_for_something_else_is_no_server_error(first, second):
    game = tables.dealt_table("pool")
    game = tables.leave(game, 1) if first == "back" else game
    phone, form = browser(game, 1), {"idempotency_key": "once"}
    phone.raise_request_exception = False
    phone.post(address(first, game), form)
    assert phone.post(address(second, game), form).status_code < 500


@pytest.mark.parametrize("seat", [0, 1])
def test_deleting_a_shared_table_only_leaves_it(seat):
    game = tables.dealt_table("pool")
    phone = browser(game, seat)
    assert game.id in phone.get("/play/").text
    phone.post(f"/play/{game.id}/delete/", {"version": game.version})
    assert (now(game).company.away, game.id in phone.get("/play/").text) == ([seat], False)


def test_a_rematch_seats_the_browser_where_it_sat():
    game = tables.dealt_table()
    phone = browser(game, 1)
    assert phone.post(address("rematch", game)).url == f"/play/{game.id}/"
    room = phone.post(address("rematch", tables.end(game)), follow=True)
    assert room.context["game"].id == now(game).company.rematch
    seats = room.context["following"]["seats"]
    assert [(seat["is_own"], seat["is_away"]) for seat in seats] == [(False, True), (True, False)]


def test_the_rematchs_link_knows_whoever_sat_at_the_last_table():
    game = tables.end(tables.dealt_table())
    host, guest = browser(game, 0), browser(game, 1)
    link = host.post(address("rematch", game), follow=True).context["link"].address
    seats = guest.get(link, follow=True).context["following"]["seats"]
    assert [seat["is_own"] for seat in seats] == [False, True]


def test_a_rematch_has_room_again_for_those_who_missed_the_start():
    game = tables.sit(tables.open_table(people=4), "Bala")
    game = tables.end(tables.ready(friends.start(game, 0, Attempt(0), "seed"), 1))
    again = tables.sit(friends.rematch(game, 1), "Chitra")
    assert [seat.name for seat in again.company.seats] == ["Asha", "Bala", "Chitra", ""]
    assert len(again.standing.players) == 4


def test_a_guest_takes_over_a_waiting_room_only_after_three_quiet_minutes():
    game = tables.ready(tables.full_table(people=3), 1, 2)
    guest = browser(game, 1)
    assert "Take over" not in guest.get(f"/play/{game.id}/").text
    assert tables.refusal(tables.call(game, 1, "post", "host/")) == (400, "too_soon")
    Game.objects.update(updated=timezone.now() - timedelta(minutes=3))
    assert "Take over" in guest.get(f"/play/{game.id}/").text
    room = guest.post(address("take_over", game), follow=True)
    assert "Starting now leaves out Asha" in room.text
    guest.post(address("start", game))
    assert [seat.name for seat in now(game).company.seats] == ["Bala", "Chitra"]
    assert now(game).status == "playing"


def test_a_watcher_can_neither_leave_nor_signal_nor_call_a_rematch(client):
    game = tables.end(tables.dealt_table())
    for page in ("leave", "back", "gesture", "rematch"):
        assert client.post(address(page, game)).status_code == 403, page
    assert client.get(address("offer_seat", game)).status_code == 403


def test_a_solo_game_has_no_link_for_its_seat_and_no_page_for_a_stranger(client):
    game = make_game()
    assert browser(game, 0).get(address("offer_seat", game)).status_code == 403
    assert client.post(address("take_seat", game), {"key": game.key}).status_code == 404
