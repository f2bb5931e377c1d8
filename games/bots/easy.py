"""Easy: a beginner, who grabs whatever pairs up, and chases sets before sequences."""

from checker.hands import Card, Kind
from checker.hands.discards import Discards
from games.table.view import SeatView

from .neighbours import PARTNERS
from .player import Bot, sparing_jokers


class Easy(Bot):
    def wants_open_card(self, view: SeatView, taking: SeatView, counts: Discards) -> bool:
        card = view.open_pile[-1]
        return card in view.jokers or (card not in view.cards and _pairs_up(card, view))

    def discard(self, view: SeatView, counts: Discards) -> Card:
        cards = sparing_jokers(view)
        groups = counts[counts.cheapest(cards)[0]].groups
        # It knows to keep the pure sequences that it needs, but breaks up any other run for a set.
        pures = [group for group in groups if group.kind is Kind.PURE][: view.rules.pure_needed]
        free = [card for card in cards if not any(card in pure.cards for pure in pures)] or cards
        return self.chance.choice([card for card in free if not _starts_a_set(card, view)] or free)


def _pairs_up(card: Card, view: SeatView) -> bool:
    return bool(PARTNERS[card].intersection(view.cards) - view.jokers)


def _starts_a_set(card: Card, view: SeatView) -> bool:
    return any(other.rank == card.rank and other != card for other in view.cards)
