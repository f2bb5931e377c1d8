"""Paplu and marriage: cards that earn points just by being held."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from .cards import Card, Wild, beside
from .jokers import exact_cut
from .rules import Rules

# By the number held.
_PAPLU = (0, 10, 25, 50)
_TRIOS = (0, 100, 300, 500)
_OF_A_KIND = (0, 10, 30, 50)


def value_cards_for(wild: Wild, rules: Rules) -> tuple[Card, ...]:
    """The upper joker; or for a marriage, the lower joker, the cut card and the upper joker."""
    cut = None if rules.value_cards == "none" else exact_cut(wild, rules)
    if cut is None:
        return ()
    return tuple(
        beside(cut, steps) for steps in ((1,) if rules.value_cards == "paplu" else (-1, 0, 1))
    )


def value_points(cards: Sequence[Card], wild: Wild, rules: Rules) -> int:
    """What the holder of these cards collects from each other player who did not drop."""
    held = [cards.count(card) for card in value_cards_for(wild, rules)]
    return _worth(held) if held else 0


@lru_cache(maxsize=16)
def possible_value_points(rules: Rules) -> tuple[int, ...]:
    """Every figure that one hand could collect, from 0 up."""
    kinds = len(value_cards_for(Card("AS"), rules))
    holdings = product(range(rules.decks + 1), repeat=kinds)
    return tuple(sorted({_worth(held) if held else 0 for held in holdings}))


def _worth(held: Sequence[int]) -> int:
    if len(held) == 1:
        return _PAPLU[held[0]]
    trios = min(held)
    return _TRIOS[trios] + sum(_OF_A_KIND[count - trios] for count in held)
