import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checker.hands import PRESETS, Rules, best_grouping
from games.lab.audit.count import losers_points
from games.lab.audit.reading import Reader
from tests.checker.hands.long_hands import long_hand
from tests.checker.hands.strategies import hard_hands, house_rules

TEN, TWENTY_ONE = PRESETS["ten"].as_dict(), PRESETS["twenty_one"].as_dict()
TRIPLETS = "2S 2S 2S 5H 5H 5H JD JD JD KH QC KS 2D 3C 7H 6S 7D 8S AH 4C 6D"


def reader(cut, **named):
    return Reader(cut, SimpleNamespace(**Rules().as_dict() | named))


def test_the_stored_hands_get_their_counts():
    path = Path(__file__).parents[3] / "cases" / "counted_hands.json"
    for case in json.loads(path.read_text())["hands"]:
        assert losers_points(tuple(case["cards"].split()), reader(case["wild"])) == case["points"]


@settings(max_examples=300)
@given(st.data(), house_rules(), st.booleans())
def test_the_auditor_and_the_engine_agree_under_any_house_rules(data, rules, had_turn):
    cards, cut = data.draw(hard_hands(rules))
    expected = best_grouping(cards, cut, rules, had_turn=had_turn).points
    assert losers_points(tuple(cards), Reader(cut, rules), had_turn=had_turn) == expected


def test_the_auditor_and_the_engine_agree_on_21_cards():
    for cards, cut, rules, had_turn in map(long_hand, range(40)):
        expected = best_grouping(cards, cut, rules, had_turn=had_turn).points
        assert losers_points(tuple(cards), Reader(cut, rules), had_turn=had_turn) == expected


@pytest.mark.parametrize("tunnelas", [True, False])
def test_three_tunnelas_are_a_show_only_where_tunnelas_are_played(tunnelas):
    table, cards = reader("9C", **TWENTY_ONE | {"tunnelas": tunnelas}), tuple(TRIPLETS.split())
    assert table.could_show_specially(cards) == tunnelas
    assert table.is_valid_show([cards[:3], cards[3:6], cards[6:9], cards[9:]], "QH") == tunnelas


@pytest.mark.parametrize(
    ("rules", "cards", "points"),
    [
        (TEN, "2S 3S 4S KH KD KC 5H 5D 5C 7H", 7),
        (TWENTY_ONE, "2S 3S 4S 5H 6H 7H JD JD JD KH KD KS 2D 3D PJ 6S 7S 8C AH 4C 6D", 20),
        (TWENTY_ONE, "2S 3S 4S 5H 6H 7H JD JD JC KH KD KS 2D 3D PJ 6S 7S 8C AH 4C 6D", 98),
        (TWENTY_ONE, TRIPLETS, 0),
        (TWENTY_ONE, "2S 2S 5H 5H JD JD KH KH QC QC 3C 3C 7D 7D 8S 8S AH 4D 6C KS 10H", 0),
        (TWENTY_ONE, "2S 2S 5H 5H JD JD KH KH QC QC 3C 3C 7D 2D 8S 5S AH 4D 6C KS 10H", 2),
        (TWENTY_ONE, "9S 9H 9D 9C 8C 10C PJ PJ QC KD 3C 3H 7D 2D 2S 5S AH 4D 6C KS 5H", 0),
    ],
)
def test_other_hand_sizes_are_counted(rules, cards, points):
    assert losers_points(tuple(cards.split()), reader("9C", **rules)) == points


@pytest.mark.parametrize(
    ("cut", "jokers"), [("KH", "KS KC AH"), ("5S", "5H 5D 6S"), ("PJ", "AS AH AD AC 2S")]
)
def test_opposite_colour_and_upper_jokers(cut, jokers):
    found = reader(cut, wild_cards="opposite_colour", wild_neighbours="upper").jokers
    assert found - {"PJ", "*"} == set(jokers.split())


@pytest.mark.parametrize(
    ("kind", "cards", "value"),
    [
        ("marriage", "10C 10C", 30),
        ("marriage", "10C 8C", 20),
        ("marriage", "10C 10C 8C", 40),
        ("marriage", "9C 9C 8C 8C", 60),
        ("marriage", "8C 9C 10C", 100),
        ("paplu", "10C 10C 9C", 25),
        ("none", "10C", 0),
    ],
)
def test_value_cards_collect_the_published_sums(kind, cards, value):
    assert reader("9C", value_cards=kind).value(tuple(cards.split())) == value
