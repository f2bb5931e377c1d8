"""How one group of cards reads: as a meld, or with a fault."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from operator import attrgetter

from .cards import PRINTED_JOKER, Card, Wild
from .jokers import jokers_for
from .rules import Rules

DUBLEE = 2
SHORTEST_MELD = 3
LONGEST_RUN = 13
LARGEST_SET = 4

_suit_of = attrgetter("suit")


class Kind(StrEnum):
    PURE = "pure"
    IMPURE = "impure"
    SET = "set"
    DUBLEE = "dublee"  # good only as one of eight
    INVALID = "invalid"

    @property
    def is_meld(self) -> bool:
        return self in _MELDS

    @property
    def is_sequence(self) -> bool:
        return self in _SEQUENCES


_SEQUENCES = frozenset({Kind.PURE, Kind.IMPURE})
_MELDS = _SEQUENCES | {Kind.SET}


class FaultCode(StrEnum):
    GROUP_TOO_SMALL = "group_too_small"
    SET_TOO_LARGE = "set_too_large"
    REPEATED_SUIT = "repeated_suit"
    WRAPS_ROUND_ACE = "wraps_round_ace"
    NOT_A_MELD = "not_a_meld"
    NO_PURE_SEQUENCE = "no_pure_sequence"
    TOO_FEW_SEQUENCES = "too_few_sequences"
    JOKER_FINISH = "joker_finish"


@dataclass(frozen=True)
class Group:
    """Cards laid down together. `counted` marks a meld that doesn't protect its cards."""

    kind: Kind
    cards: tuple[Card, ...]
    counted: bool = False


def read_group(cards: Sequence[Card], wild: Wild, rules: Rules) -> Kind:
    """The first reading that fits: pure, impure, set."""
    if len(cards) < SHORTEST_MELD:
        is_dublee = rules.has_special_shows and len(cards) == DUBLEE and cards[0] == cards[1]
        return Kind.DUBLEE if is_dublee else Kind.INVALID
    naturals = naturals_in(cards, jokers_for(wild, rules))
    if _is_pure(cards, len(naturals) < len(cards), rules):
        return Kind.PURE
    if not naturals and not rules.joker_only_groups:
        return Kind.INVALID
    if len(cards) <= LONGEST_RUN and _fits_a_run(naturals, len(cards)):
        return Kind.IMPURE
    fits_a_set = _is_one_rank(naturals) and len(set(naturals)) == len(naturals)
    if fits_a_set and (len(cards) <= LARGEST_SET or rules.large_sets):
        return Kind.SET
    return Kind.INVALID


def group_fault(cards: Sequence[Card], wild: Wild, rules: Rules) -> FaultCode:
    """The first fault that fits an invalid group."""
    naturals = naturals_in(cards, jokers_for(wild, rules))
    if len(cards) < SHORTEST_MELD:
        return FaultCode.GROUP_TOO_SMALL
    if naturals and _is_one_rank(naturals):
        # Where sets may be large, size is no fault, and only a repeated suit spoils one.
        too_large = len(cards) > LARGEST_SET and not rules.large_sets
        return FaultCode.SET_TOO_LARGE if too_large else FaultCode.REPEATED_SUIT
    if naturals and _fits_a_run_round_the_ace(naturals, len(cards)):
        return FaultCode.WRAPS_ROUND_ACE
    return FaultCode.NOT_A_MELD


def naturals_in(cards: Iterable[Card], jokers: Collection[Card]) -> list[Card]:
    """The cards that are not jokers."""
    return [card for card in cards if card not in jokers]


def is_tunnela(cards: Sequence[Card], rules: Rules) -> bool:
    return rules.tunnelas and len(cards) == SHORTEST_MELD and len(set(cards)) == 1


def run_places(cards: Sequence[Card]) -> list[int]:
    """Where each card stands in a run, the Ace at whichever end makes the run shorter."""
    low = [card.number for card in cards]
    if 1 not in low:
        return low
    high = [14 if number == 1 else number for number in low]
    return min(low, high, key=span)


def span(places: Sequence[int]) -> int:
    return max(places) - min(places) + 1 if places else 0


def _is_pure(cards: Sequence[Card], has_joker: bool, rules: Rules) -> bool:
    if is_tunnela(cards, rules):
        return True
    if PRINTED_JOKER in cards or (has_joker and not rules.wild_in_place_is_pure):
        return False
    return _fits_a_run(cards, len(cards))


def _is_one_rank(cards: Sequence[Card]) -> bool:
    return len({card.rank for card in cards}) <= 1


def _is_one_suit_without_twins(cards: Sequence[Card]) -> bool:
    return len(set(map(_suit_of, cards))) <= 1 and len(set(cards)) == len(cards)


def _fits_a_run(cards: Sequence[Card], length: int) -> bool:
    return _is_one_suit_without_twins(cards) and span(run_places(cards)) <= length


def _fits_a_run_round_the_ace(cards: Sequence[Card], length: int) -> bool:
    turned = ([(card.number - first.number) % 13 for card in cards] for first in cards)
    return _is_one_suit_without_twins(cards) and min(map(span, turned)) <= length <= LONGEST_RUN
