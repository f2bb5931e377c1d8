"""How many cards must be replaced before a hand can be declared.

The hand is swept for a target within 0 cards, then 1, and so on. A sweep that finds none is soon
over, and proves that the hand is further away.

A card that a gap needs is taken to exist. Only one deck with hardly any jokers could run out.
"""

from collections.abc import Sequence
from functools import cached_property
from math import inf

from .cards import CARDS, Card, Wild, without
from .jokers import jokers_for
from .packed import ONE, every_copy_of, pack
from .possible import check_copies, check_count
from .rules import Rules, copies_of
from .shapes import Shape
from .special_shows import distances_to
from .steps import spend
from .sweep import LEFT_LOOSE, Sweep, route
from .targets import targets_for

_STEPS_A_CARD = 200
_JOKER_THROWN = frozenset({Shape(loose=1, gaps=1)})  # it no longer fills a gap, either


def distance(cards: Sequence[Card], wild: Wild, rules: Rules) -> int:
    """The fewest cards to replace; with one card more than a hand, after the best discard."""
    check_count(cards, rules, one_more_allowed=True)
    check_copies(cards, rules)
    return Measure(cards, wild, rules).distance()


class Measure:
    """One hand's distance. `at_least` is what has been proved, should a step limit cut it short."""

    def __init__(self, cards: Sequence[Card], wild: Wild, rules: Rules, at_least: int = 0) -> None:
        self.at_least = at_least
        self._cards, self._hand, self._rules = list(cards), pack(cards), rules
        self._jokers = jokers_for(wild, rules)
        self._targets = targets_for(self._jokers, rules)

    def distance(self) -> int:
        return self._nearest[0]

    def useful(self) -> list[Card]:
        """The cards that would bring the hand nearer."""
        cards, (now, sweep) = self._cards, self._nearest
        if not now:
            return []
        drawable = [card for card in CARDS if cards.count(card) < copies_of(card, self._rules)]
        spend(_STEPS_A_CARD * len(drawable))
        return [
            card
            for card in drawable
            if self._to_special_show([*cards, card]) < now
            or any(sweep.could_take(*gap) for gap in self._targets.gaps_for(card, self._hand))
        ]

    def spare(self) -> set[Card]:
        """The cards that could be thrown with no loss of distance."""
        cards, (now, sweep) = self._cards, self._nearest
        return {
            card
            for card in set(cards)
            if self._to_special_show(without(card, cards)) == now
            or sweep.could_take(ONE[card], _JOKER_THROWN if card in self._jokers else LEFT_LOOSE)
        }

    @cached_property
    def _nearest(self) -> tuple[int, Sweep]:
        hand, cards = self._hand, self._cards
        stops = route(hand, self._targets.parts_of(hand), every_copy_of(self._jokers))
        jokers, special = sum(card in self._jokers for card in cards), self._to_special_show(cards)
        while True:
            sweep = Sweep(hand, stops, self._targets.within(self.at_least, len(cards), jokers))
            if sweep.arrives or self.at_least == special:
                return self.at_least, sweep
            self.at_least += 1

    def _to_special_show(self, cards: Sequence[Card]) -> float:
        return min(distances_to(cards, self._jokers, self._rules), default=inf)
