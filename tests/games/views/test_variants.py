import pytest

from checker.hands import value_points
from games import reads
from games.bots.player import declaration, discards_of
from games.models import Game
from games.table.moves import DRAW_CLOSED, DROP
from games.views.report import report_on
from tests.games import factories

from .tables import own, page_url
from .test_result import show_wrongly, words

pytestmark = pytest.mark.django_db


def test_the_lobby_says_why_a_table_is_too_large(client):
    page = client.post("/play/", {"opponents": 5, "rules": "twenty_one", "decks": 2})
    assert "too few cards to deal to 6 players" in page.text
    assert not Game.objects.exists()


def first_draw_wins(table):
    view = table.after(DRAW_CLOSED).seen_by(1)
    return declaration(view, discards_of(view))


@pytest.mark.parametrize(
    ("plan", "told"),
    [
        ("drop", "Meera dropped. Nobody else was left in the hand."),
        ("declare", "Meera declared at once."),
    ],
)
def test_a_hand_that_ends_before_the_first_turn_says_why(monkeypatch, plan, told):
    def choose(_bot, view, _standing):
        if plan == "drop":
            return DROP
        return declaration(view, discards_of(view)) if view.must_throw else DRAW_CLOSED

    monkeypatch.setattr("games.bots.player.Bot.choose", choose)
    game = factories.make_game(preset="ten")
    seed = factories.seed_for(game, lambda table: table.turn == 1 and first_draw_wins(table))
    game = factories.deal(game, seed)
    explanation = report_on(game, reads.hand_result(game)).explanation
    assert explanation[0] == f"The hand ended before your first turn. {told}"


def test_value_cards_have_their_own_column_and_line(client):
    def only_theirs_pay(table):
        held = table.after(DRAW_CLOSED).hands.values()
        return [value_points(cards, table.wild, table.rules) for cards in held] == [0, 10]

    game = show_wrongly(factories.dealt_game(preset="home", wanted=only_theirs_pay))
    client.cookies.load(own(game))
    page = words(client.get(page_url(game)).text)
    assert "This hand Value cards Total Meera +80 +10 90 You −80 −10 −90" in page
    assert "Meera collects 80 points. Value cards are paid on top of that." in page
    assert page.count("Value cards: 10 from each player who did not drop.") == 1
