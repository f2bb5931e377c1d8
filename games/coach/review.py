"""The few decisions of a hand that cost most, judged only by what the player could see."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from heapq import nlargest

from checker.hands import Card, judge
from checker.hands.steps import Allowance, within
from games.bots.dropping import weigh_drop
from games.bots.player import discards_of, with_open_card
from games.table.moves import DRAW_OPEN, Act, Move
from games.table.table import Table
from games.table.view import SeatView
from scorer.ledger.standing import Standing

from .hints import COACH, Hint, explained, open_card_finishes

MOST_MARKS = 3
STEPS_A_REVIEW = 400_000
# Costs are rough, in full counts. Anything cheaper than this is a close call.
_CLOSE_CALL = 0.08
# Making a hand e times as promising is worth about this much.
_WORTH_OF_PROMISE = 0.1
_LOST_JOKER = 0.25
_MISSED_DECLARATION = 0.5
_LOST_MATCH = 1.0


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
    made: Move
    better: Hint
    view: SeatView  # all that the judgement rests on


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
            if (best := COACH.choose(view, standing)) != move:
                mistake, cost = _weigh(view, standing, move, best)
                if mistake and cost >= _CLOSE_CALL:
                    yield Mark(step, mistake, cost, move, explained(best, view, standing), view)
        table = table.after(move)


def _weigh(
    view: SeatView, standing: Standing | None, made: Move, better: Move
) -> tuple[Mistake | None, float]:
    if made.act is Act.DECLARE:
        valid = judge(made.groups, view.wild, view.rules, made.card).valid
        return (None, 0) if valid else (Mistake.WRONG_SHOW, 1)
    if better.act is Act.DECLARE or (better == DRAW_OPEN and open_card_finishes(view)):
        return Mistake.MISSED_DECLARATION, _MISSED_DECLARATION
    if made.card and better.card:
        return _weigh_discard(view, made.card, better.card)
    if Act.DROP in (made.act, better.act):
        return _weigh_drop(view, standing, made)
    return _weigh_draw(view, made)


def _weigh_discard(view: SeatView, thrown: Card, better: Card) -> tuple[Mistake | None, float]:
    if thrown in view.jokers:
        return (None, 0) if better in view.jokers else (Mistake.THREW_JOKER, _LOST_JOKER)
    appraisal = COACH.appraise(view, discards_of(view))
    return Mistake.POOR_DISCARD, _worth(appraisal.cost(thrown) - appraisal.cost(better))


def _weigh_drop(view: SeatView, standing: Standing | None, made: Move) -> tuple[Mistake, float]:
    choice = weigh_drop(view, standing)
    saving = choice.saving / view.rules.full_count
    if made.act is not Act.DROP:
        return Mistake.SHOULD_HAVE_DROPPED, saving
    return Mistake.SHOULD_HAVE_PLAYED, _LOST_MATCH if choice.barred else -saving


def _weigh_draw(view: SeatView, made: Move) -> tuple[Mistake, float]:
    taking = with_open_card(view)
    card = taking.cards[-1]
    if made.act is Act.DRAW_CLOSED and card in view.jokers:
        return Mistake.MISSED_OPEN_CARD, _LOST_JOKER
    gain = COACH.appraise(taking, discards_of(taking)).gain_from(card)
    beyond_blind_draw = gain - COACH.weights.open_card
    if made.act is Act.DRAW_CLOSED:
        return Mistake.MISSED_OPEN_CARD, _worth(beyond_blind_draw)
    return Mistake.POOR_PICKUP, _worth(-beyond_blind_draw)


def _worth(promise: float) -> float:
    """Capped, since the logarithm of a slim chance can run to any size."""
    return min(promise * _WORTH_OF_PROMISE, _LOST_JOKER)
