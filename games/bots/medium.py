"""Medium: keeps its count low and its pairs together, but remembers no card."""

from checker.hands import Basis, Card
from checker.hands.discards import Discards
from games.table.view import SeatView
from scorer.ledger.standing import Standing

from .neighbours import PARTNERS
from .player import Bot, sparing_jokers

_POINTS_FOR_A_PARTNER = 4
_GAIN_WORTH_A_PICKUP = 6


class Medium(Bot):
    def wants_open_card(self, view: SeatView, taking: SeatView, counts: Discards) -> bool:
        now = view.counted.raw_points
        gain = now - counts[self.discard(taking, counts)].raw_points
        return view.open_card in view.jokers or gain >= _GAIN_WORTH_A_PICKUP

    def discard(self, view: SeatView, counts: Discards) -> Card:
        def regret(card: Card) -> int:
            partners = PARTNERS[card].intersection(view.cards) - view.jokers
            return _POINTS_FOR_A_PARTNER if partners and view.cards.count(card) == 1 else 0

        return counts.cheapest(sparing_jokers(view), regret)[0]

    def drops(self, view: SeatView, taking: SeatView | None, standing: Standing | None) -> bool:
        """The usual rule of thumb: pack a deal that has neither a joker nor a pure sequence."""
        if view.has_drawn or taking or view.jokers.intersection(view.cards):
            return False
        if standing and standing.must_play(standing.players[view.seat]):
            return False
        return view.counted.basis is Basis.NO_PURE
