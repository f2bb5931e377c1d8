from random import Random

import pytest

from checker.hands import CARDS, PRESETS, judge, parse_cards
from checker.hands.distance import distance
from games.bots.knowledge import knowledge_of
from games.coach.advice import advise

STANDARD = PRESETS["standard"]
COMPLETE = parse_cards("3H 4H 5H 6H 10S JS QS 7C 7D 7S KD KC KH")


@pytest.mark.parametrize("preset", ["standard", "strict"])
@pytest.mark.parametrize("seed", range(8))
def test_discard_keeps_the_least_distance_and_useful_is_for_what_it_leaves(seed, preset):
    rules = PRESETS[preset]
    wild, *cards = Random(seed).sample([*CARDS, *CARDS], 15)
    advice = advise(cards, wild, rules)
    left = [distance(cards[:i] + cards[i + 1 :], wild, rules) for i in range(14)]
    cards.remove(advice.move.card)
    assert advice.distance == min(left) == distance(cards, wild, rules)
    spare = [card for card in CARDS if cards.count(card) < 2]
    assert list(advice.useful) == [
        c for c in spare if distance([*cards, c], wild, rules) < min(left)
    ]


@pytest.mark.parametrize("players", [2, 7])
def test_complete_hand_is_told_to_draw(players):
    advice = advise(COMPLETE, None, STANDARD, players=players)
    assert (advice.move.act, advice.distance, advice.drop) == ("draw_closed", 0, None)


def test_advised_declaration_is_valid():
    move = advise([*COMPLETE, *parse_cards("2D")], None, STANDARD).move
    assert judge(move.groups, None, STANDARD, move.card).valid


def test_later_turn_is_weighed_as_later():
    views = [advise(COMPLETE, None, STANDARD, first_turn=first).view for first in (True, False)]
    assert [knowledge_of(view).turns for view in views] == [0, 3]


def test_discard_keeps_the_distance_where_hard_would_give_some_up():
    cards, wild = (
        list(parse_cards("10S 2D 4C 4S 6D 7D 9S AC JC JS KH PJ QD QS")),
        parse_cards("9C")[0],
    )
    advice = advise(cards, wild, STANDARD)
    cards.remove(advice.move.card)
    assert advice.reason == "keeps_nearest"
    assert distance(cards, wild, STANDARD) == advice.distance == 2
