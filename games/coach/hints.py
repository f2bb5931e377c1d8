"""The move that the strongest computer player would make in this seat, and why."""

from dataclasses import dataclass

from checker.hands.steps import Allowance, within
from games.bots.expert.player import has_learned
from games.bots.hurried import hurried_move
from games.bots.player import declaration, discards_of, with_open_card
from games.table.legality import is_legal
from games.table.moves import DRAW_OPEN, Act, Move
from games.table.view import SeatView
from scorer.ledger.standing import Standing

from . import reasons
from .correction import Corrected
from .reasons import Explanation, Why
from .rough import Rough
from .weighing import Learned, Weighing

STEPS_A_HINT = 120_000


@dataclass(frozen=True)
class Hint:
    move: Move
    reason: Explanation


def weigh(view: SeatView, standing: Standing | None = None) -> Weighing:
    if not has_learned(view):
        return Rough(view, standing)
    return (Learned if view.moves_known else Corrected)(view, standing)


def hint(
    view: SeatView, standing: Standing | None = None, allowance: Allowance | None = None
) -> Hint:
    weighed = within(allowance or Allowance(STEPS_A_HINT), lambda: explained(weigh(view, standing)))
    return weighed or in_a_hurry(view)


def explained(weighing: Weighing) -> Hint:
    return Hint(weighing.best, _reason(weighing))


def in_a_hurry(view: SeatView) -> Hint:
    """It still never misses a declaration."""
    if view.must_throw and (show := declaration(view, discards_of(view))):
        return Hint(show, reasons.for_declaring(view, show))
    if view.open_pile and is_legal(view, DRAW_OPEN):
        taking = with_open_card(view)
        if declaration(taking, discards_of(taking)):
            return Hint(DRAW_OPEN, Explanation(Why.OPEN_CARD_FINISHES))
    return Hint(hurried_move(view), Explanation(Why.TOO_MANY_WAYS))


def _reason(weighing: Weighing) -> Explanation:
    view, move = weighing.view, weighing.best
    if move.act is Act.DECLARE:
        return reasons.for_declaring(view, move)
    if move.act is Act.DROP:
        return reasons.for_dropping(weighing)
    if move.card:
        return reasons.for_discarding(weighing, move.card)
    if move.act is Act.DRAW_CLOSED:
        return reasons.for_drawing_closed(view)
    if discard := weighing.discard_after_taking():
        return reasons.for_taking(view, discard)
    return Explanation(Why.OPEN_CARD_FINISHES)
