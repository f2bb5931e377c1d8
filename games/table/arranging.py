"""A seat's own cards: their best count, and ways to lay them out."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from checker.hands import Card, Grouping, best_grouping
from checker.hands.cards import place_of
from checker.hands.counting import Reason
from checker.hands.grouping import after_best_discard
from checker.hands.melds import DUBLEE
from checker.hands.search import Search
from games.table.legality import throwable
from games.table.view import SeatView

Groups = tuple[tuple[Card, ...], ...]


def fitted(groups: Sequence[Sequence[Card]], held: Sequence[Card]) -> Groups:
    """Cards that have gone are left out. New ones come last, apart, where they spoil no meld."""
    unplaced = Counter(held)

    def still_held(card: Card) -> bool:
        unplaced[card] -= 1
        return unplaced[card] >= 0

    kept = [tuple(filter(still_held, group)) for group in (*groups, held)]
    return tuple(filter(None, kept))


def best_count(view: SeatView) -> Grouping:
    """The least count; with a card to throw, after the best discard that is allowed."""
    if view.must_throw:
        return after_best_discard(Search(view.wild, view.rules), view.cards, throwable(view))
    return best_grouping(view.cards, view.wild, view.rules, had_turn=view.had_turn)


def by_suit(cards: Sequence[Card], jokers: frozenset[Card]) -> Groups:
    """A group for each suit, then one for the jokers."""
    in_order = sorted(cards, key=lambda card: (card in jokers, place_of(card)))
    return tuple(tuple(suit) for _, suit in groupby(in_order, lambda c: c in jokers or c.suit))


def laid_out(best: Grouping, jokers: frozenset[Card]) -> Groups:
    """The melds, the loose cards by suit, and the discard on its own."""
    discard = [(best.discard,)] if best.discard else []
    if best.declarable:
        return (*best.as_shown, *discard)
    if any(step.reason is Reason.DUBLEES for step in best.adjustments):
        return (*_by_dublees([card for group in best.as_shown for card in group], jokers), *discard)
    return (*(group.cards for group in best.groups), *by_suit(best.loose, jokers), *discard)


def _by_dublees(cards: Sequence[Card], jokers: frozenset[Card]) -> Groups:
    held = Counter(sorted(cards, key=place_of))
    dublees = [(card,) * DUBLEE for card in held for _each in range(held[card] // DUBLEE)]
    return (*dublees, *by_suit([card for card in held if held[card] % DUBLEE], jokers))
