"""A hand's review as a reply, and its schema."""

from typing import Any

from rest_framework.serializers import CharField, ChoiceField, IntegerField, ListField, Serializer

from checker.api.replies import score_reply
from checker.api.serializers import ScoreReplySerializer
from checker.api.shapes import CardCode
from checker.hands import best_grouping
from games.api.replies import Reply, step_reply
from games.api.requests import ACTS
from games.api.shapes import StepSerializer
from games.coach.review import Mark, Mistake
from games.coach_sentences import move_sentence, reason_sentence
from games.reviews import Review, mistake_name
from games.table.moves import Act, Move
from games.table.table import Table
from games.table.turns import Turn

__all__ = ["ReviewSerializer", "review_reply"]


class ReviewedMoveSerializer(Serializer[Any]):
    move = ChoiceField(ACTS)
    card = CardCode(required=False, help_text="Of a discard.")
    finish = CardCode(required=False, help_text="Of a declaration.")
    groups = ListField(child=ListField(child=CardCode()), required=False)


class MarkSerializer(Serializer[Any]):
    turn = IntegerField()
    mistake = ChoiceField([mistake.value for mistake in Mistake])
    title = CharField(help_text="The mistake, in words.")
    made = ReviewedMoveSerializer()
    better = ReviewedMoveSerializer()
    message = CharField(help_text="The better move, as a sentence.")
    reason = CharField(help_text="Why it is better, as a sentence.")
    reason_code = CharField(help_text="Such as `dead_pair`. More may be added.")


class FaceUpHandSerializer(Serializer[Any]):
    seat = IntegerField()
    best = ScoreReplySerializer(help_text="The seat's cards, in their best grouping.")


class _PilesSerializer(Serializer[Any]):
    open = CardCode()
    closed_count = IntegerField()


class ReviewedDealSerializer(_PilesSerializer):
    hands = FaceUpHandSerializer(many=True)


class TurnSerializer(FaceUpHandSerializer, _PilesSerializer):
    """The cards and piles are as the turn left them."""

    number = IntegerField(help_text="From 1.")
    moves = StepSerializer(many=True)
    drawn = CardCode(allow_null=True, help_text="From either pile.")


class ReviewSerializer(Serializer[Any]):
    number = IntegerField()
    wild = CardCode()
    marks = MarkSerializer(many=True, help_text="At most three, in the order of play.")
    deal = ReviewedDealSerializer()
    turns = TurnSerializer(many=True)


def review_reply(review: Review) -> Reply:
    dealt = review.dealt
    return {
        "number": review.number,
        "wild": dealt.wild,
        "marks": [_mark(review, mark) for mark in review.marks],
        "deal": {"hands": [_face_up(dealt, seat) for seat in dealt.hands], **_piles(dealt)},
        "turns": [_turn(number, turn) for number, turn in enumerate(review.turns, 1)],
    }


def _mark(review: Review, mark: Mark) -> Reply:
    better = mark.better
    return {
        "turn": review.turn_of(mark),
        "mistake": mark.mistake,
        "title": mistake_name(mark.mistake),
        "made": _move(mark.made),
        "better": _move(better.move),
        "message": move_sentence(better.move),
        "reason": reason_sentence(better, mark.view),
        "reason_code": better.reason.why,
    }


def _move(move: Move) -> Reply:
    """As `POST moves/` takes it."""
    if move.act is Act.DECLARE:
        return {"move": move.act, "finish": move.card, "groups": move.groups}
    return {"move": move.act, "card": move.card} if move.card else {"move": move.act}


def _turn(number: int, turn: Turn) -> Reply:
    return {
        "number": number,
        "moves": list(map(step_reply, turn.steps)),
        "drawn": turn.drawn,
        **_face_up(turn.table, turn.seat),
        **_piles(turn.table),
    }


def _face_up(table: Table, seat: int) -> Reply:
    best = best_grouping(table.hands[seat], table.wild, table.rules)
    return {"seat": seat, "best": score_reply(best)}


def _piles(table: Table) -> Reply:
    return {"open": table.open_pile[-1], "closed_count": len(table.closed)}
