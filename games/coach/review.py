"""The few decisions of a hand that cost most, judged only by what the player could see."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from heapq import nlargest

from checker.hands import judge
from games.bots.dropping import weigh_drop
from games.bots.player import discards_of, with_open_card
from games.table.legality import is_legal
from games.table.moves import DRAW_OPEN, Act, Move
from games.table.table import Table
from games.table.view import View
from scorer.ledger.standing import Standing

from .hints import COACH, Hint, hint

MOST_MARKS = 3
# Costs are rough, in full counts. Anything cheaper than this is a close call.
_CLOSE_CALL = 0.08
# Making a hand e times as promising is worth about this much.
_WORTH_OF_PROMISE = 0.1
_MISSED_DECLARATION = 0.5


class Mistake(StrEnum):
    WRONG_SHOW = "wrong_show"
    MISSED_DECLARATION = "missed_declaration"
    THREW_JOKER = "threw_joker"
    POOR_DISCARD = "poor_discard"
    MISSED_OPEN_CARD = "missed_open_card"
    POOR_PICKUP = "poor_pickup"
    SHOULD_HAVE_DROPPED = "should_have_dropped"
    SHOULD_HAVE_PLAYED = "should_have_played"


@dataclass(frozen=True)
class Mark:
    step: int  # the place of the move in the hand
    mistake: Mistake
    cost: float  # for ranking only
    better: Hint


def review(
    dealt: Table, moves: Sequence[Move], seat: int, standing: Standing | None = None
) -> list[Mark]:
    """In the order of play. `standing` is the match before this hand."""
    marks: list[Mark] = []
    table = dealt
    for step, move in enumerate(moves):
        if table.turn == seat and move.act is not Act.MISS:
            view = table.seen_by(seat)
            better = hint(view, standing)
            mistake, cost = _weigh(view, standing, move, better.move)
            # Staying in a bad hand is one mistake, however many turns it lasts.
            said = mistake is Mistake.SHOULD_HAVE_DROPPED and any(
                m.mistake is mistake for m in marks
            )
            if mistake and cost >= _CLOSE_CALL and not said:
                marks.append(Mark(step, mistake, cost, better))
        table = table.after(move)
    return sorted(nlargest(MOST_MARKS, marks, lambda mark: mark.cost), key=lambda mark: mark.step)


def _weigh(
    view: View, standing: Standing | None, made: Move, better: Move
) -> tuple[Mistake | None, float]:
    if made.act is Act.DECLARE:
        valid = judge(made.groups, view.wild, view.rules, made.card).valid
        return (None, 0) if valid else (Mistake.WRONG_SHOW, 1)
    if made == better:
        return None, 0
    if better.act is Act.DECLARE:
        return Mistake.MISSED_DECLARATION, _MISSED_DECLARATION
    if made.card and better.card:
        if made.card in view.jokers:
            threw_needlessly = better.card not in view.jokers
            return (Mistake.THREW_JOKER, 2 * _WORTH_OF_PROMISE) if threw_needlessly else (None, 0)
        appraisal = COACH.appraise(view, discards_of(view))
        loss = appraisal.cost(made.card) - appraisal.cost(better.card)
        return Mistake.POOR_DISCARD, min(loss * _WORTH_OF_PROMISE, _MISSED_DECLARATION / 2)
    if Act.DROP in (made.act, better.act):
        saving = weigh_drop(view, standing).saving / view.rules.full_count
        if better.act is Act.DROP:
            return Mistake.SHOULD_HAVE_DROPPED, saving
        return Mistake.SHOULD_HAVE_PLAYED, -saving
    return _weigh_draw(view, made)


def _weigh_draw(view: View, made: Move) -> tuple[Mistake | None, float]:
    if not is_legal(view, DRAW_OPEN):
        return None, 0
    taking = with_open_card(view)
    counts, card = discards_of(taking), taking.cards[-1]
    if made.act is Act.DRAW_CLOSED and counts.declaration(set(view.cards) - {card}):
        return Mistake.MISSED_DECLARATION, _MISSED_DECLARATION
    if card in view.jokers:
        return Mistake.MISSED_OPEN_CARD, 2 * _WORTH_OF_PROMISE
    beyond_blind_draw = COACH.appraise(taking, counts).gain_from(card) - COACH.weights.open_card
    if made.act is Act.DRAW_CLOSED:
        return Mistake.MISSED_OPEN_CARD, min(beyond_blind_draw, 2) * _WORTH_OF_PROMISE
    return Mistake.POOR_PICKUP, min(-beyond_blind_draw, 2) * _WORTH_OF_PROMISE
