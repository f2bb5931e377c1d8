"""Weighing a decision by Hard's reasoning, under rules that Expert has not learned."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property
from random import Random

from checker.hands import Card
from checker.hands.cards import without
from games.bots.dropping import DropChoice, weigh_drop
from games.bots.hard import Appraisal, Hard, takes_small_cards
from games.bots.player import discards_of, with_open_card
from games.table.legality import is_legal
from games.table.moves import DRAW_OPEN, DROP, Act, Move
from games.table.view import SeatView
from scorer.ledger.standing import Standing

from .weighing import DropFigures, Weighing

# In full counts. Making a hand e times as promising is worth about the first.
_WORTH_OF_PROMISE, _LOST_JOKER, _MISSED_DECLARATION, _LOST_MATCH = 0.1, 0.25, 0.5, 1.0


class _PlayingOn(Hard):
    """The coach drops by the figures that it shows, with none of Hard's margin."""

    def drops(self, view: SeatView, taking: SeatView | None, standing: Standing | None) -> bool:
        return False


_HARD = _PlayingOn(Random(0))


class Rough(Weighing):
    close_call, is_rough = 0.08, True

    def __init__(self, view: SeatView, standing: Standing | None) -> None:
        super().__init__(view, standing)
        self._playing = _HARD.choose(view, standing)

    @cached_property
    def best(self) -> Move:
        # No forecast is needed for a hand that could lose no more than the drop costs.
        view = self.view
        at_risk = is_legal(view, DROP) and view.counted.points > view.drop_points
        drops = at_risk and not self._drop.barred and self._drop.saving > 0
        return DROP if drops else self._playing

    def loss(self, made: Move) -> float:
        cap = self.view.rules.full_count
        if made.act is Act.DECLARE:
            return self.wrong_show_price
        if self.finishes:
            return _MISSED_DECLARATION * cap
        if made.card and self.best.card:
            return self._of_discard(made.card, self.best.card) * cap
        if made == DROP:
            return _LOST_MATCH * cap if self._drop.barred else -self._drop.saving
        return self._drop.saving if self.best == DROP else self._of_draw(made) * cap

    def drop_figures(self) -> DropFigures:
        drop = self._drop
        chance = 1.0 if self.finishes else drop.forecast.chance_of_winning
        return DropFigures(drop.price, drop.playing, chance, self.is_rough)

    def discard_after_taking(self) -> Card | None:
        return self._after_taking.discard

    def best_discard_among(self, cards: Collection[Card]) -> Card:
        return min(sorted(cards), key=self._appraisal.cost)

    def unwary_discard(self) -> Card:
        return Appraisal(self.view, self.counts, replace(_HARD.weights, danger=0)).best_discard()

    def discard_but_for_bait(self) -> Card | None:
        if not takes_small_cards(self.view):
            return None
        return Appraisal(self.view, self.counts, replace(_HARD.weights, bait=0)).best_discard()

    @cached_property
    def _appraisal(self) -> Appraisal:
        return _HARD.appraise(self.view, self.counts)

    @cached_property
    def _after_taking(self) -> Move:
        return _HARD.choose(with_open_card(self.view))

    @cached_property
    def _drop(self) -> DropChoice:
        """The forecast expects an average draw, so a good open card is put in the hand first."""
        view = self.view
        if self._playing == DRAW_OPEN and (thrown := self._after_taking.card):
            view = replace(view, cards=tuple(without(thrown, with_open_card(view).cards)))
        return weigh_drop(view, self.standing)

    def _of_discard(self, thrown: Card, better: Card) -> float:
        if thrown in self.view.jokers:
            return 0 if better in self.view.jokers else _LOST_JOKER
        return _worth(self._appraisal.cost(thrown) - self._appraisal.cost(better))

    def _of_draw(self, made: Move) -> float:
        taking = with_open_card(self.view)
        card = taking.cards[-1]
        if made.act is Act.DRAW_CLOSED and card in taking.jokers:
            return _LOST_JOKER
        gain = _HARD.appraise(taking, discards_of(taking)).gain_from(card) - _HARD.weights.open_card
        return _worth(gain if made.act is Act.DRAW_CLOSED else -gain)


def _worth(promise: float) -> float:
    """Capped, since the logarithm of a slim chance can run to any size."""
    return min(promise * _WORTH_OF_PROMISE, _LOST_JOKER)
