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


def test_discard_keeps_the_distance_where_expert_would_give_some_up():
    cards, wild = (
        list(parse_cards("10C 10D 2H 2S 4D 6C 6D 6H 6S 7D 9C 9D 9S QC")),
        parse_cards("8S")[0],
    )
    advice = advise(cards, wild, STANDARD)
    cards.remove(advice.move.card)
    assert advice.reason == "keeps_nearest"
    assert distance(cards, wild, STANDARD) == advice.distance == 2


def test_a_hand_that_costs_more_than_the_drop_is_dropped():
    cards = parse_cards("5D 7C 3C 8D KH JC 2S AS 6H AC 3C 3D AD")
    advice = advise(cards, parse_cards("5S")[0], STANDARD, players=4)
    assert (advice.move.act == "drop") == (advice.drop.playing > advice.drop.price == 40)
    assert advice.drop.chance_of_winning > 0.02


@pytest.mark.parametrize(
    ("preset", "players"), [*((preset, 4) for preset in PRESETS), ("standard", 2), ("standard", 7)]
)
def test_the_advice_follows_its_figures(preset, players):
    rules, chance, moves = PRESETS[preset], Random(preset), set()
    for number in range(16):
        wild, top, *cards = chance.sample([*CARDS, *CARDS], rules.hand_size + 2)
        known = {"first_turn": number % 2 == 0, "open_card": top if number % 4 < 2 else None}
        advice = advise(cards, wild, rules, players=players, **known)
        if advice.reason == "already_complete":
            continue
        assert (advice.move.act == "drop") == (advice.drop.playing > advice.drop.price)
        assert advice.drop.is_rough == (preset == "twenty_one" or players == 7)
        moves.add(advice.move.act)
    assert {"drop", "draw_closed"} <= moves
