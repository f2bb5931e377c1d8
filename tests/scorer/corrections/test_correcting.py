import re
from html import unescape

import pytest
from django.test import Client

from checker.hands import parse_cards, parse_wild, resolve_rules
from scorer import reads
from scorer.ledger import actions
from scorer.ledger.entries import Result
from scorer.ledger.scores import Claim
from tests.scorer.factories import act, make_sheet, play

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


@pytest.fixture
def evening(client):
    return as_scorer(client, pool_evening())


@pytest.fixture
def points(client):
    return as_scorer(client, by_seat(make_sheet("points"), "won", 30, 10))


def test_both_ways_are_shown_with_their_totals_and_nothing_changes(client, evening):
    shown = words(client.get(review_of(client, evening, 2, p6_points=36)))
    assert "Sunil Before: 63 → After: 36" in shown
    for row in ("Raj 156 156 129", "Sunil 167 140 140", "Dev 181 181 154", "Pot 1,000 1,000 1,000"):
        assert row in shown
    assert latest(evening).version == evening.version


@pytest.mark.parametrize(
    ("choice", "expected"), [("keep", [140, 156, 181, 181]), ("recompute", [140, 129, 154, 154])]
)
def test_the_chosen_way_is_saved(client, evening, choice, expected):
    response = confirm(client, review_of(client, evening, 2, p6_points=36), on_conflict=choice)
    assert response.url == address("sheet", evening)
    assert [totals(evening)[name] for name in ("Sunil", "Raj", "Amit", "Dev")] == expected


@pytest.mark.parametrize("choice", ["", "both"])
def test_a_decision_is_never_made_for_the_table(client, evening, choice):
    response = confirm(client, review_of(client, evening, 2, p6_points=36), on_conflict=choice)
    assert "Choose one of the two ways" in words(response)
    assert latest(evening).version == evening.version


def test_a_cancelled_rejoin_shows_the_smaller_pot_first(client, evening):
    shown = words(client.get(review_of(client, evening, 1, p4_points=8)))
    assert "Amit’s rejoin would be cancelled." in shown
    assert "Pot 1,000 1,000 900" in shown


def test_a_plain_correction_has_one_way_and_counts_once(client, points):
    review = review_of(client, points, 1, p2_points="२५")
    page = client.get(review)
    assert "Asha would go from 40 to 35." in words(page)
    assert "on_conflict" not in page.text
    assert [client.post(review, fields(page)).status_code for _ in range(2)] == [302, 302]
    assert totals(points) == {"Asha": 35, "Bala": -25, "Chitra": -10}
    assert latest(points).version == points.version + 1


def test_a_hand_is_deleted_only_when_confirmed_and_a_second_tap_is_harmless(client, points):
    delete = address("delete_hand", points, 1)
    page = client.get(delete)
    assert "Bala would go from −30 to 0." in words(page)
    assert totals(points)["Bala"] == -30
    assert [client.post(delete, fields(page)).status_code for _ in range(2)] == [302, 302]
    assert totals(points)["Bala"] == 0
    assert "Hand 1 is not on this sheet" in words(client.get(delete))


def test_going_back_keeps_what_was_typed(client, points):
    page = client.get(review_of(client, points, 1, p2_points=25))
    back = unescape(re.search(r'href="([^"]+)">Back to', page.text)[1])
    assert fields(client.get(back))["p2-points"] == "25"


def test_a_stale_confirmation_shows_the_new_effects_and_keeps_what_was_typed(client, points):
    review = review_of(client, points, 1, p2_points=25)
    seen = fields(client.get(review))
    by_seat(points, 50, "won", 10)
    again = client.post(review, seen)
    assert again.status_code == 409
    assert "Bala would go from 30 to 35." in words(again)
    assert totals(points)["Bala"] == 30
    client.post(review, fields(again))
    assert totals(points)["Bala"] == 35


def test_an_impossible_count_returns_to_the_keypad_with_its_reason(client, points):
    response = client.get(review_of(client, points, 1, p2_points=81))
    assert response.status_code == 400
    assert "A count runs from 0 to 80" in words(response)
    assert fields(response)["p2-points"] == "81"


def test_an_unchanged_hand_offers_nothing_to_save(client, points):
    shown = words(client.get(review_of(client, points, 1)))
    assert "already reads like this" in shown
    assert "Save" not in shown


def test_a_hand_is_corrected_under_its_own_rules(client, points):
    act(points, actions.change_rules, resolve_rules(chosen={"first_drop": 10}))
    confirm(client, review_of(client, points, 1, p2_result="first_drop", p2_points=""))
    assert totals(points)["Bala"] == -20


def test_unchanged_cards_are_kept_and_not_counted_again(client):
    cards = parse_cards("AS 2S 3S 4H 5H 6H 9C 9D 9S KD QC 2D 4C")
    agreed = Claim(Result.LOST, 33, cards=cards)
    sheet = as_scorer(client, play(make_sheet(), parse_wild("7H"), p1="won", p2=agreed, p3=10))
    confirm(client, review_of(client, sheet, 1, p3_points=12))
    hand = reads.line_of_hand(latest(sheet), 1).event
    assert (hand.scores["p2"].points, hand.scores["p2"].cards, hand.wild) == (33, cards, "7H")
    assert hand.scores["p3"].points == 12


def test_a_viewer_can_neither_correct_nor_delete(client, points):
    review, viewer = review_of(client, points, 1, p2_points=25), Client()
    sent = fields(client.get(review))
    assert viewer.get(address("correct_hand", points, 1)).status_code == 403
    for target in (review, address("delete_hand", points, 1), address("undo_in_history", points)):
        assert viewer.post(target, sent).status_code == 403
    assert latest(points).version == points.version


@pytest.mark.parametrize("page", ["hand", "correct_hand", "review_correction", "delete_hand"])
def test_a_hand_that_was_never_played_is_not_found(client, points, page):
    assert client.get(address(page, points, 10**30)).status_code == 404
