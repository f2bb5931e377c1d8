import pytest

from checker.hands import parse_cards, parse_groups, parse_wild, resolve_rules
from scorer.ledger import actions
from scorer.ledger.entries import Result
from scorer.ledger.scores import Claim
from scorer.views.history import CHANGES_A_PAGE
from tests.scorer.factories import act, make_sheet, play, play_many

from .pages import (
    address,
    as_scorer,
    by_seat,
    confirm,
    fields,
    latest,
    pool_evening,
    review_of,
    totals,
    words,
)

pytestmark = pytest.mark.django_db

CARDS = parse_cards("AS 2S 3S 4H 5H 6H 9C 9D 9S KD QC 2D 4C")  # 26 loose


def page_of_hand(client, claim, *, later_rules=None):
    sheet = play(make_sheet(), parse_wild("7H"), p1="won", p2=claim, p3=10)
    if later_rules:
        act(sheet, actions.change_rules, resolve_rules(chosen=later_rules))
    return words(client.get(address("hand", sheet, 1)))


def test_anyone_sees_each_result_change_and_total(client):
    sheet = pool_evening()
    page = client.get(address("hand", sheet, 3))
    assert "Nani Drop +25 50 Raj Lost +80 Out 240" in words(page)
    assert "Correct hand" not in words(page)
    assert all(address("hand", sheet, neighbour) in page.text for neighbour in (2, 4))


def test_cards_are_counted_under_the_rules_of_their_hand(client):
    shown = page_of_hand(client, Claim(Result.LOST, cards=CARDS), later_rules={"round_to": 5})
    assert "Bala’s cards 26 points" in shown
    assert "The table wrote" not in shown


def test_the_stored_points_are_said_to_count_when_the_cards_differ(client):
    shown = page_of_hand(client, Claim(Result.LOST, 30, cards=CARDS))
    assert "The table wrote 30 for this hand, and that is what counts. 26 points" in shown


def test_a_show_is_drawn_with_its_verdict(client):
    groups = parse_groups("AS 2S 3S | 4H 5H 6H | 9C 9D 9S | KD QC 2D 4C")
    shown = page_of_hand(client, Claim(Result.WRONG_SHOW, groups=groups))
    assert "Bala’s cards WRONG SHOW It costs 80 points." in shown


def test_names_stay_text(client):
    sheet = as_scorer(client, by_seat(make_sheet("points", ["<b>Raj</b>", "नानी"]), 20, "won"))
    pages = [address("hand", sheet, 1), address("history", sheet), address("delete_hand", sheet, 1)]
    for page in map(client.get, pages):
        assert "&lt;b&gt;Raj&lt;/b&gt;" in page.text
        assert "<b>Raj" not in page.text


def test_history_shows_what_each_correction_replaced_and_marks_the_undone(client):
    sheet = as_scorer(client, by_seat(make_sheet(), "won", 30, 10))
    confirm(client, review_of(client, sheet, 1, p2_points=31))
    confirm(client, review_of(client, sheet, 1, p2_points=32))
    act(latest(sheet), actions.undo)
    confirm(client, review_of(client, sheet, 1, p2_points=33))
    page = client.get(address("history", sheet))
    shown = words(page)
    newest_first = ["31 → After: 33", "Undo: Hand 1", "Undone", "31 → After: 32", "30 → After: 31"]
    assert sorted(newest_first, key=shown.index) == newest_first
    assert page.text.count('class="undone"') == 1


def test_history_uses_the_names_of_the_time(client):
    sheet = act(act(make_sheet(), actions.rename, "p1", "Nani"), actions.undo)
    shown = words(client.get(address("history", by_seat(sheet, "won", 30, 10))))
    assert "Hand 1: Asha (won)" in shown
    assert "Undo: Asha was renamed Nani." in shown
    assert "Undo this" not in shown


def test_history_is_paged_newest_first(client):
    history = address("history", play_many(make_sheet("points"), CHANGES_A_PAGE + 1))
    newer, older = words(client.get(history)), words(client.get(history, {"page": 2}))
    assert newer.index("Hand 51:") < newer.index("Hand 2:")
    assert "Hand 1:" not in newer
    assert older.index("Hand 1:") < older.index("Sheet started")


def test_undo_takes_back_only_the_change_that_was_seen(client):
    sheet = as_scorer(client, by_seat(make_sheet(), "won", 30, 10))
    seen = fields(client.get(address("history", sheet)))
    by_seat(sheet, "won", 5, 5)
    stale = client.post(address("undo_in_history", sheet), seen)
    assert (stale.status_code, totals(sheet)["Bala"]) == (409, 35)
    for _ in range(2):
        client.post(address("undo_in_history", sheet), fields(stale))
    assert totals(sheet)["Bala"] == 30
