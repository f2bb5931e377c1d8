"""A seat's own cards: their best count, and ways to lay them out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from checker.hands import Card, Group, Grouping, best_grouping, judge
from checker.hands.as_laid import points_as_laid
from checker.hands.cards import place_of, without
from checker.hands.counting import Reason
from checker.hands.grouping import after_best_discard
from checker.hands.melds import DUBLEE
from checker.hands.search import Search
from checker.hands.special_shows import shown_in
from checker.hands.verdict import as_read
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


def read(view: SeatView, groups: Groups) -> list[Group]:
    return [as_read(cards, view.wild, view.rules) for cards in groups]


def count_as_laid(view: SeatView, laid: Sequence[Group]) -> int:
    """With a card to throw, after the discard that suits these groups best."""
    discards = throwable(view) if view.must_throw else []
    return points_as_laid(laid, view.wild, view.rules, discards, had_turn=view.had_turn)


def valid_shows(view: SeatView, groups: Groups) -> Iterator[Groups]:
    """What is left of these groups, for each finish card that leaves a valid show."""
    may_finish = throwable(view)
    for number, group in enumerate(groups):
        for finish in dict.fromkeys(card for card in group if card in may_finish):
            rest = (*groups[:number], tuple(without(finish, group)), *groups[number + 1 :])
            shown = tuple(filter(None, rest))
            laid = read(view, shown)
            # A verdict also counts the hand, which is too slow to ask of every card.
            could_be = all(each.kind.is_meld for each in laid)
            could_be |= bool(shown_in(laid, view.jokers, view.rules))
            if could_be and judge(shown, view.wild, view.rules, finish).valid:
                yield shown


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
