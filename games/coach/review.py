"""The few decisions of a hand that cost most, judged only by what the player could see."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from heapq import nlargest

from checker.hands import judge
from checker.hands.steps import Allowance, within
from games.bots.dropping import drop_loses_match
from games.table.moves import DRAW_OPEN, DROP, Act, Move
from games.table.table import Table
from games.table.view import SeatView
from scorer.ledger.standing import Standing

from .hints import Hint, explained, weigh
from .weighing import Weighing

MOST_MARKS = 3
STEPS_A_REVIEW = 400_000


class Mistake(StrEnum):
    WRONG_SHOW = "wrong_show"
    MISSED_DECLARATION = "missed_declaration"
    THREW_JOKER = "threw_joker"
    POOR_DISCARD = "poor_discard"
    MISSED_OPEN_CARD = "missed_open_card"
    POOR_PICKUP = "poor_pickup"
    SHOULD_HAVE_DROPPED = "should_have_dropped"
    SHOULD_HAVE_PLAYED = "should_have_played"


_NEVER_CLOSE = (Mistake.WRONG_SHOW, Mistake.MISSED_DECLARATION)


@dataclass(frozen=True)
class Mark:
    step: int  # the place of the move in the hand
    mistake: Mistake
    cost: float  # the points that it lost on average, beside the better move
    is_rough: bool
    is_for_the_match: bool  # then the cost is weighed by what it does to the chance of winning it
    made: Move
    better: Hint
    view: SeatView  # all that the judgement rests on

    @property
    def points_lost(self) -> int:
        """A plain mistake is marked even where it changed little, and is then said to cost one."""
        return max(round(self.cost), 1)


def review(
    dealt: Table,
    moves: Sequence[Move],
    seat: int,
    standing: Standing | None = None,
    allowance: Allowance | None = None,
    *,
    unjudged: Collection[int] = (),
) -> list[Mark]:
    """In the order of play. `standing` is the match before this hand.

    Once the `allowance` has run out, the later moves are not judged. Nor are those whose places
    are `unjudged`.
    """
    marks: list[Mark] = []
    allowance = allowance or Allowance(STEPS_A_REVIEW)
    ahead = _marks(dealt, moves, seat, standing, unjudged)
    while mark := within(allowance, lambda: next(ahead, None)):
        # Staying in a bad hand is one mistake, however many turns it lasts.
        stayed = mark.mistake is Mistake.SHOULD_HAVE_DROPPED
        if not (stayed and any(each.mistake is mark.mistake for each in marks)):
            marks.append(mark)
    return sorted(nlargest(MOST_MARKS, marks, lambda mark: mark.cost), key=lambda mark: mark.step)


def _marks(
    table: Table,
    moves: Sequence[Move],
    seat: int,
    standing: Standing | None,
    unjudged: Collection[int],
) -> Iterator[Mark]:
    for step, move in enumerate(moves):
        if table.turn == seat and move.act is not Act.MISS and step not in unjudged:
            view = table.seen_by(seat)
            weighing = weigh(view, standing)
            if mistake := _mistake(weighing, move):
                cost = weighing.loss(move)
                is_plain = mistake in _NEVER_CLOSE or (
                    move == DROP and drop_loses_match(view, standing)
                )
                if is_plain or cost >= weighing.close_call * view.rules.full_count:
                    how = weighing.is_rough, weighing.is_for_the_match
                    yield Mark(step, mistake, cost, *how, move, explained(weighing), view)
        table = table.after(move)


def _mistake(weighing: Weighing, made: Move) -> Mistake | None:
    view, best = weighing.view, weighing.best
    if made.act is Act.DECLARE:
        valid = judge(made.groups, view.wild, view.rules, made.card).valid
        return None if valid else Mistake.WRONG_SHOW
    if made == best:
        return None
    if weighing.finishes:
        return Mistake.MISSED_DECLARATION
    if made.card:
        return Mistake.THREW_JOKER if made.card in view.jokers else Mistake.POOR_DISCARD
    if DROP in (made, best):
        return Mistake.SHOULD_HAVE_DROPPED if best == DROP else Mistake.SHOULD_HAVE_PLAYED
    return Mistake.POOR_PICKUP if made == DRAW_OPEN else Mistake.MISSED_OPEN_CARD
