"""Easy: a beginner, who collects whatever goes together and forgets that sequences come first."""

from checker.hands import Card
from games.table.view import View

from .neighbours import PARTNERS
from .player import Bot, Counts, sparing_jokers


class Easy(Bot):
    def wants_open_card(self, view: View, taking: View, counts: Counts) -> bool:
        card = view.open_pile[-1]
        return card in view.jokers or _company(card, view) >= 2

    def discard(self, view: View, counts: Counts) -> Card:
        cards = sparing_jokers(view, counts)
        cheapest = min(cards, key=lambda card: counts[card].raw_points)
        # The cheapest grouping of the rest shows which melds a beginner would not break up.
        loose = [card for card in cards if card == cheapest or card in counts[cheapest].loose]
        return min(loose, key=lambda card: (_company(card, view), self.chance.random()))


def _company(card: Card, view: View) -> int:
    return len(PARTNERS[card].intersection(view.cards) - view.jokers)
