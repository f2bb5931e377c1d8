"""Easy: a beginner, who collects whatever goes together and forgets that sequences come first."""

from checker.hands import Card
from checker.hands.discards import Discards
from games.table.view import View

from .neighbours import PARTNERS
from .player import Bot, sparing_jokers


class Easy(Bot):
    def wants_open_card(self, view: View, taking: View, counts: Discards) -> bool:
        card = view.open_pile[-1]
        return card in view.jokers or _company(card, view) >= 2

    def discard(self, view: View, counts: Discards) -> Card:
        cards = sparing_jokers(view)
        cheapest, _ = counts.cheapest(cards)
        # The cheapest grouping of the rest shows which melds a beginner would not break up.
        loose = [card for card in cards if card == cheapest or card in counts[cheapest].loose]
        return min(loose, key=lambda card: (_company(card, view), self.chance.random()))


def _company(card: Card, view: View) -> int:
    return len(PARTNERS[card].intersection(view.cards) - view.jokers)
