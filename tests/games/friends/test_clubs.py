"""A club's table seats members by name, and its result joins the standings and no balance."""

import pytest
from django.test import Client

from games.friends import writes as friends
from games.models import WATCHER, Game
from games.table.moves import DROP
from scorer.clubs import standings
from scorer.clubs.evenings import Span
from scorer.clubs.models import Club
from tests.scorer.clubs import factories as clubs

from . import factories as tables
from .factories import browser, call, refusal, words

pytestmark = pytest.mark.django_db


@pytest.fixture
def club():
    return clubs.make_club(3)


def create(club, key, **fields):
    body = {"format": "points", "opponents": ["person", "person"], "name": "bala", **fields}
    address, headers = f"/api/v1/clubs/{club.id}/tables/", {"Authorization": f"Bearer {key}"}
    return Client().post(address, body, "application/json", headers=headers)


def online(club):
    figures = standings.figures(clubs.now(club), Span())
    return {each.member.name: (each.online, each.wins) for each in figures if each.online}


def test_members_are_seated_by_name_and_a_guest_is_left_out_of_the_result(club):
    clubs.play_game(club, "m3", "m1")
    owed, game = clubs.owed(club), Game.find(create(club, club.key).json()["id"])
    game = tables.sit(tables.sit(game, "Zoya"), " ASHA ")
    assert [seat.name for seat in game.company.seats] == ["Bala", "Zoya", "Asha"]
    game = tables.won_by(tables.ready(game), 2)
    assert online(club) == {}
    tables.end(game)
    assert online(club) == {"Asha": (1, 1), "Bala": (1, 0)}
    assert clubs.owed(club) == owed != {}
    assert len(clubs.now(club).roster.members) == 3


def test_a_member_has_one_seat(club):
    game = tables.open_table(club=club.id)
    body = {"invite": game.company.invite, "name": "asha"}
    assert refusal(call(game, WATCHER, "post", "seats/", body)) == (400, "same_name")


def test_a_table_needs_the_clubs_key_and_a_seat_for_a_friend(club):
    assert refusal(create(club, "wrong")) == (403, "wrong_key")
    assert refusal(create(club, club.key, opponents=["easy"])) == (400, "not_a_table_of_people")
    assert create(Club(), club.key).status_code == 404
    assert not Game.objects.exists()


def won_pool(club):
    return tables.play(
        tables.dealt_table("pool", out_at=50, club=club.id, rules={"first_drop": 50}), DROP
    )


def test_a_pool_that_is_played_out_is_entered_once_whatever_follows(club):
    game = won_pool(club)
    friends.rematch(tables.leave(game, 0, 1), 1)
    call(game, 0, "post", "key/")
    assert online(club) == {"Asha": (1, 0), "Bala": (1, 1)}


def test_a_rematch_counts_as_another_game(club):
    tables.won_by(tables.ready(friends.rematch(won_pool(club), 0), 0, 1), 0)
    assert online(club) == {"Asha": (2, 1), "Bala": (2, 1)}


@pytest.mark.parametrize("name", ["pool", "deals"])
def test_a_match_that_is_given_up_is_not_entered(club, name):
    game = tables.won_by(tables.dealt_table(name, club=club.id), 0)
    assert tables.end(game).standing.hands_played == 1
    assert not club.games.exists()


def test_points_that_end_before_any_hand_is_over_are_not_entered(club):
    tables.end(tables.dealt_table(club=club.id))
    assert not club.games.exists()


def test_a_match_still_ends_once_its_club_is_deleted(club):
    game = tables.won_by(tables.dealt_table(club=club.id), 1)
    club.delete()
    assert tables.end(game).winners == [1]


def test_only_the_scorer_opens_the_clubs_table_and_its_link_offers_the_other_members(club, client):
    address, form = f"/friends/club/{club.id}/", {"name": "Bala", "format": "points", "clock": 60}
    assert client.post(address, form).status_code == 403
    clubs.scorer_of(club).post(address, form)
    game = Game.objects.get()
    page = browser(game, WATCHER).get(f"/friends/{game.id}/join/{game.company.invite}/").text
    assert "Who are you? Asha Chitra I am a guest" in words(page.replace("<bdi>", " "))
    assert game.company.seats[0].member == "m2"
