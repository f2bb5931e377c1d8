"""Stored hands, replayed. A move and each seat's reply read the same one, so they are remembered.

Each is remembered by all that it is made from, so none can be out of date.
"""

from functools import lru_cache

from games.table.match import seats_in
from games.table.moves import Move
from games.table.shuffle import Seeds
from games.table.table import Table, deal
from games.table.turns import Turn, turns_of
from rummy_site.common.codec import from_json
from scorer.models import read_standing

_HANDS_REMEMBERED = 256  # more than a worker has in play
_ENDINGS_REMEMBERED = 16  # Each holds a table for every turn, and is wanted for a few seconds.


class Deal:
    """A table as dealt. It keeps its latest replay, since the next is mostly one move longer."""

    def __init__(self, table: Table) -> None:
        self.table = table
        # One value, so that no thread can see one replay's moves with another's table.
        self._latest: tuple[tuple[Move, ...], Table] = (), table

    def after(self, moves: tuple[Move, ...]) -> Table:
        made, table = self._latest
        if moves[: len(made)] != made:
            made, table = (), self.table
        table = table.after_all(moves[len(made) :])
        self._latest = moves, table
        return table


@lru_cache(maxsize=_HANDS_REMEMBERED)
def deal_from(standing_json: str, seeds: Seeds, starter: int, sat_out: tuple[int, ...]) -> Deal:
    standing = read_standing(standing_json)
    return Deal(deal(standing.rules, seeds, seats_in(standing, sat_out), starter))


@lru_cache(maxsize=_ENDINGS_REMEMBERED)
def turns_from(of_deal: Deal, moves_json: str) -> tuple[Turn, ...]:
    return tuple(turns_of(of_deal.table, read_moves(moves_json)))


@lru_cache(maxsize=_HANDS_REMEMBERED)
def read_moves(text: str) -> tuple[Move, ...]:
    return from_json(tuple[Move, ...], text)
