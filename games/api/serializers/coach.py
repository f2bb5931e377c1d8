"""What the coach's calls give: advice on real cards, a hint, and the review of a hand."""

from functools import cached_property
from typing import Any, cast

from drf_spectacular.utils import extend_schema_field
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DictField,
    IntegerField,
    ListField,
    Serializer,
    SerializerMethodField,
)

from checker.api.fields import CardCode, CardList
from checker.api.serializers import ScoreReplySerializer
from checker.hands.packed import pack
from games.api.serializers.hands import StepSerializer
from games.api.serializers.requests import ACTS
from games.coach.advice import Advice, Remark
from games.coach.hints import Hint
from games.coach.review import Mark, Mistake
from games.coach.weighing import DropFigures
from games.reads import Review
from games.sentences import advice_sentence, mistake_name, move_sentence, reason_sentence
from games.table.arranging import Groups
from games.table.table import Table
from games.table.turns import Turn
from rummy_site.common.api.serializers import SENTENCE, SparseSerializer

_REASON_CODE = "Such as `dead_pair`. More may be added."
_ROUGH = "True under rules that Expert has not learned, or beyond six players."
_BEST = "The seat's cards, in their best grouping."


class DropFiguresSerializer(Serializer[Any]):
    cost = IntegerField(source="price", help_text="What dropping costs now.")
    expected_cost = SerializerMethodField(
        help_text="Of playing on, and dropping later if need be: points paid less points won. "
        "Below 0 is a gain. The move is `drop` when this is above `cost`."
    )
    chance_of_winning = SerializerMethodField(help_text="From 0 to 1.")
    is_rough = BooleanField(help_text=f"{_ROUGH} `expected_cost` then allows no later drop.")

    def get_expected_cost(self, drop: DropFigures) -> float:
        return round(drop.playing, 1)

    def get_chance_of_winning(self, drop: DropFigures) -> float:
        return round(drop.chance_of_winning, 2)


class AdviceReplySerializer(Serializer[Any]):
    distance = IntegerField(help_text="The fewest cards to replace before the hand is declarable.")
    distance_is_exact = BooleanField(
        source="exact",
        help_text="False if the search ran out of steps. Then `distance` is a lower bound, "
        "and `useful` and `live` are empty.",
    )
    useful = CardList(help_text="The cards that would lower it.")
    live = DictField(
        source="useful", child=IntegerField(), help_text="By useful card: copies not held or seen."
    )
    move = CharField(
        source="move.act",
        help_text="`draw_closed`, `draw_open` or `drop`; after the draw, `discard` or `declare`.",
    )
    discard = CardCode(
        source="move.card", allow_null=True, help_text="The card to throw, or the finish card."
    )
    groups = ListField(
        source="move.groups", child=CardList(), help_text="What to show, for `declare`."
    )
    reason = SerializerMethodField(help_text=SENTENCE)
    reason_code = SerializerMethodField()
    drop = DropFiguresSerializer(
        allow_null=True,
        help_text="Null after the draw, for a complete hand, with drops off, "
        "or if the search ran out of steps.",
    )

    def get_reason(self, advice: Advice) -> str:
        return advice_sentence(advice)

    def get_reason_code(self, advice: Advice) -> str:
        return advice.reason if isinstance(advice.reason, Remark) else advice.reason.why


class HintSerializer(Serializer[Any]):
    version = SerializerMethodField(help_text="Of the game that the hint is for.")
    move = ChoiceField(ACTS, source="move.act")
    card = CardCode(source="move.discard", allow_null=True, help_text="With `discard`.")
    finish = CardCode(source="move.finish", allow_null=True, help_text="With `declare`.")
    groups = SerializerMethodField(allow_null=True, help_text="With `declare`.")
    message = SerializerMethodField(help_text="The move, as a sentence.")
    reason = SerializerMethodField(help_text="Why, as a sentence.")
    reason_code = CharField(source="reason.why", help_text=_REASON_CODE)

    def get_version(self, _hint: Hint) -> int:
        return int(self.context["game"].version)

    @extend_schema_field(ListField(child=CardList()))
    def get_groups(self, hint: Hint) -> Groups | None:
        return hint.move.groups or None

    def get_message(self, hint: Hint) -> str:
        return move_sentence(hint.move)

    def get_reason(self, hint: Hint) -> str:
        return reason_sentence(hint, self.context["view"])


class ReviewedMoveSerializer(SparseSerializer[Any]):
    """As `POST moves/` takes it."""

    move = ChoiceField(ACTS, source="act")
    card = CardCode(source="discard", required=False, help_text="Of a discard.")
    finish = CardCode(required=False, help_text="Of a declaration.")
    groups = ListField(child=CardList(), required=False)


class MarkSerializer(Serializer[Any]):
    turn = SerializerMethodField()
    mistake = ChoiceField([mistake.value for mistake in Mistake])
    title = SerializerMethodField(help_text="The mistake, in words.")
    points_lost = IntegerField(
        help_text="On average, beside the better move. In a pool or deals, unless `is_rough`, "
        "points are weighed by what they do to the chance of winning the match."
    )
    is_rough = BooleanField(help_text=_ROUGH)
    made = ReviewedMoveSerializer()
    better = ReviewedMoveSerializer(source="better.move")
    message = SerializerMethodField(help_text="The better move, as a sentence.")
    reason = SerializerMethodField(help_text="Why it is better, as a sentence.")
    reason_code = CharField(source="better.reason.why", help_text=_REASON_CODE)

    def get_turn(self, mark: Mark) -> int:
        return cast(Review, self.root.instance).turn_of(mark)

    def get_title(self, mark: Mark) -> str:
        return mistake_name(mark.mistake)

    def get_message(self, mark: Mark) -> str:
        return move_sentence(mark.better.move)

    def get_reason(self, mark: Mark) -> str:
        return reason_sentence(mark.better, mark.view)


class FaceUpHandSerializer(Serializer[Any]):
    seat = IntegerField()
    best = ScoreReplySerializer(help_text=_BEST)


class ReviewedDealSerializer(Serializer[Any]):
    open = CardCode(source="open_card")
    closed_count = IntegerField()
    hands = SerializerMethodField()

    @extend_schema_field(FaceUpHandSerializer(many=True))
    def get_hands(self, dealt: Table) -> Any:
        hands = [{"seat": seat, "best": dealt.best_of(seat)} for seat in dealt.hands]
        return FaceUpHandSerializer(hands, many=True).data


class TurnSerializer(FaceUpHandSerializer):
    """The cards and piles are as the turn left them."""

    best = SerializerMethodField(help_text=_BEST)  # type: ignore[assignment]
    open = CardCode(source="table.open_card")
    closed_count = IntegerField(source="table.closed_count")
    number = IntegerField(help_text="From 1.")
    moves = StepSerializer(source="steps", many=True)
    drawn = CardCode(allow_null=True, help_text="From either pile.")

    @extend_schema_field(ScoreReplySerializer)
    def get_best(self, turn: Turn) -> Any:
        """Counted once for each hand, since in a long game most turns throw the card just drawn."""
        hand, counted = pack(turn.table.hands[turn.seat]), self._counted
        if hand not in counted:
            counted[hand] = ScoreReplySerializer(turn.best, context=self.context).data
        return counted[hand]

    @cached_property
    def _counted(self) -> dict[int, Any]:
        return {}


class ReviewSerializer(Serializer[Any]):
    number = IntegerField()
    wild = CardCode(source="dealt.wild")
    marks = MarkSerializer(many=True, help_text="At most three, in the order of play.")
    all_judged = BooleanField(
        help_text="False if the search ran out of steps, so that later moves were not judged."
    )
    deal = ReviewedDealSerializer(source="dealt")
    turns = TurnSerializer(many=True)
