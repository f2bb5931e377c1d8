"""Hard: plays for the most ways home, at the least cost if someone else gets there first."""

from dataclasses import dataclass, field
from math import log
from random import Random

from checker.hands import Card, best_grouping, points_of
from games.table.view import View

from .knowledge import Knowledge, knowledge_of
from .neighbours import PARTNERS, TRIOS
from .plans import Outlook, Planner
from .player import Bot, Counts, sparing_jokers

_HOPELESS = 1e-12


@dataclass(frozen=True)
class Weights:
    """What each consideration is worth beside the logarithm of a hand's promise."""

    count: float = 0.005  # a point that the hand would cost now
    count_per_turn: float = 0.002  # added for each turn gone
    face: float = 0.0  # a point on the card itself
    partners: float = 0.005  # a live pair that would meld with the card
    danger: float = 0.03  # a way in which the next player could use the card
    open_card: float = 0.4  # the gain that makes the open card better than a blind draw
    outlook: Outlook = field(default_factory=Outlook)


class Hard(Bot):
    def __init__(self, chance: Random, weights: Weights | None = None) -> None:
        super().__init__(chance)
        self.weights = weights or Weights()

    def wants_open_card(self, view: View, taking: View, counts: Counts) -> bool:
        card = view.open_pile[-1]
        if card in view.jokers:
            return True
        worth = self.worth(
            taking, {**counts, card: best_grouping(view.cards, view.wild, view.rules)}
        )
        as_it_is = worth.pop(card)
        return max(worth.values(), default=as_it_is) - as_it_is > self.weights.open_card

    def discard(self, view: View, counts: Counts) -> Card:
        worth = self.worth(view, counts)
        return max(worth, key=worth.__getitem__)

    def worth(self, view: View, counts: Counts) -> dict[Card, float]:
        """How good the hand is after each discard; only the differences mean anything."""
        weights, known = self.weights, knowledge_of(view)
        planner = Planner(view.rules, view.jokers, known.live, weights.outlook)
        promise = planner.promise_without_each(view.cards)
        per_point = weights.count + weights.count_per_turn * known.turns
        return {
            card: log(promise.get(card, 0) + _HOPELESS)
            - per_point * counts[card].raw_points
            + weights.face * points_of(card, view.wild, view.rules)
            - weights.partners * live_trios(card, view, known)
            - weights.danger * danger(card, view, known)
            for card in sparing_jokers(view, counts)
        }


def live_trios(card: Card, view: View, known: Knowledge) -> int:
    """The ways in which unseen cards could meld with this one. A twin in hand covers for it."""
    if view.cards.count(card) > 1:
        return 0
    return sum(known.live[one] * known.live[other] for one, other in TRIOS[card])


def danger(card: Card, view: View, known: Knowledge) -> float:
    """How many of the next player's pickups lie beside this card."""
    after = min((seat for seat in view.playing if seat > view.seat), default=view.playing[0])
    return len(PARTNERS[card].intersection(known.held.get(after, ())))
