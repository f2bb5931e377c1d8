import pytest
from django.test import Client

from scorer.ledger import actions
from scorer.models import Sheet
from tests.scorer.api.conftest import CARDS
from tests.scorer.factories import act, make_sheet, play

from .phones import address, now, scorer_of

pytestmark = pytest.mark.django_db


def send(client, sheet, player, **parts):
    fields = {f"{player}-{part}": text for part, text in parts.items() if part != "wild"}
    fields |= {"player": player, "break": sheet.standing.break_id, "wild": parts.get("wild", "")}
    return client.post(address("send_count", sheet), fields).json()["problems"]


def test_a_viewer_says_once_who_they_are_also_for_the_next_sheet(client):
    sheet = make_sheet(players=["Asha", "नानी माँ"])
    assert "Which player are you?" in client.get(address("my_count", sheet)).text
    client.post(address("my_count", sheet), {"player": "p2"})
    act(sheet, actions.rename, "p2", "Nani")
    assert 'data-me="p2"' in client.get(address("my_count", sheet)).text
    assert (
        'data-me="p1"'
        in client.get(address("my_count", make_sheet(players=["नानी माँ", "Raj"]))).text
    )
    assert "Which player are you?" in client.get(address("my_count", make_sheet())).text


def test_a_count_survives_a_rename_but_is_never_taken_for_the_next_hand(client):
    sheet = make_sheet()
    renamed = act(sheet, actions.rename, "p1", "Nani")
    assert send(client, sheet, "p2", points="81") == {
        "p2": "A count runs from 0 to 80 at this table."
    }
    assert send(client, sheet, "p2", points="42") == {}
    assert "1 of 3 in" in client.get(address("sheet", sheet)).text
    play(renamed, p1="won", p2=42, p3=20)
    assert "moved on" in send(client, sheet, "p3", points="20")["hand"]
    assert now(sheet).proposals == {}


def test_two_winners_and_two_wild_cards_are_shown(client):
    sheet = make_sheet(players=4)

    def notice():
        return client.get(address("sent_counts", sheet)).json()["notice"]

    send(client, sheet, "p1", cards=CARDS, wild="7")
    send(client, sheet, "p2", cards=CARDS, wild="7C")
    send(client, sheet, "p3", result="won", wild="9")  # It has no cards, so it names no wild card.
    assert notice() == ""
    send(client, sheet, "p2", cards=CARDS, wild="8")
    send(client, sheet, "p4", result="won")
    assert (
        notice() == "Chitra and Dev each say that they won. "
        "The wild cards differ. Asha: Every 7 · Bala: Every 8."
    )


def test_only_the_scorers_play_again_leads_the_viewers_on():
    sheet = act(play(make_sheet("points"), p1="won", p2=20, p3=30), actions.finish)
    scorer, viewer = scorer_of(sheet), Client()
    again = {"format": "points", "name1": "Asha", "name2": "Raj", "after": sheet.id}
    viewer.post("/sheets/", again)
    assert now(sheet).next is None
    started = scorer.post("/sheets/", again | {"name": "Late one"}).url
    assert viewer.get(address("next", sheet)).url == started
    assert "data-follow-on" in viewer.get(address("sheet", sheet)).text
    form = scorer.get("/sheets/").text
    assert all(each in form for each in ('name="name2" value="Raj"', "Late one", "Winner: Asha"))
    assert Sheet.objects.count() == 3
