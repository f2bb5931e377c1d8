"""The move that Hard would make in this seat, and why."""

from dataclasses import dataclass
from random import Random

from games.bots.dropping import weigh_drop
from games.bots.hard import Hard
from games.bots.player import declaration, discards_of, with_open_card
from games.table.moves import Act, Move
from games.table.view import SeatView
from scorer.ledger.standing import Standing

from . import reasons
from .reasons import Explanation, Why

COACH = Hard(Random(0))


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Explanation


def hint(view: SeatView, standing: Standing | None = None) -> Hint:
    move = COACH.choose(view, standing)
    return Hint(move, _reason(view, standing, move))


def _reason(view: SeatView, standing: Standing | None, move: Move) -> Explanation:
    if move.act is Act.DECLARE:
        return reasons.for_declaring(view, move)
    if move.act is Act.DROP:
        return Explanation(Why.DROP_IS_CHEAPER, number=round(weigh_drop(view, standing).playing))
    if move.card:
        return reasons.for_discarding(COACH.appraise(view, discards_of(view)), move.card)
    if move.act is Act.DRAW_CLOSED:
        return reasons.for_drawing_closed(view)
    taking = with_open_card(view)
    counts = discards_of(taking)
    if declaration(taking, counts):
        return Explanation(Why.OPEN_CARD_FINISHES)
    return reasons.for_taking(taking, counts, COACH.discard(taking, counts))
