"""The hands on which the coach works longest, and the hill climb that finds more.

`python -m tests.benchmarks.slow_hands SEED SECONDS` changes a card, the cut or a rule at a time,
and prints the slowest hand that it reached.
"""

import sys
from contextlib import suppress
from dataclasses import replace
from random import Random
from time import process_time
from typing import NamedTuple

from checker.hands import CARDS, OPTIONS, PRESETS, Card, HandError, RulesError
from games.coach.advice import advise
from tests.checker.hands.deals import random_deal

from .timing import cpu_seconds, duration


class SlowHand(NamedTuple):
    name: str
    wild: str
    cards: str
    chosen: dict  # over `twenty_one`
    open_card: str | None = None


NO_NEIGHBOURS = {"wild_neighbours": "none", "value_cards": "none"}
UPPER = {"wild_neighbours": "upper", "value_cards": "none"}
ALL_SAFE = {"without_pure": "melds_safe", "pure_only": "melds_safe"}
SAFE_WITHOUT_PURE = {"without_pure": "melds_safe", "pure_only": "nothing_safe"}
FEW_JOKERS = {"wild_cards": "opposite_colour", "large_sets": True}
SLOW_HANDS = (
    SlowHand(
        "Two dense suits",
        "4H",
        "AC 5C 5D 5D 6D 6D 7D 8D 9D 9D JD 5S 6S 7S 8S 9S 10S 10S JS JS QS",
        {},
    ),
    SlowHand(
        "Scattered, drawn",
        "7H",
        "2H 4H 7H 8H 9H 10H KH 2D 4D 5D 6D 7D 10D 2C 3C 7C 8C 9C 10C JC QC QC",
        {},
    ),
    SlowHand(
        "One suit, open card",
        "8D",
        "5S AH 3H 4H 5H 5H 6H 7H 8H 8H 9H 9H 10H JH QH KH 5D 5D JD 5C 10C",
        {},
        "5S",
    ),
    SlowHand(
        "Longest distance search",
        "9D",
        "AS AS 2S 5S 8S 9S 10S 10S JS QS KS KS JH 5D KD AC 2C 4C 6C 8C JC QC",
        {**UPPER, **FEW_JOKERS, "sequences_needed": 2, "pure_needed": 2, "decks": 2},
    ),
    SlowHand(
        "Four equal runs",
        "JC",
        "2S 3S 4S 5S QS 2H 4H 5H 9H JH KH 2D 3D 4D 5D 8D 2C 3C 4C 5C 10C",
        {**NO_NEIGHBOURS, "pure_needed": 1, "wild_cards": "opposite_colour", "tunnelas": False},
    ),
    SlowHand(
        "All melds safe, open card",
        "QS",
        "AS AS 2S 2S 3S 3S 4S 5S 7S QS 2H 3H 4H JH QH QH 2D 3D 9D KD AC",
        {**UPPER, **ALL_SAFE, "pure_needed": 1, "ace_points": 1},
        "AH",
    ),
    SlowHand(
        "No pure, open card",
        "AD",
        "AS 5S 9S KS AH 4H 5H 5H 6H 7H 9H JH JH AD 2D 5D 9D 10D 5C 8C PJ",
        {
            **UPPER,
            **FEW_JOKERS,
            "sequences_needed": 1,
            "pure_needed": 1,
            "without_pure": "melds_safe",
        },
        "KD",
    ),
    SlowHand(
        "Longest count",
        "2C",
        "2S 3S 5S QS KS 3H 5H 7H 8H 9H 10H JH QH 3D 5D 7D QD KD 3C 5C 9C PJ",
        {
            **NO_NEIGHBOURS,
            "pure_needed": 1,
            "wild_in_place_is_pure": False,
            "pure_only": "melds_safe",
        },
    ),
    SlowHand(
        "Longest count, no pure",
        "7D",
        "AS 5S 10S JS QS AH 2H 5H 7H JH JH QH KH 4D 5D 7D QD AC 5C 7C 10C JC",
        {**UPPER, **SAFE_WITHOUT_PURE, "pure_needed": 1, "ace_points": 1},
    ),
    SlowHand(
        "13 cards, one suit",
        "9D",
        "AS 3S 4S 5S 6S 7S 8S 9S 10S JS KS 7H 6C",
        {**NO_NEIGHBOURS, **FEW_JOKERS, **SAFE_WITHOUT_PURE, "hand_size": 13},
        "2S",
    ),
)


def changed(chance, cards, wild, rules):
    roll = chance.random()
    if roll < 0.1:
        return cards, chance.choice(CARDS), rules
    if roll < 0.3:
        name = chance.choice([name for name, option in OPTIONS.items() if option.choices])
        return cards, wild, replace(rules, **{name: chance.choice(OPTIONS[name].choices)})
    return [*chance.sample(cards, len(cards) - 1), chance.choice(CARDS)], wild, rules


def climb(seed, seconds):
    chance, rules = Random(seed), replace(PRESETS["twenty_one"], value_cards="none")
    cards, wild = random_deal(chance, rules, chance.choice([21, 22]))
    hand, slowest, end = ([*map(Card, cards)], Card(wild), rules), 0, process_time() + seconds
    while process_time() < end:
        with suppress(HandError, RulesError):
            tried = changed(chance, *hand)
            # The second timing keeps a hiccup from ending the climb.
            if cpu_seconds(advise, *tried) > slowest < (took := cpu_seconds(advise, *tried)):
                hand, slowest = tried, took
    return slowest, *hand


if __name__ == "__main__":
    took, cards, wild, rules = climb(*map(int, sys.argv[1:]))
    chosen = dict(rules.as_dict().items() - PRESETS["twenty_one"].as_dict().items())
    print(duration(took), wild, " ".join(sorted(cards, key=lambda card: card.place)), chosen)
