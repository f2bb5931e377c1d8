"""What a player can do, and the record of it."""

from dataclasses import dataclass
from enum import StrEnum

from checker.hands import Card


class Act(StrEnum):
    DRAW_CLOSED = "draw_closed"
    DRAW_OPEN = "draw_open"
    DISCARD = "discard"
    DECLARE = "declare"
    DROP = "drop"
    MISS = "miss"


@dataclass(frozen=True)
class Move:
    """`card` is the discard, or a declaration's finish card. Moves are stored under these names."""

    act: Act
    card: Card | None = None
    groups: tuple[tuple[Card, ...], ...] = ()

    @property
    def discard(self) -> Card | None:
        return self.card if self.act is Act.DISCARD else None

    @property
    def finish(self) -> Card | None:
        return self.card if self.act is Act.DECLARE else None


@dataclass(frozen=True)
class Step:
    """A move as the whole table saw it, so a closed draw has no card.

    `card` is the one that came off the open pile or went onto it.
    """

    seat: int
    act: Act
    card: Card | None = None
    reshuffled: bool = False  # the closed pile was made anew after this move


DRAW_CLOSED = Move(Act.DRAW_CLOSED)
DRAW_OPEN = Move(Act.DRAW_OPEN)
DROP = Move(Act.DROP)
MISS = Move(Act.MISS)
