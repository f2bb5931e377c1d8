from random import Random

import pytest

from checker.hands import PRESETS, resolve_rules

from . import exhaustive, integer_program
from .deals import HARD_KINDS
from .long_hands import check, long_hand


def test_21_cards_count_as_the_integer_program_says():
    sorts = {check(*long_hand(seed)) for seed in range(80)}
    assert sorts >= {"special show", "declarable", "dublee limit", "counted, sequences_made"}


@pytest.mark.parametrize(
    "rules",
    [
        PRESETS["standard"],
        PRESETS["strict"],
        resolve_rules("ten", {"without_pure": "melds_safe", "pure_only": "nothing_safe"}),
    ],
)
def test_the_integer_program_agrees_with_exhaustive_search_on_small_hands(rules):
    chance = Random(6)
    for deal in HARD_KINDS.values():
        cards, wild = deal(chance, rules, rules.hand_size)
        assert integer_program.count(cards, wild, rules) == exhaustive.count(cards, wild, rules)
