"""Sets of natural cards as 52 bits, in the order of CARDS."""

from collections.abc import Iterable
from typing import NamedTuple

from checker.hands import Card

ONE_SUIT = (1 << 13) - 1
ACES = 1 | 1 << 13 | 1 << 26 | 1 << 39
KINGS = ACES << 12
COURTS = ACES * 0b1111000000000  # with the tens
SMALL = ACES * 0b11110  # two to five
NATURALS = ACES * ONE_SUIT


class Copies(NamedTuple):
    """Cards of which there is at least one copy, and those of which there are two."""

    one: int
    two: int


def mask_of(cards: Iterable[Card]) -> int:
    """Printed jokers are left out, here and in `copies_among`."""
    mask = 0
    for card in cards:
        mask |= 1 << card.place
    return mask & NATURALS


def copies_among(cards: Iterable[Card]) -> Copies:
    one = two = 0
    for card in cards:
        bit = 1 << card.place
        two |= one & bit
        one |= bit
    return Copies(one & NATURALS, two & NATURALS)


def count_in(copies: Copies, among: int) -> int:
    return (copies.one & among).bit_count() + (copies.two & among).bit_count()


def less(copies: Copies, cards: int) -> Copies:
    """Without one copy of each of these."""
    return Copies(copies.one & ~cards | copies.two & cards, copies.two & ~cards)


def first_place(cards: int) -> int:
    return ((cards & -cards) - 1).bit_count()


def points_in(cards: int, ace_points: int) -> int:
    points = 0
    while cards:
        number = first_place(cards) % 13 + 1
        points += ace_points if number == 1 else min(number, 10)
        cards &= cards - 1
    return points


def above(cards: int) -> int:
    return (cards & ~KINGS) << 1 | (cards & KINGS) >> 12


def below(cards: int) -> int:
    return (cards & ~ACES) >> 1 | (cards & ACES) << 12


def next_to(cards: int) -> int:
    return above(cards) | below(cards)


def two_off(cards: int) -> int:
    """No run has an Ace in its middle."""
    return above(above(cards) & ~ACES) | below(below(cards) & ~ACES)


def same_rank(cards: int) -> int:
    """In every suit, their own too."""
    return ((cards | cards >> 13 | cards >> 26 | cards >> 39) & ONE_SUIT) * ACES


def making_runs(cards: int) -> int:
    """The cards that would make three in a row with two of these."""
    over, under = above(cards), below(cards)
    return above(cards & over & ~ACES) | below(cards & under & ~ACES) | over & under & ~ACES
