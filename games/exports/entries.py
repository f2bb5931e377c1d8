"""What a file of games holds: each game, followed by its hands. It has no scores to be trusted.

Files keep these field names. A field may be added with a default, but none may change.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from checker.hands import Card, Rules
from games.bots.levels import Level
from games.table.arranging import Groups
from games.table.moves import Act, Move
from scorer.ledger.entries import Terms

# Also what tells this file from a sheet's or a club's.
VERSION_FIELD = "games_format_version"
FORMAT_VERSION = 1
BETWEEN_MOVES = ","


@dataclass(frozen=True)
class GameEntry:
    kind: ClassVar[str] = "game"
    id: str
    created: str
    updated: str
    terms: Terms
    rules: Rules
    opponents: tuple[Level, ...]
    server_seed: str  # of the next hand, if the game is waiting for one
    finished: bool = False
    set_deal: str = ""  # `first`, or the date of a day's deal
    first_try: bool = False


@dataclass(frozen=True)
class HandEntry:
    kind: ClassVar[str] = "hand"
    server_seed: str
    player_seed: str
    # One text, since a long file is parsed again for each part of its import.
    moves: str
    arrangement: Groups = ()
    hinted: bool | None = None  # unknown, for a hand from an earlier release
    ended: str = ""

    @property
    def move_texts(self) -> list[str]:
        return self.moves.split(BETWEEN_MOVES) if self.moves else []


def moves_text(moves: Iterable[Move]) -> str:
    """Such as `draw_open,discard 5H,draw_closed,declare 9C|2S 3S 4S|…`."""
    return BETWEEN_MOVES.join(map(_move_text, moves))


def _move_text(move: Move) -> str:
    head = f"{move.act} {move.card}" if move.card else str(move.act)
    return "|".join([head, *map(" ".join, move.groups)])


def read_move(text: str) -> Move:
    """Raises ValueError."""
    head, *groups = text.split("|")
    act, _space, card = head.partition(" ")
    shown = tuple(tuple(map(Card, group.split())) for group in groups)
    return Move(Act(act), Card(card) if card else None, shown)
