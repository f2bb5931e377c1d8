"""How many cards must be replaced before a hand can be declared.

A target is some melds, with gaps, that fit in a hand. All that matters about it is its `Shape`,
so one pass over the cards finds the shapes of all the targets that they can start. Jokers in hand
fill any gap but a hard one.

A card that a gap needs is taken to exist. Only one deck with hardly any jokers could run out.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from .cards import CARDS, Card, Wild
from .jokers import jokers_for
from .melds import LARGEST_SET, SHORTEST_MELD
from .packed import (
    BORROW,
    ONE,
    Meld,
    every_copy_of,
    melds_in,
    pack,
    run_windows,
    size,
    unpack,
)
from .possible import check_copies, check_count
from .rules import Rules, copies_of
from .shapes import Addition, Grid, Shape
from .special_shows import distances_to

# A meld's packed cards, with what it can add to a target.
_Way = tuple[int, list[Addition]]
# Each different card, packed, with the melds that hold it and no earlier card.
_Walk = list[tuple[int, list[_Way]]]


def distance(cards: Sequence[Card], wild: Wild, rules: Rules) -> int:
    """The fewest cards to replace; with one card more than a hand, after the best discard."""
    check_count(cards, rules, one_more_allowed=True)
    check_copies(cards, rules)
    return Distances(wild, rules).of(cards)


class Distances:
    """Measures hands under one cut card, and reuses its work between hands that share cards."""

    def __init__(self, wild: Wild, rules: Rules) -> None:
        self._rules = rules
        self._jokers = jokers_for(wild, rules)
        self._targets = _targets_for(self._jokers, rules)
        self._shapes = {0: self._targets.from_nothing}

    def of(self, cards: Sequence[Card]) -> int:
        return self._steps(cards, self._shapes_from(pack(cards), self._walk(cards)))

    def useful(self, cards: Sequence[Card]) -> list[Card]:
        """The cards that would bring a hand nearer."""
        now, walk = self.of(cards), self._walk(cards)
        spare = (card for card in CARDS if cards.count(card) < copies_of(card, self._rules))
        return [card for card in spare if now and self._with(card, cards, walk) < now]

    def _with(self, card: Card, cards: Sequence[Card], walk: _Walk) -> int:
        """Takes the new card first, so that all that follows is the same for every new card."""
        hand = pack([*cards, card])
        own = [(meld, ways) for meld, ways in self._targets.within(hand) if _holds(meld, card)]
        return self._steps([*cards, card], self._joined(hand, ONE[card], own, walk))

    def _steps(self, cards: Sequence[Card], shapes: int) -> int:
        goals = _goals(self._rules, sum(card in self._jokers for card in cards))
        by_melds = next(steps for steps, goal in enumerate(goals) if shapes & goal)
        return min([by_melds, *distances_to(cards, self._jokers, self._rules)])

    def _walk(self, cards: Sequence[Card]) -> _Walk:
        """Rank by rank, because few cards are then half decided at any one time."""
        melds, walk = list(self._targets.within(pack(cards))), []
        for card in sorted(set(cards), key=lambda card: ((card.number - 2) % 13, card.place)):
            walk.append((ONE[card], [each for each in melds if _holds(each[0], card)]))
            melds = [each for each in melds if not _holds(each[0], card)]
        return walk

    def _shapes_from(self, heap: int, walk: _Walk) -> int:
        if heap not in self._shapes:
            first, melds = next(step for step in walk if not (heap - step[0]) & BORROW)
            self._shapes[heap] = self._joined(heap, first, melds, walk)
        return self._shapes[heap]

    def _joined(self, heap: int, first: int, melds: list[_Way], walk: _Walk) -> int:
        """The first card is left out, or joins one of its melds."""
        shapes = self._shapes_from(heap - first, walk)
        for cards, additions in melds:
            if not (heap - cards) & BORROW:
                rest = self._shapes_from(heap - cards, walk)
                for room, shift in additions:
                    shapes |= (rest & room) << shift
        return shapes


def _holds(heap: int, card: Card) -> bool:
    return not (heap - ONE[card]) & BORROW


class _Targets:
    """What each meld can add to a target, under one table's jokers and rules."""

    def __init__(self, jokers: frozenset[Card], rules: Rules) -> None:
        self._rules, self._grid = rules, _grid_for(rules)
        self._joker_mask = every_copy_of(jokers)
        self._additions: dict[Meld, list[Addition]] = {}  # at most one for each meld there is
        fresh = [
            *self._as_pure_run(0),
            Shape(0, SHORTEST_MELD, int(not rules.joker_only_groups), runs=1),
        ]
        self.from_nothing = self._grid.with_any_number_of(fresh)

    def within(self, heap: int) -> Iterator[_Way]:
        for meld in melds_in(heap):
            if meld not in self._additions:
                self._additions[meld] = self._grid.additions(self._shapes_of(meld))
            if additions := self._additions[meld]:
                yield meld.cards, additions
        for card, count in Counter(unpack(heap) if self._rules.tunnelas else ()).items():
            if copies_of(card, self._rules) >= SHORTEST_MELD:
                for held in range(1, min(count, SHORTEST_MELD) + 1):
                    tunnela = self._pure(held * ONE[card], SHORTEST_MELD)
                    yield held * ONE[card], self._grid.additions([tunnela])

    def _shapes_of(self, meld: Meld) -> Iterator[Shape]:
        kept = size(meld.cards)
        if meld.is_sequence:
            yield from self._as_pure_run(meld.cards)
        if meld.cards & self._joker_mask:
            return
        if meld.is_sequence:
            yield Shape(kept, kept + meld.jokers, runs=1)
        else:
            # A still larger set has three spare cards, which can be a meld of their own.
            largest = LARGEST_SET + 2 * self._rules.large_sets
            yield from (Shape(kept, n) for n in range(kept + meld.jokers, largest + 1))

    def _as_pure_run(self, held: int) -> set[Shape]:
        barred = 0 if self._rules.wild_in_place_is_pure else self._joker_mask
        return {self._pure(held, size(run)) for run in run_windows(held) if not run & barred}

    def _pure(self, held: int, places: int) -> Shape:
        return Shape(size(held & ~self._joker_mask), places, places - size(held), pure=1)


_targets_for = lru_cache(maxsize=64)(_Targets)


@lru_cache(maxsize=16)
def _grid_for(rules: Rules) -> Grid:
    hand = rules.hand_size
    # Where jokers alone are no meld, a further pure sequence may be the only place for them.
    pure = rules.pure_needed + (not rules.joker_only_groups)
    if rules.tunnelas:
        pure = hand // SHORTEST_MELD  # a tunnela can't pass for any other kind of meld
    runs = max(rules.sequences_needed - rules.pure_needed, 1)
    return Grid(Shape(hand, hand, min(SHORTEST_MELD * pure + 2, hand), pure, runs))


@lru_cache(maxsize=128)
def _goals(rules: Rules, jokers: int) -> list[int]:
    """For each number of steps, the shapes of the declarations that are no further away."""
    grid, hand = _grid_for(rules), rules.hand_size
    declarations = 0
    for runs in range(grid.largest.runs + 1):
        pure = max(rules.pure_needed, rules.sequences_needed - runs)
        # Without a run to take the spare cards, the melds must fill the hand exactly.
        least = Shape(places=0 if runs else hand, pure=pure, runs=runs)
        declarations |= grid.between(least, grid.largest)
    return [
        declarations
        & grid.between(
            Shape(kept=max(hand - jokers - steps, 0)),
            grid.largest._replace(hard_gaps=min(steps, grid.largest.hard_gaps)),
        )
        for steps in range(hand + 1)
    ]
