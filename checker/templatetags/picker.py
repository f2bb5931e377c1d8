"""`{% picker rules %}` draws the card picker, which static/checker/picker.js brings to life."""

from contextlib import suppress
from typing import Any

from django import template

from checker.answers import NO_WILD, EnteredHand
from checker.hands import (
    CARDS,
    PRINTED_JOKER,
    HandError,
    Rank,
    Rules,
    RulesError,
    Suit,
    copies_of,
    jokers_for,
    value_cards_for,
)
from checker.sentences import card_name
from checker.sentences.names import suits_of

register = template.Library()

# Two rows of seven. A hand that needs more, with its extra card, is drawn smaller.
_ROOMY_PLACES = 14

# The joker fills the gap that thirteen spades leave in two rows of seven.
_KEY_ROWS = [
    [card for card in CARDS if card.suit is suit] + [PRINTED_JOKER] * (suit == "S") for suit in Suit
]


@register.inclusion_tag("checker/picker.html")
def picker(
    rules: Rules,
    entry: EnteredHand | None = None,
    *,
    new_group: bool = False,
    fixed_wild: bool = False,
    state: dict[str, Any] | None = None,
    takes_draw: bool = True,
) -> dict[str, Any]:
    """`new_group` starts after the entry's last group. A `state` takes the place of both.

    `fixed_wild` stops the wild changing. With `takes_draw`, a counted hand may have one card more.
    """
    table = {
        "handSize": rules.hand_size,
        "copies": {card: copies_of(card, rules) for card in CARDS},
        "jokers": _jokers_by_wild(rules),
        "valueCards": {cut: cards for cut in CARDS if (cards := value_cards_for(cut, rules))},
        "noWild": NO_WILD,
        "wildIsFixed": fixed_wild,
        "takesDraw": takes_draw,
    }
    state = state or (entry or EnteredHand()).picker_state(new_group=new_group)
    suits = [[(card, card_name(card)) for card in row] for row in _KEY_ROWS]
    return {
        "data": {"table": table, "state": state},
        "suits": suits,
        "suit_names": [(row[0].suit, suits_of(row)) for row in _KEY_ROWS],
        "needs_cut_suit": rules.needs_cut_suit,
        "compact": rules.hand_size >= _ROOMY_PLACES,
    }


def _jokers_by_wild(rules: Rules) -> dict[str, list[str]]:
    """Every wild card that these rules accept, with the jokers that it makes."""
    jokers: dict[str, list[str]] = {}
    for wild in (*CARDS, *Rank, None):
        with suppress(HandError, RulesError):
            jokers[wild or NO_WILD] = sorted(jokers_for(wild, rules))
    return jokers
