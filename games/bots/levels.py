"""The computer players that a person can meet, and playing out their turns."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from enum import StrEnum
from random import Random
from typing import Protocol

from checker.hands.steps import Allowance, within
from games.table.moves import Move
from games.table.table import Table
from games.table.view import SeatView
from scorer.ledger.standing import Standing

from .easy import Easy
from .expert.player import Expert
from .hard import Hard
from .hurried import hurried_move
from .medium import Medium
from .player import Bot

# For all the computers' moves in one request, which after a drop are the rest of the hand.
STEPS_AT_LEVEL, STEPS_AS_MEDIUM = 400_000, 150_000


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


BOTS: Mapping[Level, type[Bot]] = {
    Level.EASY: Easy,
    Level.MEDIUM: Medium,
    Level.HARD: Hard,
    Level.EXPERT: Expert,
}


class Chooser(Protocol):
    def choose(self, view: SeatView, standing: Standing | None = None) -> Move: ...


class Paced:
    """Plays for the bots of one request, which share its steps.

    When those run out, each plays as Medium, which is quicker, and in the end with no search.
    """

    def __init__(self, bots: Mapping[int, Chooser]) -> None:
        self._bots, self._medium = bots, Medium(Random(0))
        self._at_level, self._as_medium = Allowance(STEPS_AT_LEVEL), Allowance(STEPS_AS_MEDIUM)

    def choose(self, view: SeatView, standing: Standing | None = None) -> Move:
        return (
            within(self._at_level, lambda: self._bots[view.seat].choose(view, standing))
            or within(self._as_medium, lambda: self._medium.choose(_plainly(view), standing))
            or hurried_move(view)
        )


def _plainly(view: SeatView) -> SeatView:
    """The usual way of counting is much the quickest, and has the same moves and declarations."""
    return replace(view, rules=replace(view.rules, without_pure="count_all", pure_only="pure_safe"))


def computer_moves(
    table: Table, bots: Mapping[int, Chooser], standing: Standing | None = None
) -> Iterator[tuple[Move, Table]]:
    """Each move and the table after it, until the hand ends or a seat without a bot is to play."""
    while table.turn is not None and table.turn in bots:
        move = bots[table.turn].choose(table.seen_by(table.turn), standing)
        table = table.after(move)
        yield move, table
