"""The move that Hard would make in this seat, and why."""

from dataclasses import dataclass
from random import Random

from checker.hands.steps import Allowance, within
from games.bots.dropping import weigh_drop
from games.bots.hard import Hard
from games.bots.hurried import hurried_move
from games.bots.player import declaration, discards_of, with_open_card
from games.table.legality import is_legal
from games.table.moves import DRAW_OPEN, Act, Move
from games.table.view import SeatView
from scorer.ledger.standing import Standing

from . import reasons
from .reasons import Explanation, Why

COACH = Hard(Random(0))
STEPS_A_HINT = 120_000


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Explanation


def hint(
    view: SeatView, standing: Standing | None = None, allowance: Allowance | None = None
) -> Hint:
    def weighed() -> Hint:
        return explained(COACH.choose(view, standing), view, standing)

    return within(allowance or Allowance(STEPS_A_HINT), weighed) or _in_a_hurry(view)


def explained(move: Move, view: SeatView, standing: Standing | None) -> Hint:
    """`move` is the coach's choice."""
    return Hint(move, _reason(view, standing, move))


def open_card_finishes(view: SeatView) -> bool:
    taking = with_open_card(view)
    return declaration(taking, discards_of(taking)) is not None


def _in_a_hurry(view: SeatView) -> Hint:
    """It still never misses a declaration."""
    if view.must_throw and (show := declaration(view, discards_of(view))):
        return Hint(show, reasons.for_declaring(view, show))
    if view.open_pile and is_legal(view, DRAW_OPEN) and open_card_finishes(view):
        return Hint(DRAW_OPEN, Explanation(Why.OPEN_CARD_FINISHES))
    return Hint(hurried_move(view), Explanation(Why.TOO_MANY_WAYS))


def _reason(view: SeatView, standing: Standing | None, move: Move) -> Explanation:
    if move.act is Act.DECLARE:
        return reasons.for_declaring(view, move)
    if move.act is Act.DROP:
        return Explanation(Why.DROP_IS_CHEAPER, number=round(weigh_drop(view, standing).playing))
    if move.card:
        return reasons.for_discarding(COACH.appraise(view, discards_of(view)), move.card)
    if move.act is Act.DRAW_CLOSED:
        return reasons.for_drawing_closed(view)
    if open_card_finishes(view):
        return Explanation(Why.OPEN_CARD_FINISHES)
    taking = with_open_card(view)
    counts = discards_of(taking)
    return reasons.for_taking(taking, counts, COACH.discard(taking, counts))
