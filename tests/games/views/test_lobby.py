import pytest
from django.test import Client

from games.models import Game
from tests.games import factories

pytestmark = pytest.mark.django_db


def start(client, **fields):
    response = client.post("/play/", fields)
    assert response.status_code == 302
    return Game.find(response.url.split("/")[2])


def test_a_first_game_is_points_against_one_medium_player(client):
    game = start(client)
    assert (game.opponents, game.standing.terms.format) == ("medium", "points")
    assert game.status == "waiting"


def test_the_table_is_as_chosen_and_is_offered_next_time(client):
    levels = {"level1": "easy", "level2": "hard", "level3": "medium"}
    for game in (start(client, opponents=2, format="pool", out_at=201, **levels), start(client)):
        assert game.opponents == "easy hard"
        assert (game.standing.terms.out_at, game.standing.rules.first_drop) == (201, 25)


@pytest.mark.parametrize(
    ("fields", "label"),
    [
        ({"opponents": 6}, "How many opponents?"),
        ({"level1": "<b>"}, "Meera"),
        ({"format": "pool", "out_at": "\0"}, "Out at"),
    ],
)
def test_a_choice_that_was_not_offered_is_named(client, fields, label):
    assert f"offered for “{label}”" in client.post("/play/", fields).text
    assert not Game.objects.exists()


def test_too_few_cards_for_the_table_is_explained(client):
    assert "errorlist" in client.post("/play/", {"opponents": 5, "decks": 1}).text
    assert not Game.objects.exists()


def test_a_double_tap_makes_one_game_and_a_changed_form_another(client):
    key = "k" * 40
    first = start(client, idempotency_key=key)
    assert start(client, idempotency_key=key).id == first.id
    assert start(client, idempotency_key=key, opponents=3).id != first.id


def test_playing_again_keeps_the_table_and_its_rules(client):
    game = start(client, opponents=3, format="deals", deals=6, rules="strict", full_count=100)
    other = Game.find(client.post(f"/play/{game.id}/again/").url.split("/")[2])
    assert other.id != game.id
    assert (other.opponents, other.standing) == (game.opponents, game.standing)


def test_a_finished_games_form_can_start_the_same_table_where_the_game_is_unknown(client):
    table = {"opponents": 2, "level1": "easy", "level2": "hard"}
    game = start(client, rules="strict", full_count=100, **table)
    ended = factories.play_out(factories.deal(factories.stored(game)))
    client.post(f"/play/{game.id}/end/", {"version": ended.version})
    form = client.get(f"/play/{game.id}/").context["same_table"]
    other = start(Client(), **form)
    assert (other.opponents, other.standing) == (game.opponents, game.standing)


def test_another_browser_can_neither_open_nor_change_a_game(client):
    game = factories.play_out(factories.deal(start(client)))
    stranger = Client()
    start(stranger)
    for page in ("", "hands/1/", "delete/"):
        assert client.get(f"/play/{game.id}/{page}").status_code == 200
        assert stranger.get(f"/play/{game.id}/{page}").status_code == 404
    for action in ("deal", "end", "again", "delete"):
        response = stranger.post(f"/play/{game.id}/{action}/", {"version": game.version})
        assert response.status_code == 404
    assert factories.stored(game).version == game.version
    assert game.id not in stranger.get("/play/").text


def test_home_offers_to_resume_until_the_match_ends_and_shows_the_record(client):
    assert "Your record" not in client.get("/").text
    game = factories.play_out(factories.deal(start(client)))
    home = client.get("/").text
    assert f"/play/{game.id}/" in home
    assert f"<strong data-tally>{game.standing.players[0].wins} / 1</strong>" in home
    client.post(f"/play/{game.id}/end/", {"version": game.version})
    assert game.id not in client.get("/").text
    assert game.id in client.get("/play/").text


def test_a_game_is_deleted_only_as_it_was_last_seen(client):
    game = start(client)
    assert client.post(f"/play/{game.id}/delete/", {"version": 0}).status_code == 409
    assert client.post(f"/play/{game.id}/delete/", {"version": game.version}).url == "/play/"
    assert not Game.objects.exists()
