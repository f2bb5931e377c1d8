import re

import pytest
from django.utils import translation

from checker.hands import (
    CARDS,
    Card,
    HandError,
    Rank,
    RulesError,
    best_grouping,
    judge,
    parse_cards,
    parse_groups,
    resolve_rules,
)
from checker.sentences import card_name, count_reasons, error_sentence, fault_sentence, wild_name

FILLER = parse_cards("2D 3D 4D 5D 6D 7D 8D 10D JD QD KD AD")
NO_PURE = "10S JS 9D KH KC KS QD QC PJ AH 8C 6D 5S"
PURE_ONLY = "3S 4S 5S 8H 8C 8D QH KH 4C 6D 2C 2H 5D"
NEARLY = "4H 5H 6H 10S JS 9D 7C 7D 7S KC KD 2S 3D"
COMPLETE = "3H 4H 5H 6H | 10S JS PJ | 7C 7D 7S | QD QC 9H"


def assert_says(sentences, words):
    """The English holds these words, and the Hindi holds no English word."""
    assert words in " ".join(sentences())
    with translation.override("hi"):
        assert not re.search("[a-z]{2}", " ".join(sentences()))


@pytest.mark.parametrize("language", ["en", "hi"])
def test_every_card_has_its_own_name(language):
    with translation.override(language):
        assert len(set(map(card_name, CARDS))) == 53


def test_hindi_card_names_agree_with_the_rank():
    with translation.override("hi"):
        assert list(map(card_name, parse_cards("QH AS"))) == ["पान की बेगम", "हुकुम का इक्का"]


def test_a_wild_may_be_a_card_a_rank_or_nothing():
    names = map(wild_name, [Card("9C"), Rank.KING, None])
    assert list(names) == ["9 of clubs", "Every King", "No cut card"]


@pytest.mark.parametrize(
    ("group", "words"),
    [
        ("KS KH", "only 2"),
        ("KS KH KC PJ 9S", "this one has 5"),
        ("7C 7C 9S 9S", "repeats clubs."),
        ("KS AS 2S", "K-A-2"),
        ("4S 5H 6S 9C", "mixes spades and hearts."),
        ("4S 4S 5S", "twice: 4 of spades."),
        ("4S 5S 7S", "broken. Missing: 6 of spades."),
        ("10S AS PJ", "more gaps than jokers. Missing: J, Q and K of spades."),
        ("AS 2S 4S", "Missing: 3 of spades."),
        ("PJ 9S 9H", "jokers alone"),
    ],
)
def test_a_group_fault_names_what_is_wrong(group, words):
    cards, rules = parse_cards(group), resolve_rules("strict")
    verdict = judge([cards, FILLER[: 13 - len(cards)]], Rank.NINE, rules)
    assert_says(lambda: [fault_sentence(verdict.faults[0], verdict, rules)], words)


@pytest.mark.parametrize(
    ("groups", "chosen", "words"),
    [
        (COMPLETE.replace("5H", "PJ"), {}, "no joker standing in"),
        (COMPLETE.replace("5H", "PJ"), {"wild_in_place_is_pure": False}, "even in its own place"),
        (COMPLETE, {"sequences_needed": 3}, "needs 3 sequences, and this one has only 2"),
        (COMPLETE, {"pure_needed": 2}, "needs 2 pure sequences, and this one has only 1"),
        (COMPLETE, {"joker_finish": False}, "(9 of spades) is a joker"),
        (NO_PURE, {}, "needs 2 sequences, and this one has none"),
    ],
)
def test_a_fault_of_the_whole_hand_says_what_is_lacking(groups, chosen, words):
    rules = resolve_rules(chosen=chosen)
    verdict = judge(parse_groups(groups), Rank.NINE, rules, Card("9S"))
    assert_says(lambda: [fault_sentence(fault, verdict, rules) for fault in verdict.faults], words)


@pytest.mark.parametrize(
    ("hand", "chosen", "words"),
    [
        (NO_PURE, {}, "every card counts, even in a group. That makes 99, but no hand pays more"),
        (NO_PURE, {"without_pure": "full_count"}, "pays the full count, 80"),
        (NO_PURE, {"without_pure": "melds_safe"}, "every valid group is safe"),
        (PURE_ONLY, {}, "only 1. So every card outside a pure sequence counts"),
        (PURE_ONLY, {"pure_only": "nothing_safe"}, "So at this table every card counts"),
        (PURE_ONLY, {"round_to": 5}, "63 becomes 65"),
        (NEARLY, {}, "only the loose cards count"),
        (NEARLY, {"deal_show": True}, "pays 12 instead of 25"),
        (COMPLETE, {"valid_loser": 2}, "a complete hand pays 2"),
    ],
)
def test_a_count_comes_with_its_reasons(hand, chosen, words):
    rules = resolve_rules(chosen=chosen)
    grouping = best_grouping(parse_cards(hand), Rank.NINE, rules, had_turn=False)
    assert_says(lambda: count_reasons(grouping, rules), words)


@pytest.mark.parametrize(
    ("groups", "chosen", "words"),
    [
        ("4H", {}, "There is 1 card here, but a hand has 13."),
        (f"{COMPLETE} 2S", {}, "Leave the finish card out"),
        (COMPLETE, {"printed_jokers": 0}, "without printed jokers"),
        (COMPLETE, {"printed_jokers": 5}, "at most 4"),
        (COMPLETE, {"pure_needed": 3}, "(3) than sequences in all (2)"),
    ],
)
def test_impossible_input_is_explained(groups, chosen, words):
    with pytest.raises((HandError, RulesError)) as raised:
        judge(parse_groups(groups), None, resolve_rules(chosen=chosen))
    assert_says(lambda: [error_sentence(raised.value)], words)
