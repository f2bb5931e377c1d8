"""Ranks, suits and the 53 different cards."""

from collections.abc import Iterable
from enum import StrEnum


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"

    @property
    def is_red(self) -> bool:
        return self in (Suit.HEARTS, Suit.DIAMONDS)


class Rank(StrEnum):
    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"


class Card(str):
    """A card is its code, such as "10H". The printed joker, "PJ", has no rank and no suit."""

    __slots__ = ("number", "place", "rank", "suit")

    rank: Rank | None
    suit: Suit | None
    number: int  # Ace 1 to King 13; 0 for the printed joker
    place: int  # in CARDS, so also the order in which a hand is sorted

    def __new__(cls, code: str) -> "Card":
        try:
            return _BY_CODE[code]
        except KeyError:
            raise ValueError(f"{code!r} is not the code of a card") from None

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (str(self),)


def _print_deck() -> tuple[Card, ...]:
    faces = [(rank, suit, number) for suit in Suit for number, rank in enumerate(Rank, 1)]
    deck = []
    for place, (rank, suit, number) in enumerate([*faces, (None, None, 0)]):
        card = str.__new__(Card, f"{rank}{suit}" if rank else "PJ")
        card.rank, card.suit, card.number, card.place = rank, suit, number, place
        deck.append(card)
    return tuple(deck)


CARDS = _print_deck()
PRINTED_JOKER = CARDS[-1]
_BY_CODE: dict[str, Card] = {card: card for card in CARDS}

# The cut card, just its rank, or None at a table that cuts no card.
Wild = Card | Rank | None


def place_of(card: Card) -> int:
    return card.place


def without(card: Card, cards: Iterable[Card]) -> list[Card]:
    """The cards less one copy of this one."""
    kept = list(cards)
    kept.remove(card)
    return kept


def beside(card: Card, steps: int) -> Card:
    """The card so many ranks higher in the same suit, going round from King to Ace."""
    return CARDS[card.place - (card.number - 1) + (card.number - 1 + steps) % 13]


def face_points(card: Card, ace_points: int) -> int:
    """What the card counts when it is not a joker."""
    return ace_points if card.number == 1 else min(card.number, 10)
