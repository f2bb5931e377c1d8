"""Hold the engine against the integer program on seeded hands of 21 cards.

`python -m tests.checker.hands.long_hands 2000` checks that many. A second number is the first seed.
"""

import sys
from collections import Counter
from random import Random

from checker.hands import OPTIONS, PRESETS, Card, Rules, best_grouping

from . import integer_program
from .deals import HARD_KINDS, three_lives
from .layouts import assert_layout_is_true

SHARE_UNDER_HOUSE_RULES = 0.3
SHARE_OF_SPECIAL_SHOWS_KEPT = 0.1  # hard deals make many, and they need no search


def long_hand(seed):
    chance = Random(seed)
    is_house = chance.random() < SHARE_UNDER_HOUSE_RULES
    rules = _house_rules(chance) if is_house else PRESETS["twenty_one"]
    deal = chance.choice([*HARD_KINDS.values(), *[three_lives] * len(HARD_KINDS)])
    while True:
        cards, wild = deal(chance, rules, rules.hand_size)
        is_special = integer_program.special_shows(cards, wild, rules)
        if not is_special or chance.random() < SHARE_OF_SPECIAL_SHOWS_KEPT:
            return [Card(code) for code in cards], Card(wild), rules, chance.random() < 0.8


def check(cards, wild, rules, had_turn=True):
    """Raises AssertionError if the two differ. Returns what sort of hand it was."""
    best = best_grouping(cards, wild, rules, had_turn=had_turn)
    expected = integer_program.count(cards, wild, rules, had_turn)
    assert (best.points, best.raw_points, best.declarable) == expected, (best, expected)
    shows = integer_program.special_shows(cards, wild, rules)
    assert best.special_show in (shows or {None})
    assert_layout_is_true(best, cards, wild, rules)
    if best.declarable:
        return "special show" if shows else "declarable"
    if any(step.reason == "dublees" for step in best.adjustments):
        return "dublee limit"
    return "at the cap" if best.raw_points >= rules.full_count else f"counted, {best.basis}"


def _house_rules(chance):
    values = {name: chance.choice(each.choices) for name, each in OPTIONS.items() if each.choices}
    values |= {"hand_size": 21, "value_cards": "none", "full_count": 120}
    values["decks"] = chance.choice([2, 3, 3])
    values["pure_needed"] = min(values["pure_needed"], values["sequences_needed"])
    return Rules(**values, printed_jokers=chance.randint(0, 2 * values["decks"]))


def main(hands, first=0):
    sorts = Counter()
    for seed in range(first, first + hands):
        hand = long_hand(seed)
        try:
            sorts[check(*hand)] += 1
        except AssertionError as error:
            sorts["WRONG"] += 1
            print(f"Seed {seed}: {' '.join(hand[0])} {hand[1:]}: {error}", flush=True)
        if sorts.total() % 100 == 0 or sorts.total() == hands:
            print(sorts.total(), dict(sorts.most_common()), flush=True)
    return bool(sorts["WRONG"])


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
