"""A game against the computer may have a name and a clock, and is otherwise as it was."""

import pytest

from games.models import WATCHER, Game, HandRow
from games.table.moves import DROP
from tests.games import factories as games
from tests.games.api.conftest import GAMES, column

from .factories import browser, call, refusal, send_move, steps, time_out

pytestmark = pytest.mark.django_db


@pytest.fixture
def timed(client):
    body = {"format": "pool", "opponents": ["easy"], "name": "Asha", "clock": 5}
    game = Game.find(client.post(GAMES, body, "application/json").json()["id"])
    return games.deal(game, games.seed_for(game, lambda table: table.turn == 0))


def test_a_named_game_keeps_its_hints_and_stays_private(timed):
    read = call(timed, 0, "get").json()
    assert (column(read, "name"), "invite" in read) == (["Asha", "Meera"], False)
    assert call(timed, 0, "get", "hint/").status_code == 200
    assert call(timed, WATCHER, "get", "watch/").status_code == 404
    assert browser(timed, WATCHER).get(f"/play/{timed.id}/").status_code == 404


def test_three_deadlines_drop_the_person_and_no_computer_takes_the_seat(timed):
    game = time_out(time_out(time_out(timed)))
    read = call(game, 0, "get").json()
    assert [act for seat, act in steps(game) if seat == 0] == ["miss"] * 3
    assert column(read["last_result"], "result") == ["middle_drop", "won"]
    assert (read["deadline"], read["legal"], any(column(read, "away"))) == (None, ["deal"], False)


def test_its_deal_still_checks_the_version():
    game = games.make_game()
    assert refusal(send_move(game, 0, "deal", version=game.version + 1)) == (409, "stale_version")


def test_a_reply_has_the_values_that_programs_were_written_for():
    """The kept sites in tests/compatibility hold every other field, but leave the names out."""
    game = games.play(games.dealt_game("pool"), DROP)
    read = call(game, 0, "get").json()
    released = ("name", "level", "total", "out", "state", "drops_left")
    assert [[seat[name] for name in released] for seat in read["seats"]] == [
        ["You", None, 20, False, "waiting", 4],
        ["Meera", "easy", 0, False, "waiting", 5],
    ]
    assert (read["version"], read["legal"], read["hand"], read["deadline"]) == (
        3,
        ["deal"],
        None,
        None,
    )
    assert (
        read["last_result"]["shuffle"]["player_seed"] == HandRow.find(game.id, 1).dealt.seeds.player
    )
    assert refusal(call(game, 0, "get", "hint/")) == (400, "deal_first")
