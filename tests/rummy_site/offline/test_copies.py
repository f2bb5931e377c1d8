import re

import pytest
from django.test import Client
from django.urls import reverse

from scorer import writes
from scorer.ledger import actions
from tests.scorer.factories import act, make_sheet, play
from tests.scorer.views.phones import address, now, scorer_of

pytestmark = pytest.mark.django_db


def copy_of(client, sheet):
    return client.get(reverse("offline:sheet_copy", args=[sheet.id]))


def stamps(client):
    return client.get(reverse("offline:sheet_copies")).json()["stamps"]


def test_a_copy_is_marked_in_both_languages_and_never_holds_the_key():
    sheet = play(make_sheet(), p1="won", p2=25, p3=40)
    reply = copy_of(scorer_of(sheet), sheet)
    copy = reply.json()
    assert sheet.key not in reply.text
    assert "no-store" in reply["Cache-Control"]
    assert "default-src 'self'" in copy["policy"]
    for language, words in {"en": "last known scores", "hi": "शीट अभी पहुँच से बाहर है"}.items():
        assert set(copy["pages"][language]) == {"sheet", "entry"}
        for page in copy["pages"][language].values():
            assert f'<html lang="{language}"' in page
            assert words in page
            assert page.count('datetime=""') == 1


def test_the_first_poll_from_a_copy_takes_its_mark_away(client):
    sheet = make_sheet()
    page = copy_of(client, sheet).json()["pages"]["en"]["sheet"]
    board = client.get(re.search(r'hx-get="([^"]+)"', page)[1])
    assert board.status_code == 200
    assert "last-known" not in board.text


def test_only_the_scorer_of_an_open_sheet_gets_the_entry_screen(client):
    sheet = make_sheet("points")
    assert set(copy_of(client, sheet).json()["pages"]["en"]) == {"sheet"}
    sheet = act(play(sheet, p1="won", p2=25, p3=40), actions.finish)
    assert set(copy_of(scorer_of(sheet), sheet).json()["pages"]["en"]) == {"sheet"}


def test_a_stamp_changes_with_the_sheet_and_with_the_scorer(client):
    sheet, _someone_elses = make_sheet(), make_sheet()
    client.get(address("sheet", sheet))
    watching = stamps(client)
    assert watching == {sheet.id: copy_of(client, sheet).json()["stamp"]}
    client.post(address("become_scorer", sheet), {"key": sheet.key})
    scoring = stamps(client)
    play(sheet, p1="won", p2=25, p3=40)
    assert len({each[sheet.id] for each in (watching, scoring, stamps(client))}) == 3
    writes.delete_sheet(now(sheet), now(sheet).version)
    assert stamps(client) == {}
    assert copy_of(client, sheet).status_code == 404


def test_what_needs_the_network_says_so_in_both_languages():
    pages = Client().get(reverse("offline:sheet_copies")).json()["pages"]
    assert set(pages["en"]) == set(pages["hi"]) == {"sheet", "page", "change", "game", "club"}
    assert all("needs the network" in page for page in pages["en"].values())
    assert all("नेटवर्क चाहिए" in page for page in pages["hi"].values())
