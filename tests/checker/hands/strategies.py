"""Hypothesis strategies for house rules and for hands that are hard to count."""

from random import Random

from hypothesis import strategies as st

from checker.hands import OPTIONS, Card, Rules

from .deals import HARD_KINDS


@st.composite
def house_rules(draw, **fixed):
    """Any jokers and any way to count, for hands small enough to search exhaustively."""
    values = {
        name: draw(st.sampled_from(option.choices))
        for name, option in OPTIONS.items()
        if option.choices
    }
    values |= {"hand_size": draw(st.sampled_from([13, 13, 10])), "value_cards": "none", **fixed}
    values["pure_needed"] = min(values["pure_needed"], values["sequences_needed"])
    values["printed_jokers"] = draw(st.integers(0, 2 * values["decks"]))
    values["full_count"] = draw(st.sampled_from([80, 60, 120]))
    return Rules(**values)


@st.composite
def hard_hands(draw, rules, extra=0):
    deal = HARD_KINDS[draw(st.sampled_from(sorted(HARD_KINDS)))]
    cards, wild = deal(Random(draw(st.integers(0, 2**32))), rules, rules.hand_size + extra)
    return [Card(code) for code in cards], Card(wild)
