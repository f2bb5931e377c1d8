from django.urls import reverse

from tests.games.factories import dealt_game
from tests.games.views.tables import own


def test_hint_is_only_for_the_player_and_for_the_table_as_it_stands(client, db):
    game = dealt_game()
    url = reverse("games:hint", args=[game.id])
    assert client.get(url, {"version": game.version}).status_code == 404
    client.cookies.load(own(game))
    assert client.get(url, {"version": game.version}).json()["outcome"] == "hint"
    assert client.get(url, {"version": game.version - 1}).json() == {"outcome": "stale"}
