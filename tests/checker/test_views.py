import html
import json
import re

import pytest

from checker.house_rules import rules_query
from tests.scorer.factories import make_opening

HAND = "5H 6H 7H 8H JS QS KS 2C 2D 2S 9C 9D 4S"
BAD_SET = "5H 6H 7H 8H | JS QS KS | 2C 2D 2S | 9C 9C 9D"
GOOD_SHOW = "5H 6H 7H 8H | JS QS KS | 2C 2D 2S | 9C 9S 9D"


@pytest.fixture
def visit(client):
    def visit(path="/check/", **query):
        reply = client.get(path, query)
        assert reply.status_code == 200
        return reply.text

    return visit


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


def headline(page):
    found = re.search(r"data-headline[^>]*>(.*?)</h2>", page, re.DOTALL)
    return found and words(found[1])


def problem(page):
    found = re.search(r'<div class="notice bad" role="alert">(.*?)</div>', page, re.DOTALL)
    return found and words(found[1])


def picker_data(page):
    return json.loads(re.search(r'<script type="application/json">(.*?)</script>', page)[1])


def test_empty_page_has_every_key_and_no_complaint(visit):
    page = visit()
    assert page.count("data-key=") == 53
    assert (headline(page), problem(page)) == (None, None)


@pytest.mark.parametrize("path", ["/check/", "/check/result/"])
def test_hand_in_the_address_is_counted_with_its_sum(visit, path):
    page = visit(path, cards=HAND, wild="3C")
    assert headline(page).startswith("22 points")
    terms = re.search(r"(\d) \+ (\d) \+ (\d) = 22", words(page)).groups()
    assert sorted(terms) == ["4", "9", "9"]


def test_missing_wild_is_asked_for_and_the_cards_are_kept(visit):
    page = visit(cards=HAND)
    assert headline(page) is None
    assert "Which card is wild?" in problem(page)
    assert picker_data(page)["state"]["groups"] == [HAND.split()]


@pytest.mark.parametrize(("wild", "points"), [("none", 22), ("4", 0), ("9D", 0), ("PJ", 22)])
def test_wild_may_be_none_a_rank_a_card_or_the_joker(visit, wild, points):
    page = visit(cards=HAND, wild=wild)
    assert headline(page).startswith(f"{points} points")
    assert picker_data(page)["state"]["wild"] == wild


@pytest.mark.parametrize(
    "query",
    [{"cards": GOOD_SHOW}, {"groups": GOOD_SHOW}, {"groups": GOOD_SHOW.split("|")}],
)
def test_bars_or_groups_make_it_a_show(visit, query):
    assert headline(visit(wild="3C", **query)).startswith("VALID")


def test_fault_is_pinned_to_its_group(visit):
    page = visit(cards=BAD_SET, wild="3C")
    assert headline(page) == "WRONG SHOW It costs 80 points."
    (faulty,) = re.findall(r'<li class="faulty">(.*?)</li>', page, re.DOTALL)
    assert sorted(re.findall(r'data-card="(\w+)"', faulty)) == ["9C", "9C", "9D"]
    assert "data-fault" in faulty
    assert "would have cost 27 points" in words(page)


def test_badly_grouped_show_is_given_the_grouping_that_wins(visit):
    page = visit(cards="5H 6H 7H | 8H JS QS KS | 2C 2D 2S | 9C 9S 9D", wild="3C")
    assert headline(page).startswith("WRONG SHOW")
    assert "they would have won" in page


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"cards": "5H 6X", "wild": "3C"}, "6X"),
        ({"cards": HAND, "wild": "banana"}, "banana"),
        ({"cards": "5H 6H", "wild": "3C"}, "13"),
        ({"cards": HAND.replace("9D 4S", "9C 9C"), "wild": "3C"}, "clubs"),
        ({"cards": GOOD_SHOW, "wild": "3C", "finish": "4S 5S"}, "one card"),
        ({"cards": HAND, "wild": "3C", "rules": "nonsense"}, "nonsense"),
        ({"cards": "5H " * 700, "wild": "3C"}, "2000"),
    ],
)
def test_bad_input_names_its_cause_and_stays_in_the_form(visit, query, cause):
    page = visit(**query)
    assert headline(page) is None
    assert cause in problem(page)
    assert f"{query['cards']}</textarea>" in page


def test_typed_markup_stays_text(visit):
    assert "<img src=x" not in visit(cards="<img src=x>", wild="<img src=x>", mode="<img src=x>")


def test_draft_keeps_its_open_group_without_complaint(visit):
    page = visit(mode="show", wild="3C", cards="5H 6H 7H |", draft=1)
    state = picker_data(page)["state"]
    assert problem(page) is None
    assert (state["groups"], state["active"]) == ([["5H", "6H", "7H"], []], 1)


def test_picker_takes_its_limits_from_the_rules(visit):
    table = picker_data(visit(rules="standard", decks=1))["table"]
    assert set(table["copies"].values()) == {1}
    assert table["jokers"]["PJ"] == ["AC", "AD", "AH", "AS", "PJ"]


def test_link_reproduces_the_result_with_its_rules(visit, client):
    page = visit(cards=BAD_SET, wild="3C", finish="4S", rules="strict", wrong_show=55)
    link = html.unescape(re.search(r'data-link href="([^"]+)"', page)[1])
    client.cookies.clear()
    again = client.get(link).text
    assert headline(again) == "WRONG SHOW It costs 55 points."
    assert picker_data(again)["state"] == picker_data(page)["state"]


def test_a_hand_with_bars_is_counted_on_the_count_tab(visit):
    page = visit(cards=BAD_SET, wild="3C", mode="count")
    assert headline(page).startswith("27 points")
    link = html.unescape(re.search(r'data-link href="([^"]+)"', page)[1])
    assert "%7C" not in link


def test_a_remark_is_no_fourteenth_card_and_what_was_read_is_shown(visit):
    page = visit(cards=f"{HAND.removesuffix(' 4S')} 4♠ (joker)", wild="4")
    assert headline(page) == "0 points These cards make a valid show."
    assert "Read from the text: 13 cards" in words(page)
    assert "data-doubt" not in page
    assert "calls 4 of spades a joker" in words(visit(cards=f"{HAND} (joker)", wild="3C"))


@pytest.mark.parametrize("query", [{"cards": HAND}, {"cards": BAD_SET, "ungrouped": 1}])
def test_a_show_that_is_not_grouped_is_asked_for_its_groups(visit, query):
    page = visit(mode="show", wild="3C", **query)
    assert (headline(page), "Put | between the groups" in problem(page)) == (None, True)


def test_a_joker_finish_is_not_blamed_on_the_grouping(visit):
    page = visit(cards=GOOD_SHOW, wild="3C", finish="PJ", rules="strict")
    assert "but not with a joker as the finish card" in page
    assert "would have won" not in page
    assert 'class="grouping"' not in page


@pytest.mark.parametrize(
    ("terms", "name"),
    [
        ({"format": "pool", "out_at": 201}, "Standard (201 pool)"),
        ({"format": "pool", "out_at": 61}, "Standard (61 pool)"),
        ({"format": "deals"}, "Standard (no drops)"),
    ],
)
def test_a_formats_usual_prices_are_not_called_changes(client, terms, name):
    rules = make_opening(**terms).rules
    page = words(client.get(f"/check/?wild=3C&cards={HAND}&{rules_query(rules)}").text)
    assert f"House rules {name} rules Link" in page
    assert f"House rules {name} Start from" in page


def test_text_that_is_read_as_one_card_more_says_so_above_the_count(visit):
    assert "The text was read as 14 cards" in visit(cards=f"{HAND} joker", wild="3C")
    assert "The text was read as" not in visit(cards=f"{HAND} PJ", wild="3C")


@pytest.mark.parametrize(
    ("mode", "photo", "is_answered"),
    [("count", "cards", False), ("count", "groups", True), ("show", "groups", False)],
)
def test_what_a_photo_gave_is_not_answered_until_it_is_confirmed(visit, mode, photo, is_answered):
    cards = "5H 6H 7H 8H | JS QS KS | 2C 2D 2S | 9C 9D 4S"
    page = visit(mode=mode, wild="3C", cards=cards, photo=photo, draft=1)
    assert bool(headline(page)) is is_answered
