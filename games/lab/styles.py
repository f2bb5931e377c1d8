"""Opponents for the arena and for training, each with one idea of how to play. None drops."""

from collections.abc import Mapping
from dataclasses import replace

from checker.hands import Basis, Card, best_grouping, points_of
from checker.hands.discards import Discards
from checker.hands.distance import Measure
from games.bots.hard import danger, live_trios
from games.bots.knowledge import knowledge_of
from games.bots.neighbours import PARTNERS, TRIOS
from games.bots.player import Bot, sparing_jokers
from games.table.table import next_seat
from games.table.view import SeatView


class Baseline(Bot):
    """Lowers its uncapped count at every step."""

    def wants_open_card(self, view: SeatView, taking: SeatView, counts: Discards) -> bool:
        now = best_grouping(view.cards, view.wild, view.rules).raw_points
        return counts[self.discard(taking, counts)].raw_points < now

    def discard(self, view: SeatView, counts: Discards) -> Card:
        return counts.cheapest(sparing_jokers(view))[0]


class Melder(Bot):
    """Makes any meld that it can, as if no sequence were needed, and keeps its pairs."""

    def wants_open_card(self, view: SeatView, taking: SeatView, counts: Discards) -> bool:
        return len(_unmelded(taking)) < len(_unmelded(view))

    def discard(self, view: SeatView, counts: Discards) -> Card:
        loose = _unmelded(view)
        cards = [card for card in sparing_jokers(view) if card in loose] or sparing_jokers(view)
        return min(cards, key=lambda card: (_pairs(card, loose), -_points(card, view)))


class Grabber(Baseline):
    """Also takes any card that pairs with two of its own, and throws with little care."""

    def wants_open_card(self, view: SeatView, taking: SeatView, counts: Discards) -> bool:
        return _pairs(taking.cards[-1], view.counted.loose) > 2 or (
            super().wants_open_card(view, taking, counts)
        )

    def discard(self, view: SeatView, counts: Discards) -> Card:
        def regret(card: Card) -> float:
            return 2 * _pairs(card, view.cards) + self.chance.uniform(0, 4)

        return counts.cheapest(sparing_jokers(view), regret)[0]


class Racer(Bot):
    """Goes by the fewest cards from a show, and then by the live cards that would make a meld."""

    def wants_open_card(self, view: SeatView, taking: SeatView, counts: Discards) -> bool:
        return _measure(taking).distance() < _measure(view).distance()

    def discard(self, view: SeatView, counts: Discards) -> Card:
        known, spare = knowledge_of(view), _measure(view).spare()

        def keeps(card: Card) -> tuple[bool, int, int, int]:
            outs = sum(
                known.live[one] * (other in view.cards) + known.live[other] * (one in view.cards)
                for one, other in TRIOS[card]
            )
            outs *= view.cards.count(card) == 1
            return card not in spare, outs, -_points(card, view), live_trios(card, view, known)

        return min(sparing_jokers(view), key=keeps)


class Purist(Melder):
    """Plays as people are taught: a pure sequence first, whatever it costs, then a low count."""

    def wants_open_card(self, view: SeatView, taking: SeatView, counts: Discards) -> bool:
        kept = counts[self.discard(taking, counts)]
        if view.counted.basis is Basis.NO_PURE:
            return kept.basis is not Basis.NO_PURE
        return len(kept.loose) < len(view.counted.loose)

    def discard(self, view: SeatView, counts: Discards) -> Card:
        cards = sparing_jokers(view)
        if counts[counts.cheapest(cards)[0]].basis is not Basis.NO_PURE:
            loose = _unmelded(view)
            return counts.cheapest(cards, lambda card: 5 * min(_pairs(card, loose), 2))[0]

        def keeps(card: Card) -> tuple[int, int, int]:
            in_suit = tuple(each for each in view.cards if each.suit == card.suit)
            return _pairs(card, in_suit), _pairs(card, view.cards), -_points(card, view)

        return min(cards, key=keeps)


class Blocker(Racer):
    """Stays as near a show as it can, and within that gives the next player nothing."""

    def discard(self, view: SeatView, counts: Discards) -> Card:
        known, spare = knowledge_of(view), _measure(view).spare()
        refused = {card.rank for card in known.thrown[next_seat(view.seat, view.playing)]}

        def risk(card: Card) -> tuple[bool, float, int]:
            wanted = 3 * danger(card, view, known) - (card.rank in refused)
            return card not in spare, wanted + _pairs(card, view.cards), -_points(card, view)

        return min(sparing_jokers(view), key=risk)


TRAINED_AGAINST: Mapping[str, type[Bot]] = {
    "baseline": Baseline,
    "melder": Melder,
    "grabber": Grabber,
}
# Never to be trained against or tuned on, so that they show how Expert does against strangers.
HELD_OUT: Mapping[str, type[Bot]] = {"racer": Racer, "purist": Purist, "blocker": Blocker}


def _measure(view: SeatView) -> Measure:
    return Measure(view.cards, view.wild, view.rules)


def _points(card: Card, view: SeatView) -> int:
    return points_of(card, view.wild, view.rules)


def _pairs(card: Card, among: tuple[Card, ...]) -> int:
    """A card with a twin can go at no loss."""
    return len(PARTNERS[card].intersection(among)) if among.count(card) < 2 else 0


def _unmelded(view: SeatView) -> tuple[Card, ...]:
    rules = replace(view.rules, without_pure="melds_safe", pure_only="melds_safe")
    return tuple(best_grouping(view.cards, view.wild, rules).loose)
