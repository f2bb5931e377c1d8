"""Medium: keeps its count low and its pairs together, but remembers no card."""

from checker.hands import Basis, Card, best_grouping
from games.table.view import View
from scorer.ledger.standing import Standing

from .neighbours import PARTNERS
from .player import Bot, Counts, sparing_jokers

_POINTS_FOR_A_PARTNER = 4
_GAIN_WORTH_A_PICKUP = 8


class Medium(Bot):
    def wants_open_card(self, view: View, taking: View, counts: Counts) -> bool:
        now = best_grouping(view.cards, view.wild, view.rules).raw_points
        gain = now - counts[self.discard(taking, counts)].raw_points
        return view.open_card in view.jokers or gain >= _GAIN_WORTH_A_PICKUP

    def discard(self, view: View, counts: Counts) -> Card:
        def cost(card: Card) -> int:
            partners = PARTNERS[card].intersection(view.cards) - view.jokers
            has_twin = view.cards.count(card) > 1
            return counts[card].raw_points + _POINTS_FOR_A_PARTNER * (
                bool(partners) and not has_twin
            )

        return min(sparing_jokers(view, counts), key=cost)

    def drops(self, view: View, taking: View | None, standing: Standing | None) -> bool:
        """The usual rule of thumb: pack a deal that has neither a joker nor a pure sequence."""
        if view.has_drawn or taking or view.jokers.intersection(view.cards):
            return False
        if standing and standing.must_play(standing.players[view.seat]):
            return False
        return best_grouping(view.cards, view.wild, view.rules).basis is Basis.NO_PURE
