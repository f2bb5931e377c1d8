from collections import Counter
from random import Random

import pytest

from checker.hands import Card, parse_groups, resolve_rules
from games.table.arranging import best_count, by_suit, count_as_laid, read
from games.table.shuffle import new_pack
from games.table.tidying import tidied
from tests.games.test_arranging import view_holding

# Eights are wild.
LAID = "AS 2S 3S | 5H 6H 7H | 10S 10H | QD KD | 2C 6C | 4D"


def after_drawing(card, text):
    groups = parse_groups(text)
    view = view_holding([*sum(groups, ()), Card(card)])
    return " | ".join(map(" ".join, tidied(view, groups, best_count(view))))


@pytest.mark.parametrize(
    ("card", "was", "becomes"),
    [
        ("4S", "AS 2S 3S", "AS 2S 3S 4S"),
        ("4H", "5H 6H 7H", "4H 5H 6H 7H"),
        ("10C", "10S 10H", "10S 10H 10C"),
        ("AD", "QD KD", "QD KD AD"),
        ("5D", "4D", "4D 5D"),
        ("JC", "2C 6C", "2C 6C JC"),
        ("PJ", "10S 10H", "10S 10H PJ"),
        ("AH", "4D", "4D | AH"),
    ],
)
def test_the_card_joins_its_group_and_nothing_else_moves(card, was, becomes):
    assert after_drawing(card, LAID) == LAID.replace(was, becomes)


def test_a_meld_is_gathered_from_several_groups_and_the_other_pairs_stay():
    laid = "AS 2S 3S | 5H 6H 7H | 10S 10H | QD 2C | KD 6C | 4D"
    assert after_drawing("JD", laid) == "AS 2S 3S | 5H 6H 7H | 10S 10H | JD QD KD | 2C | 6C | 4D"


@pytest.mark.parametrize("preset", ["standard", "online", "strict", "twenty_one"])
def test_any_hand_keeps_its_cards_and_comes_to_its_least_count(preset):
    rules, chance = resolve_rules(preset), Random(preset)
    for _hand in range(30):
        view = view_holding(chance.sample(new_pack(rules), rules.hand_size + 1), rules)
        best = best_count(view)
        groups = tidied(view, by_suit(view.cards[:-1], view.jokers), best)
        assert Counter(sum(groups, ())) == Counter(view.cards)
        assert count_as_laid(view, read(view, groups)) == best.points
