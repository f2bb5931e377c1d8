"""Several tables at once: the draw, and who goes on to a final."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.limits import FEWEST_PLAYERS, MOST_PLAYERS
from scorer.ledger.standing import Player, Standing

T = TypeVar("T")
MOST_TABLES = 20
_SEATS_AT_A_FINAL = 6


def draw(people: Sequence[T], tables: int, chance: Random) -> list[list[T]]:
    """Tables that differ by at most one seat. A single table keeps the order given."""
    if not FEWEST_PLAYERS * tables <= len(people) <= MOST_PLAYERS * tables:
        sizes = {"low": FEWEST_PLAYERS, "high": MOST_PLAYERS}
        if tables == 1:
            raise LedgerError(Refusal.PLAYER_COUNT, "members", None, **sizes)
        raise LedgerError(
            Refusal.TABLE_SIZES, "tables", None, players=len(people), tables=tables, **sizes
        )
    order = people if tables == 1 else chance.sample(people, len(people))
    return [list(order[table::tables]) for table in range(tables)]


def leaders(standing: Standing, tables: int) -> list[Player]:
    """This table's share of a final, with all who tie for its last place."""
    seats = max(1, min(_SEATS_AT_A_FINAL // tables, len(standing.players) // 2))
    ranked = standing.ranked if standing.hands_played else []
    return [player for rank, player in ranked if rank <= seats and not player.left]
