import pytest

from tests.checker.test_views import HAND, headline, words
from tests.checker.variants import (
    EIGHT_DUBLEES,
    EIGHT_JOKERS,
    SEVEN_DUBLEES,
    THREE_TUNNELAS,
    ungrouped,
)


@pytest.fixture
def result(client):
    def result(cards, rules="twenty_one", wild="9C", **query):
        query |= {"cards": cards, "rules": rules, "wild": wild}
        return client.get("/check/result/", query).text

    return result


@pytest.mark.parametrize("lay", [str, ungrouped])
@pytest.mark.parametrize(
    ("show", "name", "label"),
    [
        (EIGHT_DUBLEES, "Eight dublees", ">Dublee<"),
        (THREE_TUNNELAS, "Three tunnelas", ">Tunnela<"),
        (EIGHT_JOKERS, "Eight jokers", ">Jokers<"),
    ],
)
def test_special_show_is_named_and_other_cards_carry_no_fault(result, lay, show, name, label):
    page = result(lay(show))
    assert name in headline(page)
    assert label in page
    assert ">Other cards<" in page
    assert "the other cards don’t count" in page
    assert "Not valid" not in page


def test_dublee_limit_is_explained(result):
    page = result(ungrouped(SEVEN_DUBLEES))
    assert headline(page).startswith("2 points")
    assert "a hand pays 2 instead of 120" in page


def test_value_cards_have_their_own_line_only_where_they_are_played(result):
    paplus = HAND.replace("9C 9D", "10C 10C")
    assert "Value cards +25" in words(result(paplus, "home"))
    assert "no value cards" in result(HAND, "home")
    assert "data-value" not in result(paplus, "standard")


def test_ten_cards_need_only_their_pure_sequence(result):
    page = result("5H 6H 7H 2C 2D 2S KS 4D 3C QH", "ten")
    assert headline(page).startswith("27 points")
    assert "There is a pure sequence, so only the loose cards count." in page


def test_bare_rank_is_refused_beside_the_wild_field(client):
    reply = client.get("/check/", {"cards": HAND, "wild": "9", "rules": "home"})
    assert "such as 9H" in reply.context["hand"].errors["wild"][0]


def test_unplayable_rules_are_refused_and_the_picker_keeps_its_size(client):
    page = client.get("/check/", {"rules": "twenty_one", "wild_neighbours": "upper"}).text
    assert "all three must be jokers" in page
    assert '"handSize": 21' in page
