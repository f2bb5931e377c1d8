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
from games.bots.expert.stakes import MatchStakes, Stakes, stakes_for
from games.bots.player import discards_of
from games.table.moves import DRAW_OPEN, DROP, Act, Move
from games.table.view import SeatView
from scorer.ledger.standing import Standing

_EXPERT = Expert(Random(0))


@dataclass(frozen=True)
class DropFigures:
    """In points rummy, the coach drops exactly when playing costs more."""

    price: int
    playing: float  # points paid less points won, so below 0 for a hand that should gain
    chance_of_winning: float
    is_rough: bool


class Weighing(ABC):
    close_call: float  # in full counts: a smaller loss may be the estimate's own error
    is_rough: bool
    is_for_the_match = False  # or else it goes by points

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

    @property
    def wrong_show_price(self) -> int:
        rules, in_pool = self.view.rules, self.standing and self.standing.terms.out_at
        to_each = rules.wrong_show_pays == "everyone" and not in_pool
        return rules.wrong_show * (len(self.view.playing) - 1 if to_each else 1)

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
    close_call, is_rough = 3 / 80, False

    def __init__(self, view: SeatView, standing: Standing | None, expert: Expert = _EXPERT) -> None:
        super().__init__(view, standing)
        self._expert, self._stakes = expert, stakes_for(view, standing)
        self._options = expert.options(view, self._stakes)
        self.is_for_the_match = isinstance(self._stakes, MatchStakes)

    @property
    def best(self) -> Move:
        return self._options[0].move

    @property
    def playing(self) -> Option:
        """The best move but a drop."""
        return next(option for option in self._options if option.move != DROP)

    def loss(self, made: Move) -> float:
        if made.act is Act.DECLARE:
            return self._options[0].worth - self._stakes.of_paying(self.wrong_show_price)
        option = self._option(made)
        return self._options[0].worth - option.worth if option else 0.0

    def drop_figures(self) -> DropFigures:
        playing = self.playing
        cost = -Stakes(self.view).of(playing.prospect)
        chance = 1.0 if playing.finishes else chance_of_winning(playing.prospect)
        return DropFigures(self.view.drop_points, cost, chance, self.is_rough)

    def discard_after_taking(self) -> Card | None:
        then = next(option.then for option in self._options if option.move == DRAW_OPEN)
        return then.discard if then else None

    def best_discard_among(self, cards: Collection[Card]) -> Card:
        ranked = (option.move.discard for option in self._options)
        return next((card for card in ranked if card and card in cards), min(cards))

    def unwary_discard(self) -> Card:
        return self._expert.unwary_discard(self.view, self._stakes)

    def _option(self, move: Move) -> Option | None:
        """None for a pickup that has been made too often to be considered again."""
        found = next((option for option in self._options if option.move == move), None)
        if found or not move.card:
            return found
        return self._expert.discarding(self.view, self._stakes, move.card)
