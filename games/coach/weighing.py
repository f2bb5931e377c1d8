"""One decision as the coach sees it: the best move, and what any other would lose.

Expert weighs it wherever it has learned the rules. Elsewhere Hard does, and the figures are rough.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from random import Random

from checker.hands import Card
from checker.hands.discards import Discards
from games.bots.expert.player import Expert, Option
from games.bots.expert.prospect import chance_of_winning
from games.bots.expert.stakes import stakes_for
from games.bots.player import discards_of
from games.table.moves import DRAW_OPEN, DROP, Act, Move
from games.table.view import SeatView
from scorer.ledger.standing import Standing

_EXPERT = Expert(Random(0))


@dataclass(frozen=True)
class DropFigures:
    """The coach drops exactly when playing costs more, unless a drop would lose the match."""

    price: int
    playing: float  # points paid less points won, so below 0 for a hand that should gain
    chance_of_winning: float
    is_rough: bool


class Weighing(ABC):
    close_call: float  # in full counts: a smaller loss may be the estimate's own error

    def __init__(self, view: SeatView, standing: Standing | None) -> None:
        self.view, self.standing = view, standing

    @cached_property
    def counts(self) -> Discards:
        return discards_of(self.view)

    @property
    @abstractmethod
    def best(self) -> Move: ...

    @property
    def finishes(self) -> bool:
        """Whether the best move is a show, or the pickup that makes one."""
        if self.best == DRAW_OPEN:
            return self.discard_after_taking() is None
        return self.best.act is Act.DECLARE

    @abstractmethod
    def loss(self, made: Move) -> float:
        """In points, beside the best move. A declaration is taken to be a wrong show."""

    @abstractmethod
    def drop_figures(self) -> DropFigures:
        """Before the draw."""

    @abstractmethod
    def discard_after_taking(self) -> Card | None:
        """Where the open card is the best move. None if it leads to a show."""

    @abstractmethod
    def best_discard_among(self, cards: Collection[Card]) -> Card: ...

    @abstractmethod
    def unwary_discard(self) -> Card:
        """The best one, had the next player's moves gone unseen."""

    def discard_but_for_bait(self) -> Card | None:
        return None


class Learned(Weighing):
    close_call = 3 / 80

    def __init__(self, view: SeatView, standing: Standing | None) -> None:
        super().__init__(view, standing)
        self._stakes = stakes_for(view, standing)
        self._options = _EXPERT.options(view, self._stakes)

    @property
    def best(self) -> Move:
        return self._options[0].move

    def loss(self, made: Move) -> float:
        if made.act is Act.DECLARE:
            return self._options[0].worth - self._stakes.of_paying(self.view.rules.wrong_show)
        option = self._option(made)
        return self._options[0].worth - option.worth if option else 0.0

    def drop_figures(self) -> DropFigures:
        price = self.view.drop_points
        playing = next(option for option in self._options if option.move != DROP)
        cost = price + self._stakes.of_paying(price) - playing.worth
        chance = 1.0 if self.finishes else chance_of_winning(playing.prospect)
        return DropFigures(price, cost, chance, is_rough=False)

    def discard_after_taking(self) -> Card | None:
        then = next(option.then for option in self._options if option.move == DRAW_OPEN)
        return then.discard if then else None

    def best_discard_among(self, cards: Collection[Card]) -> Card:
        ranked = (option.move.discard for option in self._options)
        return next((card for card in ranked if card and card in cards), min(cards))

    def unwary_discard(self) -> Card:
        return _EXPERT.unwary_discard(self.view, self._stakes)

    def _option(self, move: Move) -> Option | None:
        """None for a pickup that has been made too often to be considered again."""
        found = next((option for option in self._options if option.move == move), None)
        if found or not move.card:
            return found
        return _EXPERT.discarding(self.view, self._stakes, move.card)
