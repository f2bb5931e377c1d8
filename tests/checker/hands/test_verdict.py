import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checker.hands import (
    CARDS,
    Card,
    FaultCode,
    HandError,
    judge,
    parse_cards,
    parse_groups,
    parse_wild,
    read_group,
    resolve_rules,
)
from checker.hands.melds import group_fault

from . import exhaustive
from .strategies import house_rules
from .test_grouping import CASES

DECLARATIONS = json.loads((CASES / "worked_hands.json").read_text())["declarations"]
VALID = "3H 4H 5H 6H | 10S JS PJ | 7C 7D 7S | QD QC 9H"
CROWDED = [card for card in CARDS if card.suit != "C" and card.number in (0, 1, 2, 3, 12, 13)]


def verdict(text, wild="9", finish=None, **chosen):
    rules = resolve_rules(chosen=chosen)
    return judge(parse_groups(text), parse_wild(wild), rules, finish and Card(finish))


@pytest.mark.parametrize("case", DECLARATIONS, ids=lambda case: case["groups"])
def test_published_declarations_get_their_verdicts(case):
    judged = verdict(case["groups"], case["wild"])
    assert (judged.valid, list(judged.codes)) == (case["valid"], case["faults"])
    assert judged.points == (0 if case["valid"] else 80)
    assert judged.best.points == case["best_points"]


@settings(max_examples=500, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(CROWDED), max_size=5), st.sampled_from(CROWDED), house_rules())
def test_a_group_reads_as_the_slow_reference_reads_it(cards, wild, rules):
    assert read_group(cards, wild, rules) == exhaustive.reading(cards, wild, rules)


@pytest.mark.parametrize(
    ("group", "chosen", "fault"),
    [
        ("KC KD", {}, "group_too_small"),
        ("8C 8D 8S 8H PJ", {}, "set_too_large"),
        ("8C 8C 8S 8H PJ", {"large_sets": True}, "repeated_suit"),
        ("7C 7C PJ", {}, "repeated_suit"),
        ("KS PJ 2S", {}, "wraps_round_ace"),
        ("QS KS AS 2S", {}, "wraps_round_ace"),
        ("KS AS 3S", {}, "not_a_meld"),
        ("PJ 9S 9H", {"joker_only_groups": False}, "not_a_meld"),
    ],
)
def test_an_invalid_group_gets_the_first_fault_that_fits(group, chosen, fault):
    reading = parse_cards(group), parse_wild("9"), resolve_rules(chosen=chosen)
    assert (read_group(*reading), group_fault(*reading)) == ("invalid", fault)


def test_a_six_card_run_is_one_sequence():
    judged = verdict("2H 3H 4H 5H 6H 7H | KS KD KC | QS QD QC QH")
    assert judged.codes == (FaultCode.TOO_FEW_SEQUENCES,)
    assert judged.best.declarable


def test_some_pure_sequences_but_too_few():
    assert verdict(VALID, pure_needed=2).codes == (FaultCode.TOO_FEW_SEQUENCES,)


def test_a_joker_finish_is_a_fault_only_where_forbidden():
    assert verdict(VALID, finish="9S").valid
    assert verdict(VALID, finish="9S", joker_finish=False).codes == (FaultCode.JOKER_FINISH,)


def test_the_finish_card_counts_as_a_copy():
    with pytest.raises(HandError):
        verdict(VALID, finish="3H", decks=1)
