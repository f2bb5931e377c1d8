import re
from collections import Counter
from dataclasses import replace

import pytest

from games import reads
from games.models import Game
from games.table.moves import DRAW_CLOSED, DROP, Act, Move
from games.table.table import Table
from games.views.report import report_on, totals_after
from rummy_site.common.codec import as_json
from tests.games import factories

from .test_lobby import start

pytestmark = pytest.mark.django_db


def dealt(client, **fields):
    game = start(client, **fields)
    return factories.deal(game, factories.seed_for(game, lambda table: table.turn == 0))


def page_of(client, game, rest=""):
    return client.get(f"/play/{game.id}/{rest}").text


def words(page):
    return " ".join(re.sub(r"<[^>]+>", " ", page).split())


def cards_on(page):
    return re.findall(r'data-card="(\w+)"', page)


def show_wrongly(game):
    game = factories.play(game, DRAW_CLOSED)
    finish, *rest = reads.view_of(game).cards
    return factories.play(game, Move(Act.DECLARE, finish, (tuple(rest[:2]), tuple(rest[2:]))))


def test_the_commitment_is_shown_before_the_seed_is_asked_for(client):
    game = start(client)
    assert f'data-commitment="{game.commitment}"' in page_of(client, game)
    client.post(f"/play/{game.id}/deal/", {"version": game.version, "seed": "mine"})
    hand = reads.hand_result(factories.play_out(factories.stored(game)))
    assert (hand.commitment, hand.seeds.player) == (game.commitment, "mine")


def test_a_second_tab_deals_nothing(client):
    game = start(client)
    for seed in "ab":
        response = client.post(f"/play/{game.id}/deal/", {"version": game.version, "seed": seed})
        assert response.url == f"/play/{game.id}/"
    assert factories.stored(game).version == game.version + 1


def test_no_page_holds_the_seed_or_a_hidden_card_before_the_hand_ends(client):
    game = dealt(client, opponents=5)
    view = reads.view_of(game)
    pages = [page_of(client, game, rest) for rest in ("", "hands/1/", "hands/0/", "delete/")]
    for page in [*pages, client.get("/play/").text]:
        assert game.server_seed not in page
        assert set(cards_on(page)) <= {*view.cards, view.wild, view.open_card, *_decor(client)}
    assert client.get(f"/play/{game.id}/hands/1/").status_code == 404


def _decor(client):
    return cards_on(client.get("/nowhere/").text)


def test_a_hand_given_up_stays_hidden(client):
    game = dealt(client)
    page = client.post(f"/play/{game.id}/end/", {"version": game.version}, follow=True).text
    assert "The match ended with no winner" in page
    assert game.server_seed not in page
    assert cards_on(page) == []


def test_the_result_reveals_its_own_seed_and_never_the_next(client):
    playing = dealt(client)
    game = factories.play(playing, DROP)
    page = page_of(client, game)
    assert playing.server_seed in page
    assert game.server_seed not in page
    assert "Meera collects 20 points." in page
    assert "Meera +20 20 You −20 −20" in words(page)


def test_every_hand_is_face_up(client):
    game = factories.play_out(dealt(client, opponents=5))
    table = Table.after_all(*reads.finished_table(game, 1))
    panels = re.findall(r'data-seat="(\d)">(.*?)</section>', page_of(client, game), re.DOTALL)
    assert len(panels) == 6
    for seat, panel in panels:
        show = table.shows.get(int(seat))
        held = [*table.hands[int(seat)], *([show.card] if show else [])]
        assert Counter(cards_on(panel)) == Counter(held)


def test_a_wrong_show_is_shown_with_its_faults_and_the_drops_left(client):
    page = page_of(client, show_wrongly(dealt(client, format="pool")))
    assert "Wrong show · 80 points" in words(page)
    assert "data-fault" in page
    assert "Meera 5 drops left 0 0 You 1 drop left +80 80" in words(page)
    assert "End the match" not in page


def test_a_wrong_show_that_pays_everyone_names_each_collector(client):
    game = show_wrongly(dealt(client, opponents=2, wrong_show_pays="everyone"))
    told = "A wrong show ended the hand You made a wrong show. Meera collects 80 points."
    told += " Kabir collects 80 points."
    assert told in words(page_of(client, game))


def test_a_void_hand_says_why_and_moves_no_total(client):
    game = factories.play(dealt(client), DROP)
    hand = reads.hand_result(game)
    seats = tuple(replace(seat, result=None, points=0, change=0) for seat in hand.seats)
    void = replace(hand, void=True, winner=None, seats=seats)
    report = report_on(game, void)
    assert report.headline == "This hand is void"
    assert ["third time" in sentence for sentence in report.explanation] == [True]
    assert {total.change for total in totals_after(game, void)} == {"–"}


def test_an_earlier_hand_keeps_the_totals_of_its_time(client):
    game = factories.play_out(factories.deal(factories.play(dealt(client), DROP)))
    assert f"/play/{game.id}/hands/1/" in page_of(client, game)
    earlier = words(page_of(client, game, "hands/1/"))
    assert "Meera +20 20 You −20 −20" in earlier
    assert "Back to the game" in earlier
    assert "Next hand" not in earlier


def test_ending_a_points_match_names_its_leader(client):
    game = factories.play(dealt(client), DROP)
    assert client.post(f"/play/{game.id}/end/", {"version": 1}).status_code == 409
    page = client.post(f"/play/{game.id}/end/", {"version": game.version}, follow=True).text
    assert "Meera won the match" in page
    assert "Play again" in page
    assert "Next hand" not in page


def test_a_tie_after_the_last_deal_is_announced(client):
    game = start(client, format="deals", deals=2)
    for _ in range(2):
        game = factories.play_out(factories.deal(game))
    level = tuple(replace(player, total=160, out=False) for player in game.standing.players)
    tied = as_json(replace(game.standing, players=level))
    Game.objects.update(standing_json=tied, status="waiting")
    assert "You and Meera are tied on 160 chips" in page_of(client, factories.stored(game))
