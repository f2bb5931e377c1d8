import os
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from checker.hands import (
    CARDS,
    PRESETS,
    Card,
    HandError,
    copies_of,
    distance,
    parse_cards,
    resolve_rules,
)
from checker.hands.distance import Distances

from . import exhaustive, integer_program
from .deals import many_jokers, random_deal, three_lives, twins
from .slow_distance import Completions, slow_distance
from .strategies import hard_hands, house_rules

STANDARD, NINE = PRESETS["standard"], Card("9C")
# DISTANCE_HANDS=500 makes a thorough run.
HANDS = int(os.environ.get("DISTANCE_HANDS", "40"))


def hands(count):
    """A seeded hand does not shrink, and trying takes minutes."""
    return settings(
        max_examples=count,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )


@st.composite
def tables(draw, extras=(0, 1), **fixed):
    rules = draw(house_rules(**fixed))
    return *draw(hard_hands(rules, draw(st.sampled_from(extras)))), rules


def still_in_the_pack(cards, rules):
    return [card for card in CARDS if cards.count(card) < copies_of(card, rules)]


def after_a_useful_draw(cards, measure):
    drawn = [*cards, measure.useful(cards)[0]]
    choices = (drawn[:n] + drawn[n + 1 :] for n in range(len(drawn)))
    return next(kept for kept in choices if measure.of(kept) == measure.of(drawn))


@hands(HANDS)
@given(tables())
def test_distance_matches_the_slow_search(table):
    assert distance(*table) == slow_distance(*table), table


@pytest.mark.parametrize("preset", [name for name in PRESETS if name != "twenty_one"])
def test_distance_of_a_plain_deal_matches_the_slow_search(preset):
    rules, chance = PRESETS[preset], Random(preset)
    for _ in range(HANDS // 20):
        cards, wild = random_deal(chance, rules, rules.hand_size)
        fast = distance([Card(code) for code in cards], Card(wild), rules)
        assert fast == slow_distance(cards, wild, rules), (cards, wild)


@pytest.mark.parametrize("seed", range(HANDS // 5))
def test_21_cards_are_as_far_from_a_show_as_the_way_there_and_no_further(seed):
    """The slow search would take minutes, so walk to a show, then away from it again."""
    rules, chance = PRESETS["twenty_one"], Random(seed)
    codes, wild = [random_deal, twins, many_jokers, three_lives][seed % 4](chance, rules, 21)
    cards, measure = [Card(code) for code in codes], Distances(Card(wild), rules)
    for _ in range(measure.of(cards)):
        cards = after_a_useful_draw(cards, measure)
    assert integer_program.count(cards, wild, rules).declarable
    for swaps in range(5):
        assert measure.of(cards) <= swaps
        cards = chance.sample(cards, 20)
        cards.append(chance.choice(still_in_the_pack(cards, rules)))


@pytest.mark.parametrize(
    ("hand", "steps", "useful"),
    [
        ("2S 2S 2S 5H 5H 5H JD JD JD KH QC KS 2D 3C 7H 6S 7D 8S AH 4C 10S", 0, ""),
        ("2S 2S 2S 5H 5H 5H JD JD QS KH QC KS 2D 3C 7H 6S 7D 8S AH 4C 10S", 1, "JD"),
        (
            "2S 2S 5H 5H JD JD KH KH QC QC 3C 3C 7D 7D 2S 5H 8S AH 4D 6C KS",
            1,
            "8S AH 4D 6C KS JD KH QC 3C 7D",
        ),
        (
            "9S 9H 9D 9C 8C PJ PJ JH QC KD 3C 3H 7D 2D 2S 5S AH 4D 6C KS 5H",
            1,
            "9S 9H 9D 9C 8C 10C PJ",
        ),
    ],
)
def test_a_special_show_can_be_the_nearest(hand, steps, useful):
    cards, rules = parse_cards(hand), PRESETS["twenty_one"]
    assert distance(cards, NINE, rules) == steps
    assert set(Distances(NINE, rules).useful(cards)) == set(map(Card, useful.split()))


@hands(HANDS // 4)
@given(tables(), st.randoms(use_true_random=False))
def test_useful_cards_are_just_those_that_bring_the_hand_nearer(table, chance):
    cards, wild, rules = table
    now, useful = distance(*table), Distances(wild, rules).useful(cards)
    pack, each, slow = (
        still_in_the_pack(cards, rules),
        Distances(wild, rules),
        Completions(wild, rules),
    )
    assert useful == [card for card in pack if each.of([*cards, card]) < now]
    for card in [*useful[:1], chance.choice(pack)] if now else []:
        assert slow.within([*cards, card], now - 1) == (card in useful)


@hands(HANDS // 4)
@given(tables(extras=[0], decks=2))
def test_useful_draws_lead_to_a_declaration_in_just_that_many_turns(table):
    cards, wild, rules = table
    measure = Distances(wild, rules)
    for left in reversed(range(distance(*table))):
        drawn = [*cards, measure.useful(cards)[0]]
        cards = min((drawn[:n] + drawn[n + 1 :] for n in range(len(drawn))), key=measure.of)
        assert measure.of(cards) == measure.of(drawn) == left
    assert exhaustive.count(cards, wild, rules).declarable


@pytest.mark.parametrize(
    ("hand", "steps", "useful"),
    [
        ("2S 3S 4S 5H 6H 7H KS KH KD JC JD JH JS", 0, ""),
        ("2S 3S 4S 5H 6H 7H KS KH KD JC JD JH 2D", 1, "AS 5S 9S JS 4H 8H 9H 9D 9C KC PJ"),
        # No joker can make the pure sequence.
        ("2S 3S 9H 9D PJ 6D 6H 6C QC QD QH QS PJ", 1, "AS 4S"),
    ],
)
def test_worked_hands(hand, steps, useful):
    cards = parse_cards(hand)
    assert distance(cards, NINE, STANDARD) == steps
    assert set(Distances(NINE, STANDARD).useful(cards)) == set(map(Card, useful.split()))


@pytest.mark.parametrize("hand", ["2S 3S 4S", "2S 2S 2S 5H 6H 7H KS KH KD JC JD JH JS"])
def test_an_impossible_hand_is_refused(hand):
    with pytest.raises(HandError):
        distance(parse_cards(hand), NINE, STANDARD)


@pytest.mark.parametrize(
    ("hand", "steps"),
    [
        ("2S 2S 2S 5H 5H 5H KD KD KD 4C 5C 6C 7C", 0),
        ("2S 2S 2S 5H 5H 5H KD KD 8S 4C 5C 6C 7C", 1),
    ],
)
def test_tunnelas_count_beyond_the_pure_sequences_needed(hand, steps):
    assert distance(parse_cards(hand), NINE, resolve_rules(chosen={"decks": 3})) == steps
