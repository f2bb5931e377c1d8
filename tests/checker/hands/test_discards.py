import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from checker.hands import PRESETS, best_grouping, parse_cards, points_of
from checker.hands.discards import Discards

from .strategies import hard_hands, house_rules


@st.composite
def choices(draw):
    rules = draw(house_rules())
    cards, wild = draw(hard_hands(rules, extra=1))
    barred = draw(st.sets(st.sampled_from(cards), max_size=2))
    return cards, wild, rules, [card for card in cards if card not in barred]


def after_each(cards, wild, rules, among):
    places = {card: cards.index(card) for card in among}
    return {c: best_grouping(cards[:n] + cards[n + 1 :], wild, rules) for c, n in places.items()}


@settings(max_examples=80, deadline=None)
@given(choices(), st.sampled_from([0, 0.25, 1]), st.sampled_from([0, 1, 4]))
def test_cheapest_is_the_best_of_every_discard_and_the_dearest_on_a_tie(choice, per_point, spread):
    cards, wild, rules, among = choice

    def regret(card):
        return spread * (cards.index(card) % 4)

    costs = {
        card: (regret(card) + per_point * kept.raw_points, -points_of(card, wild, rules))
        for card, kept in after_each(*choice).items()
    }
    card, cost = Discards(cards, wild, rules).cheapest(among, regret, per_point)
    assert costs[card] == min(costs.values())
    assert cost == costs[card][0]


@settings(max_examples=120, deadline=None)
@given(choices())
def test_a_declaration_is_found_just_when_some_discard_leaves_one(choice):
    cards, wild, rules, among = choice
    finishes = [card for card, kept in after_each(*choice).items() if kept.declarable]
    found = Discards(cards, wild, rules).declaration(among)
    assert found.discard in finishes if finishes else found is None


def test_cheapest_of_no_cards_is_refused():
    cards = parse_cards("2S 3S 4S 5H 6H 7H KS KH KD JC JD JH JS 8C")
    with pytest.raises(ValueError, match="no card to throw"):
        Discards(cards, None, PRESETS["standard"]).cheapest([])
