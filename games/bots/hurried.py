"""Moves that need no search, for when the steps have run out."""

from collections.abc import Iterable

from checker.hands import Card, points_of
from games.table.moves import DRAW_CLOSED, Act, Move
from games.table.view import SeatView

from .neighbours import PARTNERS
from .player import sparing_jokers


def hurried_move(view: SeatView) -> Move:
    if view.must_throw:
        return Move(Act.DISCARD, loneliest(sparing_jokers(view), view))
    return DRAW_CLOSED


def loneliest(among: Iterable[Card], view: SeatView) -> Card:
    """The card with the fewest partners in hand; on a tie, the dearest. Jokers come last."""
    jokers, held = view.jokers, set(view.cards)
    partners = {card: (card in jokers, len(PARTNERS[card] & held)) for card in among}
    fewest = min(partners.values())
    tied = (card for card in partners if partners[card] == fewest)
    return max(tied, key=lambda card: (points_of(card, view.wild, view.rules), card.place))
