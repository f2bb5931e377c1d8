"""The yardstick of the arena. It is never tuned, so that figures stay comparable."""

from checker.hands import Card, best_grouping
from checker.hands.discards import Discards
from games.bots.player import Bot, sparing_jokers
from games.table.view import View


class Baseline(Bot):
    """Lowers its uncapped count at every step, and never drops."""

    def wants_open_card(self, view: View, taking: View, counts: Discards) -> bool:
        now = best_grouping(view.cards, view.wild, view.rules).raw_points
        return counts[self.discard(taking, counts)].raw_points < now

    def discard(self, view: View, counts: Discards) -> Card:
        return counts.cheapest(sparing_jokers(view))[0]
