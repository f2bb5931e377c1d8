"""The least count of a grouping that shows no pure sequence.

This can beat every other grouping only where `without_pure` is `melds_safe`. It needs a search of
its own because a group takes the first reading that fits: a run must hold a joker out of place,
so it matters which joker goes where, and a long run can't be split.

Only a joker that lies in one of the hand's pure runs can fall into place. The others are plain,
and just a number. A branch is given up once it can't beat the best count so far, even with pure
runs allowed, or with every joker plain.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import chain, combinations
from operator import or_
from typing import NamedTuple

from .leftovers import Leftovers
from .melds import LONGEST_RUN
from .packed import (
    BORROW,
    ONE,
    Meld,
    every_copy_of,
    first_card_and_melds,
    in_sets_unaided,
    is_unbroken_run,
    pack,
    points_by_packed_card,
    points_in,
    runs_from_first,
    runs_in,
    size,
    unpack,
)
from .rules import Rules
from .steps import spend

_STEPS_A_TRY = 8


class _Cards(NamedTuple):
    naturals: int
    placeable: int  # packed jokers that could fall into place
    plain: int  # the number of other jokers


# A count and its melds. Each has its placeable jokers among its cards, and needs only plain ones.
_Found = tuple[int, tuple[Meld, ...]]


class AvoidingPure:
    def __init__(self, joker_mask: int, rules: Rules, leftovers: Leftovers) -> None:
        self._joker_mask, self._rules, self._leftovers = joker_mask, rules, leftovers
        self._points = points_by_packed_card(rules.ace_points)
        self._floors: dict[_Cards, int] = {}
        self._solved: dict[_Cards, _Found] = {}

    def least(self, hand: int, below: int) -> tuple[int, list[Meld]] | None:
        """The count and its melds, unless no count is below this one."""
        jokers = hand & self._joker_mask
        in_runs = reduce(or_, runs_in(hand), 0) if self._rules.wild_in_place_is_pure else 0
        placeable = jokers & every_copy_of(unpack(in_runs))
        plain = unpack(jokers - placeable)
        found = self._least(_Cards(hand - jokers, placeable, len(plain)), below)
        if found is None:
            return None
        return found[0], [
            Meld(cards + pack(plain.pop() for _ in range(needed)), 0, is_sequence)
            for cards, needed, is_sequence in found[1]
        ]

    def _least(self, cards: _Cards, below: int) -> _Found | None:
        spend(_STEPS_A_TRY)
        if below <= 0:
            return None
        if found := self._solved.get(cards) if cards.naturals else (0, ()):
            return found if found[0] < below else None
        floor = self._floors.get(cards) or self._floor(cards, below)
        for meld, points, rest in self._choices(cards) if floor < below else ():
            if better := self._least(rest, below - points):
                below = points + better[0]
                found = below, (*meld, *better[1])
                if below == floor:
                    break
        if found:
            self._solved[cards] = found
        else:
            self._floors[cards] = max(floor, below)
        return found

    def _floor(self, cards: _Cards, below: int) -> int:
        naturals, placeable, plain = cards
        if placeable:
            found = self._least(_Cards(naturals, 0, plain + len(unpack(placeable))), below)
            return found[0] if found else below
        if plain:
            return self._leftovers.cost(naturals, plain, 0, below)
        return points_in(naturals - in_sets_unaided(naturals), self._rules.ace_points)

    def _choices(self, cards: _Cards) -> Iterator[tuple[tuple[Meld, ...], int, _Cards]]:
        """The first card's meld, or its points if it has none, and what that leaves."""
        naturals, placeable, plain = cards
        # With no joker left there are only sets, so most cards can be left loose at once.
        if not (placeable or plain) and (loose := naturals - in_sets_unaided(naturals)):
            yield (), points_in(loose, self._rules.ace_points), _Cards(naturals - loose, 0, 0)
            return
        first, melds = first_card_and_melds(naturals, tunnelas=False)
        jokers = [ONE[card] for card in unpack(placeable)]
        sets = [meld for meld in melds if not meld.is_sequence]
        for core in chain(sets, runs_from_first(naturals, len(jokers) + plain)):
            spend(_STEPS_A_TRY)
            for placed, needed in _jokers_to_add(core, jokers, plain):
                rest = _Cards(naturals - core.cards, placeable - placed, plain - needed)
                yield (Meld(core.cards + placed, needed, core.is_sequence),), 0, rest
        yield (), self._points[first], cards._replace(naturals=naturals - first)


def _jokers_to_add(core: Meld, placeable: list[int], plain: int) -> Iterator[tuple[int, int]]:
    """Each way to make it an impure run or a set: packed placeable jokers, and how many plain."""
    count = max(core.jokers, core.is_sequence)
    room = LONGEST_RUN - size(core.cards) - count
    for needed in range(min(count, plain) + 1) if room >= 0 else ():
        for placed in dict.fromkeys(map(sum, combinations(placeable, count - needed))):
            if needed or not is_unbroken_run(core.cards + placed):
                yield placed, needed
            elif room:
                # They all fell into place, but one more may spoil the run again.
                for more in dict.fromkeys(placeable):
                    is_left = not (sum(placeable) - placed - more) & BORROW
                    if is_left and not is_unbroken_run(core.cards + placed + more):
                        yield placed + more, 0
