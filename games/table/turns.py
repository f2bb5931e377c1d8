"""A hand that is over, cut into its turns, with nothing hidden."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from checker.hands import Card, Grouping

from .moves import Act, Move, Step
from .table import Table


@dataclass(frozen=True)
class Turn:
    number: int  # from 1
    seat: int
    places: range  # of its moves in the hand
    offered: Card  # the open card as it began
    drawn: Card | None  # from either pile
    table: Table  # as it ended

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.table.history[self.places.start :]

    @property
    def best(self) -> Grouping:
        return self.table.best_of(self.seat)

    @property
    def thrown(self) -> Card | None:
        return self.steps[-1].card

    @property
    def declared(self) -> bool:
        return self.steps[-1].act is Act.DECLARE

    @property
    def passed_over(self) -> Card | None:
        return None if self.steps[0].act is Act.DRAW_OPEN else self.offered


def turns_of(dealt: Table, moves: Sequence[Move]) -> Iterator[Turn]:
    began, table, drawn, numbers = dealt, dealt, None, count(1)
    for move in moves:
        table = table.after(move)
        seat = table.history[-1].seat
        if move.act in (Act.DRAW_CLOSED, Act.DRAW_OPEN):
            drawn = table.hands[seat][-1]
            continue
        places = range(len(began.history), len(table.history))
        yield Turn(next(numbers), seat, places, began.open_card, drawn, table)
        began, drawn = table, None
