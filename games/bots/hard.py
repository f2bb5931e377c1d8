"""Hard: plays for the most ways home, at the least cost if someone else gets there first."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import log
from random import Random

from checker.hands import Card, Rules, points_of
from checker.hands.cards import without
from checker.hands.counting import DUBLEES_FOR_LIMIT
from checker.hands.discards import Discards
from checker.hands.melds import DUBLEE
from checker.hands.special_shows import dublees_in
from games.table.moves import Act
from games.table.table import next_seat
from games.table.view import SeatView
from scorer.ledger.standing import Standing

from .dropping import should_drop
from .knowledge import SMALL_CARD, Knowledge, knowledge_of
from .neighbours import PARTNERS, TRIOS
from .plans import Outlook, Planner
from .player import Bot, discards_of, sparing_jokers

_HOPELESS = 1e-12
_A_HABIT = 2  # pickups


@dataclass(frozen=True)
class Weights:
    """What each consideration is worth beside the logarithm of a hand's promise."""

    count: float = 0.008  # a point that the hand would cost now
    count_per_turn: float = 0.002  # added for each turn gone
    bait: float = 0.04  # a point less on the discard, if the next player goes for small cards
    partners: float = 0.005  # a live pair that would meld with the card
    danger: float = 0.22  # a pickup of the next player that lies beside the card
    dublee: float = 5.0  # breaking one, once there are enough to limit the count
    open_card: float = 0.58  # the gain that makes the open card better than a blind draw
    outlook: Outlook = field(default_factory=Outlook)


class Hard(Bot):
    def __init__(self, chance: Random, weights: Weights | None = None) -> None:
        super().__init__(chance)
        self.weights = weights or Weights()

    def wants_open_card(self, view: SeatView, taking: SeatView, counts: Discards) -> bool:
        card = view.open_pile[-1]
        if card in view.jokers:
            return True
        if goes_for_dublees(taking.cards, view.rules):
            return view.cards.count(card) == 1
        if PARTNERS[card].isdisjoint(view.cards) and view.cards.count(card) < 2:
            return False
        return self.appraise(taking, counts).gain_from(card) > self.weights.open_card

    def discard(self, view: SeatView, counts: Discards) -> Card:
        return self.appraise(view, counts).best_discard()

    def drops(self, view: SeatView, taking: SeatView | None, standing: Standing | None) -> bool:
        if not should_drop(view, standing):
            return False
        if taking is None:
            return True
        # The forecast expects an average draw, and this one is known to be better.
        kept = without(self.discard(taking, discards_of(taking)), taking.cards)
        return should_drop(replace(view, cards=tuple(kept)), standing)

    def appraise(self, view: SeatView, counts: Discards) -> "Appraisal":
        return Appraisal(view, counts, self.weights)


class Appraisal:
    """What each discard gives up, for a hand that has drawn. Only differences mean anything."""

    def __init__(self, view: SeatView, counts: Discards, weights: Weights) -> None:
        self.view, self.counts, self.weights = view, counts, weights
        self.known = knowledge_of(view)
        planner = Planner(view.rules, view.jokers, self.known.live, weights.outlook)
        self._promise = planner.promise_without_each(view.cards)
        self._bait = weights.bait if takes_small_cards(view) else 0.0
        self._for_dublees = goes_for_dublees(view.cards, view.rules)
        self._per_point = weights.count + weights.count_per_turn * self.known.turns

    def best_discard(self) -> Card:
        return self.counts.cheapest(sparing_jokers(self.view), self._regret, self._per_point)[0]

    def cost(self, discard: Card) -> float:
        return self._regret(discard) + self._per_point * self.counts[discard].raw_points

    def gain_from(self, drawn: Card) -> float:
        """How much better the hand is for keeping this card."""
        return self.cost(drawn) - self.cost(self.best_discard())

    def _regret(self, card: Card) -> float:
        view, weights = self.view, self.weights
        return (
            -log(self._promise.get(card, 0) + _HOPELESS)
            + self._bait * points_of(card, view.wild, view.rules)
            + weights.partners * live_trios(card, view, self.known)
            + weights.dublee * (self._for_dublees and view.cards.count(card) == DUBLEE)
            + weights.danger * danger(card, view, self.known)
        )


def goes_for_dublees(cards: Sequence[Card], rules: Rules) -> bool:
    return rules.has_special_shows and dublees_in(cards) >= DUBLEES_FOR_LIMIT


def live_trios(card: Card, view: SeatView, known: Knowledge) -> int:
    """The ways in which unseen cards could meld with this one. A twin in hand covers for it."""
    if view.cards.count(card) > 1:
        return 0
    return sum(known.live[one] * known.live[other] for one, other in TRIOS[card])


def danger(card: Card, view: SeatView, known: Knowledge) -> float:
    """How many of the next player's pickups lie beside this card."""
    picked_up = known.held.get(next_seat(view.seat, view.playing), ())
    return len(PARTNERS[card].intersection(picked_up))


def takes_small_cards(view: SeatView) -> bool:
    """Whether the next player keeps picking them up. Another may cost them a blind draw."""
    after = next_seat(view.seat, view.playing)
    taken = (step.card for step in view.history if (step.seat, step.act) == (after, Act.DRAW_OPEN))
    small = [
        card for card in taken if card and points_of(card, view.wild, view.rules) <= SMALL_CARD
    ]
    return len(small) >= _A_HABIT
