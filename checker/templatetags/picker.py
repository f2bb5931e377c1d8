"""`{% picker rules %}` draws the card picker, which static/checker/picker.js brings to life."""

from contextlib import suppress
from typing import Any

from django import template

from checker.entries import NO_WILD, Entry, Mode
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

__all__ = ["picker", "register"]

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
    entry: Entry | None = None,
    *,
    new_group: bool = False,
    fixed_wild: bool = False,
) -> dict[str, Any]:
    """`new_group` starts after the entry's last group; `fixed_wild` stops the wild changing."""
    jokers = _jokers_by_wild(rules)
    table = {
        "handSize": rules.hand_size,
        "copies": {card: copies_of(card, rules) for card in CARDS},
        "jokers": jokers,
        "valueCards": {cut: cards for cut in CARDS if (cards := value_cards_for(cut, rules))},
        "noWild": NO_WILD,
        "wildIsFixed": fixed_wild,
    }
    entry = entry or Entry()
    state = {
        "mode": entry.mode,
        "wild": entry.wild if entry.wild in jokers else None,
        **_placed_cards(entry, rules, new_group=new_group),
    }
    suits = [[(card, card_name(card)) for card in row] for row in _KEY_ROWS]
    return {
        "data": {"table": table, "state": state},
        "suits": suits,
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


def _placed_cards(entry: Entry, rules: Rules, *, new_group: bool) -> dict[str, Any]:
    """Typed cards all go in, even too many, so that the wrong one can be tapped away."""
    groups, extra = [list(group) for group in entry.groups], entry.finish
    if entry.mode is Mode.COUNT and len(entry.cards) > rules.hand_size:
        groups, extra = [list(entry.cards[:-1])], entry.cards[-1]
    if new_group or not groups:
        groups.append([])
    return {"groups": groups, "active": len(groups) - 1, "extra": extra}
