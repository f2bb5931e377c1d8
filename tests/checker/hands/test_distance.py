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
from checker.hands.cards import without
from checker.hands.distance import Measure
from checker.hands.steps import Allowance, within

from . import exhaustive, integer_program
from .deals import many_jokers, random_deal, three_lives, twins
from .slow_distance import Completions, slow_distance
from .strategies import hard_hands, house_rules

STANDARD, NINE = PRESETS["standard"], Card("9C")
DENSE = (
    parse_cards("AC 5C 5D 5D 6D 6D 7D 8D 9D 9D JD 5S 6S 7S 8S 9S 10S 10S JS JS QS"),
    Card("4H"),
    PRESETS["twenty_one"],
)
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


def distance_under(wild, rules):
    return lambda cards: Measure(cards, wild, rules).distance()


def after_a_useful_draw(cards, wild, rules):
    drawn, away = [*cards, Measure(cards, wild, rules).useful()[0]], distance_under(wild, rules)
    choices = (drawn[:n] + drawn[n + 1 :] for n in range(len(drawn)))
    return next(kept for kept in choices if away(kept) == away(drawn))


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
    cards, away = [Card(code) for code in codes], distance_under(Card(wild), rules)
    for _ in range(away(cards)):
        cards = after_a_useful_draw(cards, Card(wild), rules)
    assert integer_program.count(cards, wild, rules).declarable
    for swaps in range(5):
        assert away(cards) <= swaps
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
    assert set(Measure(cards, NINE, rules).useful()) == set(map(Card, useful.split()))


@hands(HANDS // 4)
@given(tables(), st.randoms(use_true_random=False))
def test_useful_cards_are_just_those_that_bring_the_hand_nearer(table, chance):
    cards, wild, rules = table
    now, useful = distance(*table), Measure(*table).useful()
    pack, each, slow = (
        still_in_the_pack(cards, rules),
        distance_under(wild, rules),
        Completions(wild, rules),
    )
    assert useful == [card for card in pack if each([*cards, card]) < now]
    for card in [*useful[:1], chance.choice(pack)] if now else []:
        assert slow.within([*cards, card], now - 1) == (card in useful)


@hands(HANDS // 2)
@given(tables(extras=[1]))
def test_spare_cards_are_just_those_that_cost_no_distance(table):
    cards, wild, rules = table
    now = distance(*table)
    harmless = {card for card in cards if distance(without(card, cards), wild, rules) == now}
    assert Measure(*table).spare() == harmless


def test_dense_hand_takes_few_steps_and_the_same_each_time():
    allowances = [Allowance(30_000), Allowance(30_000)]
    for allowance in allowances:
        measure = Measure(*DENSE)
        assert within(allowance, measure.useful)
        assert measure.distance() == 2
    assert allowances[0] == allowances[1]


@pytest.mark.parametrize("steps", [0, 5_000, 8_000])
def test_measure_that_is_cut_short_claims_only_a_floor(steps):
    measure = Measure(*DENSE)
    assert within(Allowance(steps), measure.distance) is None
    assert measure.at_least <= measure.distance() == 2


@hands(HANDS // 4)
@given(tables(extras=[0], decks=2))
def test_useful_draws_lead_to_a_declaration_in_just_that_many_turns(table):
    cards, wild, rules = table
    away = distance_under(wild, rules)
    for left in reversed(range(distance(*table))):
        drawn = [*cards, Measure(cards, wild, rules).useful()[0]]
        cards = min((drawn[:n] + drawn[n + 1 :] for n in range(len(drawn))), key=away)
        assert away(cards) == away(drawn) == left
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
    assert set(Measure(cards, NINE, STANDARD).useful()) == set(map(Card, useful.split()))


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
