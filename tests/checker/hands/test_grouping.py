import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checker.hands import (
    PRESETS,
    ErrorCode,
    HandError,
    Reason,
    best_grouping,
    parse_cards,
    parse_wild,
    resolve_rules,
)

from . import exhaustive
from .layouts import assert_layout_is_true
from .strategies import hard_hands, house_rules

CASES = Path(__file__).parents[2] / "cases"
WORKED = json.loads((CASES / "worked_hands.json").read_text())["losing_hands"]
COUNTED = json.loads((CASES / "counted_hands.json").read_text())["hands"]
STANDARD = PRESETS["standard"]
SMALL_PRESETS = st.sampled_from([rules for rules in PRESETS.values() if rules.hand_size <= 13])


def count(text, wild, had_turn=True, **chosen):
    rules = resolve_rules(chosen=chosen)
    return best_grouping(parse_cards(text), parse_wild(wild), rules, had_turn=had_turn)


def shown(grouping):
    return [(group.kind, " ".join(group.cards), group.counted) for group in grouping.groups]


def assert_matches_exhaustive_search(cards, wild, rules, had_turn=True):
    whole = len(cards) == rules.hand_size
    slow = exhaustive.count if whole else exhaustive.count_after_best_discard
    best = best_grouping(cards, wild, rules, had_turn=had_turn)
    assert (best.points, best.raw_points, best.declarable) == slow(cards, wild, rules, had_turn)
    assert_layout_is_true(best, cards, wild, rules)


@pytest.mark.parametrize("case", WORKED, ids=lambda case: case["cards"])
def test_published_hands_count_as_published(case):
    best = count(case["cards"], case["wild"])
    assert (best.points, best.raw_points) == (case["points"], case["raw_points"])


def test_every_counted_hand_matches():
    assert len(COUNTED) == 420
    assert [
        case for case in COUNTED if count(case["cards"], case["wild"]).points != case["points"]
    ] == []


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.data(), SMALL_PRESETS | house_rules(), st.booleans())
def test_best_grouping_matches_exhaustive_search(data, rules, had_turn):
    assert_matches_exhaustive_search(*data.draw(hard_hands(rules)), rules, had_turn)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.data(), SMALL_PRESETS | house_rules())
def test_best_discard_matches_exhaustive_search(data, rules):
    assert_matches_exhaustive_search(*data.draw(hard_hands(rules, extra=1)), rules)


@pytest.mark.parametrize(
    ("preset", "chosen", "text", "wild", "points"),
    [
        ("standard", {"sequences_needed": 3}, "4H 5H 6H 4H 5H 6H 2S 5S 8S 2D 7D 3C 7C", "K", 34),
        (
            "twenty_one",
            {},
            "10D JD QD 10D JD QD KH 3C 7D KS 8H 8D QS 3H KS 5S 7H QS JH 5C KC",
            "PJ",
            96,
        ),
    ],
)
def test_both_copies_of_a_run_are_safe_short_of_the_sequences(preset, chosen, text, wild, points):
    best = best_grouping(parse_cards(text), parse_wild(wild), resolve_rules(preset, chosen))
    assert best.points == points


@pytest.mark.parametrize(
    ("text", "wild", "points"),
    [
        ("4H 5H 6H 7H 7H KS KD KC QS QD QC 2C 9D", "7", 11),
        ("JD QD KD AD AD 8S 8H 8C 6S 6H 6C 2C 4H", "A", 6),
    ],
)
def test_twin_jokers_make_a_run_impure_where_either_alone_leaves_it_pure(text, wild, points):
    rules = resolve_rules(chosen={"without_pure": "melds_safe", "pure_needed": 2})
    cards, wild = parse_cards(text), parse_wild(wild)
    assert best_grouping(cards, wild, rules).points == points
    assert_matches_exhaustive_search(cards, wild, rules)


def test_a_long_run_is_shown_whole_unless_its_halves_are_needed():
    assert shown(count("2H 3H 4H 5H 6H 7H 9S 10S JS KC KD QD 2C", "A"))[:2] == [
        ("pure", "9S 10S JS", False),
        ("pure", "2H 3H 4H 5H 6H 7H", False),
    ]
    assert shown(count("2H 3H 4H 5H 6H 7H 9S 9D 9C KC KD QD 2C", "A")) == [
        ("pure", "2H 3H 4H", False),
        ("pure", "5H 6H 7H", False),
        ("set", "9S 9D 9C", False),
    ]


def test_a_joker_is_shown_where_it_stands_in():
    groups = shown(count("2H 3H 4H QS AS PJ 9S 9D 9C KC 7D 5D 2C", "8"))
    assert ("impure", "QS PJ AS", False) in groups


def test_melds_that_protect_nothing_are_shown_as_counted():
    best = count("3S 4S 5S 8H 8C 8D QH KH 4C 6D 2C 2H 5D", "9C")
    assert shown(best) == [("pure", "3S 4S 5S", False), ("set", "8H 8D 8C", True)]


def test_a_spare_joker_joins_a_meld():
    best = count("2H 3H 4H 5S 6S 7S 9S 9D 9C JC QC KC PJ", "A")
    assert best.declarable
    assert best.loose == ()


def test_a_joker_with_no_place_costs_nothing_but_spoils_the_declaration():
    hand = "2H 3H 4H 5H 6S 7S 8S 9S KS KH KD KC PJ"
    best = count(hand, "10", pure_needed=2, sequences_needed=2, joker_only_groups=False)
    assert (best.points, best.declarable, best.loose) == (0, False, ("PJ",))


def test_adjustments_apply_in_order_and_are_reported():
    hand = "10S JS 9D KH KC KS QD QC PJ AH 8C 6D 5S"
    best = count(hand, "9C", had_turn=False, round_to=5, deal_show=True)
    assert [(step.reason, step.after) for step in best.adjustments] == [
        (Reason.ROUNDED, 100),
        (Reason.CAPPED, 80),
        (Reason.DEAL_SHOW, 40),
    ]


def test_rounding_never_reaches_zero():
    assert count("3H 4H 5H 5S 6S 7S 9S 9D 9C JC QC KC 2D", "A", round_to=5).points == 5


@pytest.mark.parametrize(
    ("hand", "code"),
    [
        ("2H 3H 4H", ErrorCode.WRONG_CARD_COUNT),
        ("2H 2H 2H 5S 6S 7S 9S 9D 9C JC QC KC 2D", ErrorCode.TOO_MANY_COPIES),
        ("PJ PJ PJ 5S 6S 7S 9S 9D 9C JC QC KC 2D", ErrorCode.TOO_MANY_COPIES),
    ],
)
def test_an_impossible_hand_is_refused(hand, code):
    with pytest.raises(HandError) as refusal:
        count(hand, "A")
    assert refusal.value.code is code


def test_a_printed_joker_is_refused_where_the_decks_have_none():
    cards = parse_cards("PJ 3H 4H 5S 6S 7S 9S 9D 9C JC QC KC 2D")
    with pytest.raises(HandError):
        best_grouping(cards, None, replace(STANDARD, printed_jokers=0))


def test_the_engine_imports_no_django():
    code = "import sys, checker.hands; sys.exit('django' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=CASES.parents[1], check=False).returncode
        == 0
    )
