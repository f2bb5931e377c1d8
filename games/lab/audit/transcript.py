"""What the game says happened in a hand, and the ways in which that can break the rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from checker.hands import Rules

from .reading import Cards


@dataclass(frozen=True)
class Position:
    hands: Mapping[int, Cards]
    cut: str
    open_pile: Cards  # bottom first
    closed: Cards  # top first
    turn: int | None


@dataclass(frozen=True)
class Played:
    act: str
    card: str | None
    groups: tuple[Cards, ...]
    after: Position


@dataclass(frozen=True)
class Scored:
    result: str
    points: int
    change: int  # to the seat's total, in the points format


@dataclass(frozen=True)
class Transcript:
    """The first hand of a match."""

    rules: Rules
    server_seed: str
    player_seed: str
    dealt: Position
    moves: tuple[Played, ...]
    scores: Mapping[int, Scored]  # none in a void hand


class Breach(StrEnum):
    CARDS_UNACCOUNTED = "cards_unaccounted"
    CARDS_MISPLACED = "cards_misplaced"
    WRONG_TURN = "wrong_turn"
    ILLEGAL_MOVE = "illegal_move"
    JOKER_TAKEN = "joker_taken"
    THROWN_BACK = "thrown_back"
    INVALID_WIN = "invalid_win"
    WRONG_RESULT = "wrong_result"
    ABOVE_THE_CAP = "above_the_cap"
    MISCOUNTED = "miscounted"
    MISPAID = "mispaid"
    NEVER_ENDED = "never_ended"
    CRASHED = "crashed"


class Violation(Exception):
    def __init__(self, breach: Breach, detail: str) -> None:
        super().__init__(breach, detail)
        self.breach = breach
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.breach}: {self.detail}"


def require(holds: object, breach: Breach, detail: str) -> None:
    if not holds:
        raise Violation(breach, detail)
