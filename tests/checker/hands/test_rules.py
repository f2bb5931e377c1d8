import pickle

import pytest

from checker.hands import PRESETS, Card, RulesError, jokers_for, parse_wild, resolve_rules


def test_later_wins_from_format_to_preset_to_choice():
    defaults = {"drops": False, "first_drop": 25, "middle_drop": 50}
    rules = resolve_rules("online", {"middle_drop": 45}, defaults)
    assert (rules.drops, rules.first_drop, rules.middle_drop) == (True, 25, 45)


def test_printed_jokers_and_tunnelas_follow_the_decks_unless_named():
    derived = resolve_rules(chosen={"decks": 3})
    named = resolve_rules(chosen={"decks": 3, "tunnelas": False, "printed_jokers": 6})
    assert (derived.printed_jokers, derived.tunnelas) == (3, True)
    assert (named.printed_jokers, named.tunnelas) == (6, False)


@pytest.mark.parametrize(
    ("chosen", "code"),
    [
        ({"first_dorp": 10}, "unknown_rule"),
        ({"first_drop": 0}, "bad_rule_value"),
        ({"decks": True}, "bad_rule_value"),
        ({"drops": 1}, "bad_rule_value"),
        ({"decks": [2]}, "bad_rule_value"),
        ({"printed_jokers": 5}, "too_many_printed_jokers"),
        ({"pure_needed": 3}, "more_pure_than_sequences"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_by_name(chosen, code):
    with pytest.raises(RulesError) as refusal:
        resolve_rules(chosen=chosen)
    assert (refusal.value.code, [refusal.value.name]) == (code, list(chosen))


@pytest.mark.parametrize(
    ("wild", "chosen", "jokers"),
    [
        ("9C", {}, "9S 9H 9D 9C PJ"),
        ("PJ", {}, "AS AH AD AC PJ"),
        ("PJ", {"aces_wild_on_printed_cut": False}, "PJ"),
        (None, {}, "PJ"),
    ],
)
def test_the_cut_card_decides_the_jokers(wild, chosen, jokers):
    assert jokers_for(parse_wild(wild), resolve_rules(chosen=chosen)) == set(jokers.split())


def test_cards_and_rules_can_cross_between_processes():
    assert pickle.loads(pickle.dumps(Card("10H"))) is Card("10H")
    assert pickle.loads(pickle.dumps(PRESETS["strict"])) == PRESETS["strict"]
