"""The exact search for a hand's least count.

A joker's face matters only inside a pure sequence. So the search first sets aside the pure
sequences that a declaration needs, in every possible way. In what is left, jokers are just a
number, and `Leftovers` finds the cheapest melds. That answer is compared with what the hand
costs when it settles for fewer sequences.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from .avoiding_pure import AvoidingPure
from .cards import CARDS, Card, Wild
from .counting import Basis
from .jokers import jokers_for, points_of
from .leftovers import IMPOSSIBLE, Leftovers
from .packed import (
    BORROW,
    Meld,
    every_copy_of,
    has_run,
    lowest,
    pack,
    points_in,
    runs_in,
    tunnelas_in,
    unpack,
)
from .rules import Rules
from .steps import spend

_MANY = 8  # pure sequences to choose from
_STEPS_A_COUNT, _STEPS_A_TRY = 60, 5
_QUICK_TRIES = 16  # of whether a pure sequence is still there, which cost as much as one try


class Least(NamedTuple):
    raw_points: int
    basis: Basis
    declarable: bool
    # Retracing the melds is put off, because computer players mostly want the count alone.
    find_melds: Callable[[], list[Meld]]


class _Start(NamedTuple):
    """Pure sequences set aside, and what they leave."""

    pures: tuple[int, ...]
    naturals: int
    jokers: int
    sequences_wanted: int


@lru_cache(maxsize=512)
def _values(wild: Wild, rules: Rules) -> tuple[frozenset[Card], int, dict[Card, int]]:
    jokers = jokers_for(wild, rules)
    return jokers, every_copy_of(jokers), {card: points_of(card, wild, rules) for card in CARDS}


class Search:
    """Counts hands under one cut card, and reuses its work between hands that share cards."""

    def __init__(self, wild: Wild, rules: Rules) -> None:
        self.wild = wild
        self.rules = rules
        self.jokers, self._joker_mask, self._points = _values(wild, rules)
        self._leftovers = Leftovers(rules)
        self._pure_savings: dict[int, tuple[int, tuple[int, ...]]] = {}
        self._tries = 0  # that are not yet paid for

    def least(self, cards: Sequence[Card]) -> Least:
        """The least count of any grouping. On a tie, the one nearest to a declaration."""
        least = self._least(cards, IMPOSSIBLE)
        self._pay()
        return least

    def counts_less(self, cards: Sequence[Card], than: int) -> bool:
        """Quicker than `least`, as it gives up on a branch that is too dear. `than` is above 0."""
        is_less = self._least(cards, than).raw_points < than
        self._pay()
        return is_less

    def can_declare(self, cards: Sequence[Card]) -> bool:
        """By melds. Quicker than `least`, as no card may be left loose."""
        hand, jokers = pack(cards), sum(map(self.jokers.__contains__, cards))
        can = (
            self._leftovers.melds_all_but(0, hand & ~self._joker_mask, jokers)
            and self._with_sequences_made(hand, jokers, self._pures_in(hand), 1, 0).declarable
        )
        self._pay()
        return can

    def is_nearly_all_melds(self, cards: Sequence[Card]) -> bool:
        """A quick test that every hand passes if it can be declared with one card thrown."""
        hand = pack(cards)
        jokers = sum(map(self.jokers.__contains__, cards))
        naturals = hand & ~self._joker_mask
        passes = bool(self._pures_in(hand)) and self._leftovers.melds_all_but(1, naturals, jokers)
        self._pay()
        return passes

    def _pay(self) -> None:
        """Once a count, because paying for each try would slow the many hands that are easy."""
        tries = self._tries + self._leftovers.tries
        self._tries = self._leftovers.tries = 0
        spend(_STEPS_A_COUNT + _STEPS_A_TRY * tries)

    def _least(self, cards: Sequence[Card], below: int) -> Least:
        """Right only if its count is `below` this. Otherwise the true count is not, either."""
        hand, rules = pack(cards), self.rules
        jokers = sum(map(self.jokers.__contains__, cards))
        total = sum(map(self._points.__getitem__, cards))
        pures = self._pures_in(hand)
        if not pures:
            start = self._after((), hand, jokers, 0)
            if rules.without_pure == "melds_safe":
                return self._cheapest([start], Basis.NO_PURE, below)
            return Least(total, Basis.NO_PURE, False, lambda: self._melds(start))
        # What melds of any kind would leave. Knowing it pays only when there is much to search.
        floor = 0
        if len(pures) > _MANY:
            floor = self._leftovers.cost(hand & ~self._joker_mask, jokers, 0, below)
            if floor >= below:
                return Least(floor, Basis.NO_PURE, False, list)
        best = self._with_sequences_made(hand, jokers, pures, below, floor)
        if best.raw_points > floor:
            other = self._with_pure_only(hand, jokers, pures, total, best.raw_points)
            best = other if other.raw_points < best.raw_points else best
        if best.raw_points > floor and rules.without_pure == "melds_safe":
            best = self._better_without_pure(hand, best)
        return best

    def _pures_in(self, hand: int) -> list[int]:
        usable = hand if self.rules.wild_in_place_is_pure else hand & ~self._joker_mask
        pures = runs_in(usable) if has_run(usable) else []
        return pures + tunnelas_in(hand) if self.rules.tunnelas else pures

    def _with_sequences_made(
        self, hand: int, jokers: int, pures: list[int], below: int, floor: int
    ) -> Least:
        starts = list(self._starts(hand, jokers, pures))
        self._tries += len(starts)
        best = self._cheapest(starts, Basis.SEQUENCES_MADE, below, floor)
        if best.raw_points == 0:
            # Costing nothing is not enough: a declaration also needs a place for every joker.
            for start in starts:
                melds = self._leftovers.using_every_card(*start[1:])
                if melds is not None:
                    return Least(0, best.basis, True, [*_as_melds(start.pures), *melds].copy)
        return best

    def _starts(self, hand: int, jokers: int, pures: list[int]) -> Iterator[_Start]:
        rules = self.rules
        ways: dict[int, tuple[int, ...]] = {hand: ()}
        for _ in range(rules.pure_needed):
            self._tries += len(ways) * len(pures) // _QUICK_TRIES
            ways = _take_one_more(ways, pures)
        # Where jokers alone are no meld, they still are one if they happen to be pure.
        of_jokers = [] if rules.joker_only_groups else [p for p in pures if self._all_jokers(p)]
        while ways:
            for rest, taken in ways.items():
                yield self._after(taken, rest, jokers, max(rules.sequences_needed - len(taken), 0))
            ways = _take_one_more(ways, of_jokers)

    def _with_pure_only(
        self, hand: int, jokers: int, pures: list[int], total: int, below: int
    ) -> Least:
        if self.rules.pure_only == "melds_safe":
            starts = [self._after((pure,), hand - pure, jokers, 0) for pure in pures]
            return self._cheapest(starts, Basis.PURE_ONLY, below)
        saved, taken = self._most_saved(hand, pures)
        taken = taken or (pures[0],)
        return Least(
            total - saved if self.rules.pure_only == "pure_safe" else total,
            Basis.PURE_ONLY,
            False,
            lambda: self._melds(self._after(taken, hand - sum(taken), jokers, 0)),
        )

    def _better_without_pure(self, hand: int, best: Least) -> Least:
        """Where melds are safe without a pure sequence, it can pay to show none."""
        found = self._avoiding_pure.least(hand, below=best.raw_points)
        return Least(found[0], Basis.NO_PURE, False, found[1].copy) if found else best

    @cached_property
    def _avoiding_pure(self) -> AvoidingPure:
        return AvoidingPure(self._joker_mask, self.rules, self._leftovers)

    def _cheapest(self, starts: list[_Start], basis: Basis, below: int, floor: int = 0) -> Least:
        least, cheapest = below, None
        for start in starts:
            cost = self._leftovers.cost(start.naturals, start.jokers, start.sequences_wanted, least)
            if cost < least:
                least, cheapest = cost, start
                if cost <= floor:
                    break
        return Least(least, basis, False, lambda: self._melds(cheapest) if cheapest else [])

    def _most_saved(self, heap: int, pures: list[int]) -> tuple[int, tuple[int, ...]]:
        """The most points that pure sequences can hold, and those sequences."""
        pures = [pure for pure in pures if not (heap - pure) & BORROW]
        if not pures:
            return 0, ()
        if len(pures) == 1:
            saved, taken = self._most_saved(heap - pures[0], pures)  # It may be held again.
            return saved + self._points_in(pures[0]), (*pures, *taken)
        if heap not in self._pure_savings:
            self._tries += len(pures)
            first = lowest(pures[0])
            best = self._most_saved(heap - first, pures)
            for pure in pures:
                if not (pure - first) & BORROW:
                    saved, taken = self._most_saved(heap - pure, pures)
                    saved += self._points_in(pure)
                    best = (saved, (pure, *taken)) if saved > best[0] else best
            self._pure_savings[heap] = best
        return self._pure_savings[heap]

    def _after(self, pures: tuple[int, ...], rest: int, jokers: int, wanted: int) -> _Start:
        if spent := sum(pures) & self._joker_mask:
            jokers -= len(unpack(spent))
        return _Start(pures, rest & ~self._joker_mask, jokers, wanted)

    def _points_in(self, heap: int) -> int:
        return points_in(heap & ~self._joker_mask, self.rules.ace_points)

    def _all_jokers(self, heap: int) -> bool:
        return not heap & ~self._joker_mask

    def _melds(self, start: _Start) -> list[Meld]:
        return [*_as_melds(start.pures), *self._leftovers.melds(*start[1:])]


def _take_one_more(
    ways: dict[int, tuple[int, ...]], pures: list[int]
) -> dict[int, tuple[int, ...]]:
    """Ways are keyed by what they leave, since two that leave the same cards are as good."""
    return {
        rest - pure: (*taken, pure)
        for rest, taken in ways.items()
        for pure in pures
        if not (rest - pure) & BORROW
    }


def _as_melds(pures: tuple[int, ...]) -> list[Meld]:
    return [Meld(pure, 0, is_sequence=True) for pure in pures]
