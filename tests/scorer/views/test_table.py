import pytest

from scorer.models import Sheet
from tests.scorer.factories import make_sheet, play

from .phones import address, now, scorer_of, send

pytestmark = pytest.mark.django_db


def test_players_arrive_are_renamed_leave_and_change_seats():
    sheet = play(make_sheet(), p1="won", p2=30, p3=10)
    scorer = scorer_of(sheet)
    send(scorer, "table", now(sheet), change="arrive", name="Dev")
    send(scorer, "table", now(sheet), change="rename", player="p1", name="नानी")
    send(scorer, "table", now(sheet), change="leave", player="p2")
    send(scorer, "table", now(sheet), change="reseat", order=["p4", "p3", "p1"], dealer="p4")
    standing = now(sheet).standing
    assert [(p.name, p.total) for p in standing.still_in] == [
        ("Dev", 31),
        ("Chitra", 10),
        ("नानी", 0),
    ]
    assert standing.dealer == "p4"


def test_a_rule_change_keeps_the_formats_prices_and_earlier_hands():
    sheet = play(make_sheet(out_at=201), p1="won", p2="first_drop", p3=10)
    send(scorer_of(sheet), "table", sheet, change="rules", rules="standard", first_drop="10")
    standing = now(sheet).standing
    assert (standing.rules.first_drop, standing.rules.middle_drop) == (10, 50)
    assert standing.player("p2").total == 25


@pytest.mark.parametrize(
    ("fields", "kept"),
    [
        ({"change": "arrive", "name": "ASHA"}, "ASHA"),
        ({"change": "arrive", "name": "Dev", "version": "0"}, "Dev"),
        ({"change": "rename", "player": "p2", "name": "x" * 41}, "x" * 41),
        ({"change": "rules", "first_drop": "lots"}, "lots"),
        ({"change": "rules", "first_drop": "17", "version": "junk"}, "17"),
        ({"change": "delete", "version": "0"}, "delete"),
        ({"change": "shuffle"}, "Asha"),
    ],
)
def test_a_refused_change_says_why_and_keeps_what_was_typed(fields, kept):
    sheet = make_sheet()
    text = send(scorer_of(sheet), "table", sheet, **fields).text
    assert 'id="problem"' in text
    assert f'value="{kept}"' in text
    assert now(sheet).version == sheet.version


def test_a_deleted_sheet_is_gone_for_its_viewers(client):
    sheet = make_sheet()
    assert send(scorer_of(sheet), "table", sheet, change="delete").url == "/sheets/"
    assert not Sheet.objects.exists()
    assert client.get(address("sheet", sheet)).status_code == 404
    assert client.get(address("poll", sheet)).status_code == 286
