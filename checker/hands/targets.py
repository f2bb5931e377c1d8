"""Targets: melds with gaps that would make a declaration, and what some cards can add to one.

All that matters about a target is its `Shape`. Jokers in hand fill any gap but a hard one.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from .cards import Card
from .melds import LARGEST_SET, SHORTEST_MELD
from .packed import NEAR, ONE, Meld, every_copy_of, melds_in, run_windows, size, unpack
from .rules import Rules, copies_of
from .shapes import Grid, Shape

# Packed cards that could share a meld, with the shapes that it could have.
Parts = dict[int, frozenset[Shape]]

_ANY_GAP = frozenset({Shape(hard_gaps=1)})


class Bounds(NamedTuple):
    """The targets that are within some distance of a hand."""

    grid: Grid
    start: int  # the shapes of melds that hold no card of the hand
    goal: int  # the shapes that are declarations


class Targets:
    """Under one table's jokers and rules."""

    def __init__(self, jokers: frozenset[Card], rules: Rules) -> None:
        self.jokers, self.rules = jokers, rules
        self._joker_mask = every_copy_of(jokers)
        self._shapes: dict[Meld, frozenset[Shape]] = {}  # at most one for each meld there is
        no_cards = Shape(0, SHORTEST_MELD, int(not rules.joker_only_groups), runs=1)
        self._fresh = _counted_or_not([*self._as_pure_run(0), no_cards])

    def parts_of(self, heap: int) -> Parts:
        parts = {}
        for meld in melds_in(heap):
            if meld not in self._shapes:
                self._shapes[meld] = _shared(frozenset(self._shapes_of(meld)))
            if shapes := self._shapes[meld]:
                parts[meld.cards] = shapes
        for card, count in Counter(unpack(heap) if self.rules.tunnelas else ()).items():
            if copies_of(card, self.rules) >= SHORTEST_MELD:
                for held in range(ONE[card], min(count, SHORTEST_MELD) * ONE[card] + 1, ONE[card]):
                    tunnela = _counted_or_not([self._pure(held, SHORTEST_MELD)])
                    parts[held] = tunnela.union(parts.get(held, ()))
        return parts

    def gaps_for(self, card: Card, hand: int) -> Iterator[tuple[int, frozenset[Shape]]]:
        """The parts of the hand that a new card could join, and their shapes without it."""
        is_joker = card in self.jokers
        if is_joker:
            yield 0, _ANY_GAP
        for part, shapes in self.parts_of((hand & NEAR[card]) + ONE[card]).items():
            if part & 15 * ONE[card]:
                yield part - ONE[card], _lacking_one(shapes, is_joker)

    def within(self, distance: int, cards: int, jokers: int) -> Bounds:
        """For a hand of so many cards, of which so many are jokers."""
        rules = self.rules
        return _bounds(
            Shape(
                loose=cards - rules.hand_size + distance,
                gaps=jokers + distance,
                hard_gaps=distance,
                pure=rules.sequences_needed,
                runs=max(rules.sequences_needed - rules.pure_needed, 1),
            ),
            rules.pure_needed,
            self._fresh,
        )

    def _shapes_of(self, meld: Meld) -> Iterator[Shape]:
        if meld.is_sequence:
            pures = self._as_pure_run(meld.cards)
            # A pure run too many can pass for an impure one, if it has a natural card.
            yield from pures if meld.cards & ~self._joker_mask else _counted_or_not(pures)
        if meld.cards & self._joker_mask:
            return
        if meld.is_sequence:
            yield from _counted_or_not([Shape(gaps=meld.jokers, runs=1)])
        else:
            # A still larger set has three spare cards, which can be a meld of their own.
            most = LARGEST_SET + 2 * self.rules.large_sets - size(meld.cards)
            yield from (Shape(gaps=gaps) for gaps in range(meld.jokers, most + 1))

    def _as_pure_run(self, held: int) -> set[Shape]:
        barred = 0 if self.rules.wild_in_place_is_pure else self._joker_mask
        return {self._pure(held, size(run)) for run in run_windows(held) if not run & barred}

    def _pure(self, held: int, places: int) -> Shape:
        return Shape(0, places - size(held & ~self._joker_mask), places - size(held), pure=1)


targets_for = lru_cache(maxsize=16)(Targets)


def _counted_or_not(sequences: Iterable[Shape]) -> frozenset[Shape]:
    """A sequence may go uncounted, so that a target can have more than it needs."""
    return frozenset(way for each in sequences for way in (each, each._replace(pure=0, runs=0)))


@lru_cache(maxsize=256)
def _shared(shapes: frozenset[Shape]) -> frozenset[Shape]:
    """One object for equal sets, since many hundred melds have a few dozen between them."""
    return shapes


@lru_cache(maxsize=256)
def _lacking_one(shapes: frozenset[Shape], is_joker: bool) -> frozenset[Shape]:
    """The card must be drawn, so its gap is a hard one. A joker's place was a gap already."""
    return frozenset(
        shape._replace(gaps=shape.gaps + (not is_joker), hard_gaps=shape.hard_gaps + 1)
        for shape in shapes
    )


@lru_cache(maxsize=128)
def _bounds(largest: Shape, pure_needed: int, fresh: frozenset[Shape]) -> Bounds:
    grid, goal = Grid(largest), 0
    for loose in range(largest.loose + 1):
        # Each card that is kept after all leaves room for one gap less.
        gaps = largest.gaps - (largest.loose - loose)
        for runs in range(largest.runs + 1) if gaps >= 0 else ():
            # Without a run to take the spare cards, the melds must fill the hand exactly.
            least = Shape(
                loose, 0 if runs else gaps, 0, max(pure_needed, largest.pure - runs), runs
            )
            goal |= grid.between(least, largest._replace(loose=loose, gaps=gaps, runs=runs))
    return Bounds(grid, grid.with_any_number_of(fresh), goal)
