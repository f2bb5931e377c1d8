"""The least count of a grouping that shows no pure sequence.

This can beat every other grouping only where `without_pure` is `melds_safe`. It needs a search of
its own because a group takes the first reading that fits: a run must hold a joker out of place,
so it matters which joker goes where, and a long run can't be split.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

from .cards import Card, Wild, face_points, place_of
from .jokers import jokers_for
from .melds import SHORTEST_MELD, Kind, naturals_in, read_group, run_places, span
from .packed import BORROW, ONE, Meld, every_copy_of, lowest, pack, unpack
from .rules import Rules


def least_avoiding_pure(
    cards: Sequence[Card], wild: Wild, rules: Rules, floor: int
) -> tuple[int, list[Meld]]:
    """The count and its melds. `floor` is a count that no grouping can beat."""
    all_jokers = jokers_for(wild, rules)
    naturals = naturals_in(cards, all_jokers)
    jokers = [card for card in cards if card in all_jokers]
    whole, naturals_mask = pack(cards), every_copy_of(naturals)
    melds_of = {
        card: list(_melds_from(card, naturals, jokers, wild, rules)) for card in set(naturals)
    }

    @cache
    def least(heap: int) -> tuple[int, tuple[Meld, ...]]:
        if not heap & naturals_mask:
            return 0, ()
        [first] = unpack(lowest(heap & naturals_mask))
        cost, melds = least(heap - ONE[first])
        best = cost + face_points(first, rules.ace_points), melds
        for meld in melds_of[first]:
            if best[0] == (floor if heap == whole else 0):
                break
            if not (heap - meld.cards) & BORROW:
                cost, melds = least(heap - meld.cards)
                best = (cost, (meld, *melds)) if cost < best[0] else best
        return best

    cost, melds = least(whole)
    return cost, list(melds)


def _melds_from(
    first: Card, naturals: list[Card], jokers: list[Card], wild: Wild, rules: Rules
) -> Iterator[Meld]:
    for core, needed in _cores(first, naturals):
        # Jokers that fall into place would make the run pure; one more may spoil it again.
        # A run with no gap may need two more: twins that each fit its end, but not both at once.
        for count in (needed, needed + 1) if needed else (0, 1, 2):
            for chosen in dict.fromkeys(combinations(sorted(jokers), count)):
                kind = read_group([*core, *chosen], wild, rules)
                if kind in (Kind.IMPURE, Kind.SET) and _is_lean(core, chosen, needed, wild, rules):
                    yield Meld(pack([*core, *chosen]), 0, kind.is_sequence)


def _is_lean(
    core: list[Card], jokers: tuple[Card, ...], needed: int, wild: Wild, rules: Rules
) -> bool:
    return len(jokers) == needed or read_group([*core, *jokers[1:]], wild, rules) is Kind.PURE


def _cores(first: Card, naturals: list[Card]) -> Iterator[tuple[list[Card], int]]:
    """The natural cards of each meld that starts at `first`, and the jokers that they lack."""
    later = sorted({card for card in naturals if card.place > first.place}, key=place_of)
    same_suit = [card for card in later if card.suit == first.suit]
    same_rank = [card for card in later if card.rank == first.rank]
    for count in range(len(same_suit) + 1):
        for others in combinations(same_suit, count):
            run = [first, *others]
            yield run, max(span(run_places(run)), SHORTEST_MELD) - len(run)
    for count in range(1, len(same_rank) + 1):
        for others in combinations(same_rank, count):
            yield [first, *others], max(SHORTEST_MELD - 1 - count, 0)
