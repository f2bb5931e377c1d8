import pytest
from django.test import Client

from games import reads
from games.table.moves import DRAW_CLOSED, DROP
from tests.games import factories

from .test_result import dealt

pytestmark = pytest.mark.django_db


def send(client, game, text, hand=1):
    return client.post(f"/play/{game.id}/arrange/", {"hand": hand, "groups": text})


def in_two(game):
    cards = reads.view_of(game).cards
    return (cards[:1], cards[1:]), f"{cards[0]} | {' '.join(cards[1:])}"


def saved(game):
    return reads.arrangement_of(factories.stored(game))


def test_an_arrangement_is_saved_and_labelled_and_is_no_move(client):
    game = dealt(client)
    groups, text = in_two(game)
    reply = send(client, game, text).json()
    assert tuple(tuple(group["cards"]) for group in reply["groups"]) == groups == saved(game)
    assert reply["groups"][0]["kind"] == "loose"
    assert factories.stored(game).version == game.version


def test_an_arrangement_that_a_move_overtook_is_kept(client):
    game = dealt(client)
    groups, text = in_two(game)
    game = factories.play(game, DRAW_CLOSED)
    assert len(send(client, game, text).json()["groups"]) == 3
    assert saved(game) == (*groups, reads.view_of(game).cards[-1:])


def test_arranging_cannot_change_the_cards_held(client):
    game = dealt(client)
    reply = send(client, game, "PJ PJ PJ | AS AS AS").json()
    held = [card for group in reply["groups"] for card in group["cards"]]
    assert sorted(held) == sorted(reads.view_of(game).cards) == sorted(sum(saved(game), ()))


def test_a_save_for_a_hand_not_in_play_is_passed_over(client):
    game = dealt(client)
    before, (_, text) = saved(game), in_two(game)
    assert send(client, game, text, hand=2).status_code == 204
    assert saved(game) == before
    factories.play(game, DROP)
    assert send(client, game, text).status_code == 204


@pytest.mark.parametrize(
    ("text", "cause"), [("AS ZZ", "“ZZ”"), ("", "one hand"), ("AS " * 500, "one hand")]
)
def test_unreadable_groups_are_refused_with_the_cause(client, text, cause):
    game = dealt(client)
    before, response = saved(game), send(client, game, text)
    assert (response.status_code, saved(game)) == (400, before)
    assert cause in response.json()["error"]


def test_another_browser_cannot_arrange_or_see_the_cards(client):
    game = dealt(client)
    before = saved(game)
    assert send(Client(), game, in_two(game)[1]).status_code == 404
    assert saved(game) == before
