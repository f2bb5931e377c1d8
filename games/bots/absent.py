"""Leaving a hand of points for someone who has gone, since no computer plays for them there."""

from games.table.legality import is_legal
from games.table.moves import DROP, MISS, Move
from games.table.view import SeatView
from scorer.ledger.standing import Standing


class Absent:
    def choose(self, view: SeatView, standing: Standing | None = None) -> Move:
        return DROP if is_legal(view, DROP) else MISS
