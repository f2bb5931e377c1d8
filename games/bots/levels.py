"""The computer players that a person can meet, and playing out their turns."""

from collections.abc import Iterator, Mapping
from enum import StrEnum

from games.table.moves import Move
from games.table.table import Table
from scorer.ledger.standing import Standing

from .easy import Easy
from .hard import Hard
from .medium import Medium
from .player import Bot


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


BOTS: Mapping[Level, type[Bot]] = {Level.EASY: Easy, Level.MEDIUM: Medium, Level.HARD: Hard}


def computer_moves(
    table: Table, bots: Mapping[int, Bot], standing: Standing | None = None
) -> Iterator[tuple[Move, Table]]:
    """Each move and the table after it, until the hand ends or a seat without a bot is to play."""
    while table.turn is not None and table.turn in bots:
        move = bots[table.turn].choose(table.seen_by(table.turn), standing)
        table = table.after(move)
        yield move, table
