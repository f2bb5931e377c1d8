"""One pass over a hand, which finds every target within a given distance.

Card by card, the first undecided one is left out or joins one of its melds. Each heap of undecided
cards keeps the shapes that can lead to it, and is dropped once all of them waste more than the
distance allows. So the more melds a hand has, the nearer it is and the fewer of them are followed.

A pass back keeps the choices that lead to a declaration. They answer for every discard and every
new card at once.
"""

from collections import defaultdict
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from .packed import BORROW, ONE, unpack
from .shapes import Addition, Shape, after, before
from .steps import spend
from .targets import Bounds, Parts

LEFT_LOOSE = frozenset({Shape(loose=1)})
_LEFT_AS_JOKER = frozenset({Shape()})
_STEPS_A_PART = 30

# A part's packed cards, with what it can add to a target.
_Way = tuple[int, list[Addition]]


class Stop(NamedTuple):
    card: int  # packed
    copies: int
    parts: Parts  # those that have this card and none from an earlier stop


def route(hand: int, parts: Parts, joker_mask: int) -> list[Stop]:
    """The cards, in an order that leaves few of them half decided at any one time."""

    def half_decided(card: int) -> tuple[int, int]:
        return ((touched | reach[card]) & undecided - card).bit_count(), len(own[card])

    spend(_STEPS_A_PART * len(parts))
    masks = {ONE[card]: 15 * ONE[card] for card in unpack(hand)}
    own = {card: [part for part in parts if part & mask] for card, mask in masks.items()}
    reach = {card: reduce(or_, own[card], 0) for card in own}
    stops, undecided, touched, left = [], sum(own), 0, dict(parts)
    while reach:
        card = min(reach, key=half_decided)
        touched |= reach.pop(card)
        undecided -= card
        here = {part: left.pop(part) for part in own[card] if part in left}
        alone = _LEFT_AS_JOKER if card & joker_mask else LEFT_LOOSE
        here[card] = alone.union(here.get(card, ()))
        stops.append(Stop(card, (hand & masks[card]) // card, here))
    return stops


class Sweep:
    def __init__(self, hand: int, stops: list[Stop], bounds: Bounds) -> None:
        self._hand, self._bounds = hand, bounds
        self._visits: list[tuple[list[_Way], list[tuple[int, int]]]] = []
        heaps = {hand: bounds.start}
        for stop in stops:
            if heaps:
                self._decide(stop, heaps)
        self.arrives = bool(heaps.get(0, 0) & bounds.goal)

    def could_take(self, part: int, shapes: frozenset[Shape]) -> bool:
        """Whether a target with these cards as a part is still one if they take such a shape."""
        additions, choices = self._bounds.grid.additions(shapes), self._choices.get(part, ())
        spend(1 + len(choices) * len(shapes) // 2)
        return any(after(came, additions) & goes for came, goes in choices)

    def _decide(self, stop: Stop, heaps: dict[int, int]) -> None:
        additions_of, mask = self._bounds.grid.additions, 15 * stop.card
        ways = [
            (part, fits) for part, shapes in stop.parts.items() if (fits := additions_of(shapes))
        ]
        for held in range(stop.copies * stop.card, 0, -stop.card):
            due = [(heap, heaps.pop(heap)) for heap in list(heaps) if heap & mask == held]
            spend(len(stop.parts) + len(due) * (len(ways) + 2))
            self._visits.append((ways, due))
            for heap, shapes in due:
                for part, additions in ways:
                    rest = heap - part
                    if not rest & BORROW and (grown := after(shapes, additions)):
                        heaps[rest] = heaps.get(rest, 0) | grown

    @cached_property
    def _choices(self) -> dict[int, set[tuple[int, int]]]:
        """For each part of some target: the shapes that come to it, and those that win after it."""
        choices = defaultdict(set)
        winning = {0: self._bounds.goal}
        for ways, due in reversed(self._visits):
            spend(len(due) * len(ways) // 2)
            for heap, came in due:
                for part, additions in ways:
                    goes = winning.get(heap - part)
                    if goes and (wins := before(goes, additions)) & came:
                        winning[heap] = winning.get(heap, 0) | wins
                        choices[part].add((came, goes))
        # A meld that has no card of the hand can come first.
        choices[0].add((self._bounds.start, winning.get(self._hand, 0)))
        return choices
