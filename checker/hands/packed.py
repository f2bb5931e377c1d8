"""A heap of cards packed into one integer, and the melds inside it. All bit tricks live here.

Each of the 53 cards owns one hexadecimal digit, in the order of CARDS, which says how many
copies the heap holds. So heaps add and subtract as numbers, and make cheap dictionary keys. No
digit exceeds 6, so its top bit is set only when a subtraction borrowed: `(heap - part) & BORROW`
is non-zero exactly when `part` is not inside `heap`.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from itertools import combinations
from operator import or_
from typing import NamedTuple

from .cards import CARDS, PRINTED_JOKER, Card, face_points
from .melds import LONGEST_RUN, SHORTEST_MELD, run_places, span

# A longer run splits into two that do at least as well, so the search never needs one.
LONGEST_PIECE = 5

ONE = {card: 1 << 4 * card.place for card in CARDS}
BORROW = 8 * sum(ONE.values())
_CARD_OF_BIT = {4 * card.place + bit: card for card in CARDS for bit in (1, 2, 3, 4)}
_FACES = sum(ONE.values()) - ONE[PRINTED_JOKER]
_SUITS = tuple(0x1111111111111 << 4 * 13 * suit for suit in range(4))
_RUN_STARTS = sum(one for card, one in ONE.items() if 1 <= card.number <= 11)
_QUEENS = sum(one for card, one in ONE.items() if card.number == 12)
_ONE_SUIT = _SUITS[0]
_FIVES, _EIGHTS = 5 * _ONE_SUIT, 8 * _ONE_SUIT
_EVERY_SUIT = sum(one for card, one in ONE.items() if card.number == 1)
_EVERY_OTHER_DIGIT = int("0f" * 27, 16)
_POINTS = {ace: sum(one * face_points(card, ace) for card, one in ONE.items()) for ace in (1, 10)}


class Meld(NamedTuple):
    """Packed cards, with the number of further jokers that they need to be a meld."""

    cards: int
    jokers: int
    is_sequence: bool

    @property
    def is_tunnela(self) -> bool:
        return self.cards == 3 * lowest(self.cards)


def pack(cards: Iterable[Card]) -> int:
    return sum(map(ONE.__getitem__, cards))


def unpack(heap: int) -> list[Card]:
    cards = []
    while heap:
        card = _CARD_OF_BIT[heap.bit_length()]
        cards.append(card)
        heap -= ONE[card]
    return cards[::-1]


def lowest(heap: int) -> int:
    """The heap's first card, packed."""
    return 1 << ((heap & -heap).bit_length() - 1 & ~3)


def size(heap: int) -> int:
    """The number of cards, up to 14: a number and the sum of its digits agree modulo 15."""
    return heap % 15


def every_copy_of(cards: Iterable[Card]) -> int:
    """A mask that keeps just these cards of a heap."""
    return 15 * pack(set(cards))


def has_run(heap: int) -> bool:
    """Whether three cards in a row share a suit, Q-K-A included."""
    held = (heap | heap >> 1) & _FACES
    return bool(held & held >> 4 & (held >> 8 & _RUN_STARTS | held << 44 & _QUEENS))


def melding_unaided(heap: int) -> int:
    """The natural cards that could join some meld with no joker, or that come in threes."""
    held = (heap | heap >> 1) & _FACES
    pairs = held & held >> 4
    starts, queens = pairs & held >> 8 & _RUN_STARTS, pairs & held << 44 & _QUEENS
    in_runs = starts | starts << 4 | starts << 8
    in_threes = heap & heap >> 1 & _FACES
    return heap & 15 * (in_runs | queens | queens << 4 | queens >> 44 | _in_sets(held) | in_threes)


def melding_with_one_joker(heap: int) -> int:
    """Every natural card that could join a meld with at most one joker, and perhaps a few more."""
    held = (heap | heap >> 1) & _FACES
    aces = held & _EVERY_SUIT
    beside = held << 4 | held << 8 | held >> 4 | held >> 8
    ace_high = aces << 44 | aces << 48 | (held >> 44 | held >> 48) & _EVERY_SUIT
    same_rank = held << 52 | held << 104 | held << 156 | held >> 52 | held >> 104 | held >> 156
    return heap & 15 * ((beside | ace_high | same_rank | heap & heap >> 1) & _FACES)


def in_sets_unaided(heap: int) -> int:
    """The natural cards whose rank is held in three suits or more."""
    return heap & 15 * _in_sets((heap | heap >> 1) & _FACES)


def _in_sets(held: int) -> int:
    suits_of_rank = (held + (held >> 52) + (held >> 104) + (held >> 156)) & 15 * _ONE_SUIT
    return ((suits_of_rank + _FIVES & _EIGHTS) >> 3) * _EVERY_SUIT  # 3 + 5 reaches 8


def points_in(heap: int, ace_points: int) -> int:
    """What natural cards count. Modulo 255, a number is the sum of its bytes."""
    digits = 15 * (heap & _FACES) & _POINTS[ace_points]
    once = ((digits & _EVERY_OTHER_DIGIT) + (digits >> 4 & _EVERY_OTHER_DIGIT)) % 255
    twins = heap >> 1 & _FACES
    return once + 2 * points_in(twins, ace_points) if twins else once


def runs_in(heap: int) -> list[int]:
    """Every unbroken run of three to five cards."""
    held = (heap | heap >> 1) & _FACES
    return [run for suit in _SUITS for run in _runs_in_suit(held & suit)]


def is_unbroken_run(heap: int) -> bool:
    """Whether these cards, and no others, are a run of any length."""
    return heap in _RUNS_OF_ANY_LENGTH


def runs_from_first(heap: int, jokers: int) -> Iterator[Meld]:
    """Every run of any length that the first of some natural cards could start, long ones first."""
    first = unpack(lowest(heap))[0]
    above = [ONE[card] for card in CARDS[first.place + 1 : first.place + 14 - first.number]]
    for line in (above, above[::-1]) if first.number == 1 else (above,):
        ahead = [(place, one) for place, one in enumerate(line, 2) if heap & 15 * one]
        yield from _runs_going_on(ONE[first], 1, ahead, jokers)


def _runs_going_on(
    run: int, length: int, ahead: list[tuple[int, int]], jokers: int
) -> Iterator[Meld]:
    """`ahead` has the cards that could follow, each with its place in the run."""
    held = size(run)
    for passed, (place, one) in enumerate(ahead, 1):
        if place - held - 1 > jokers:
            break
        yield from _runs_going_on(run + one, place, ahead[passed:], jokers)
    yield Meld(run, max(length, SHORTEST_MELD) - held, is_sequence=True)


def tunnelas_in(heap: int) -> list[int]:
    triples = [3 * one for one in map(ONE.__getitem__, unpack(heap & heap >> 1 & _FACES))]
    if heap >= 3 * ONE[PRINTED_JOKER]:
        triples.append(3 * ONE[PRINTED_JOKER])
    return triples


def first_card_and_melds(heap: int, tunnelas: bool) -> tuple[int, tuple[Meld, ...]]:
    """The first of some natural cards, and the melds that it can join, fewest jokers first."""
    held = (heap | heap >> 1) & _FACES
    first = held & -held
    melds = _melds_of_first(held & _REACH[first])
    if tunnelas and heap & 3 * first == 3 * first:
        return first, (Meld(3 * first, 0, is_sequence=True), *melds)
    return first, melds


@lru_cache(maxsize=2)
def points_by_packed_card(ace_points: int) -> dict[int, int]:
    return {one: face_points(card, ace_points) for card, one in ONE.items()}


@lru_cache(maxsize=8192)
def _runs_in_suit(held: int) -> tuple[int, ...]:
    return tuple(run for run in _RUNS if held & run == run)


@lru_cache(maxsize=16384)  # room for every key: 128 a card, and 2,048 an Ace
def _melds_of_first(held: int) -> tuple[Meld, ...]:
    return tuple(meld for meld in _MELDS[held & -held] if held & meld.cards == meld.cards)


def _melds_starting_at(first: Card) -> Iterator[Meld]:
    later = CARDS[first.place + 1 : -1]
    near = [c for c in later if c.suit == first.suit and _length([first, c]) <= LONGEST_PIECE]
    for count in range(LONGEST_PIECE):
        for others in combinations(near, count):
            cards = [first, *others]
            if (length := _length(cards)) <= LONGEST_PIECE:
                yield Meld(pack(cards), length - len(cards), is_sequence=True)
    for count in (1, 2, 3):
        for others in combinations([card for card in later if card.rank == first.rank], count):
            yield Meld(pack([first, *others]), max(2 - count, 0), is_sequence=False)


def _length(run: list[Card]) -> int:
    return max(span(run_places(run)), SHORTEST_MELD)


def _thriftiest_first(meld: Meld) -> tuple[int, int, bool]:
    return meld.jokers, -size(meld.cards), not meld.is_sequence


_MELDS = {ONE[card]: sorted(_melds_starting_at(card), key=_thriftiest_first) for card in CARDS[:-1]}
_REACH = {
    first: pack({card for meld in melds for card in unpack(meld.cards)})
    for first, melds in _MELDS.items()
}
_EVERY_MELD = [meld for melds in _MELDS.values() for meld in melds]
_RUNS = [m.cards for m in _EVERY_MELD if m.is_sequence and not m.jokers]
_RUNS_OF_ANY_LENGTH = frozenset(
    pack(CARDS[suit + place % 13] for place in range(start, start + length))
    for suit in range(0, 52, 13)
    for length in range(SHORTEST_MELD, LONGEST_RUN + 1)
    for start in range(15 - length)
)
# For each card, a mask that keeps its copies and every card that could share a meld with it.
NEAR = {
    card: 15 * reduce(or_, (m.cards for m in _EVERY_MELD if m.cards & one), one)
    for card, one in ONE.items()
}


def melds_in(heap: int) -> Iterator[Meld]:
    """Every meld, tunnelas aside, that could be built on some of these cards."""
    held = (heap | heap >> 1) & _FACES
    while held:
        first, melds = first_card_and_melds(held, tunnelas=False)
        yield from melds
        held -= first


@lru_cache(maxsize=1024)
def run_windows(cards: int) -> tuple[int, ...]:
    """Every unbroken run of three to five cards that has all of these in it."""
    return tuple(run for run in _RUNS if run & cards == cards)
