"""The hand in play, and one that is over. All comes from `reads`, which hides what must be."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    IntegerField,
    ListField,
    Serializer,
    SerializerMethodField,
)

from checker.api.fields import CardCode, CardList
from checker.api.serializers import (
    CountedGroupSerializer,
    ScoreReplySerializer,
    VerdictReplySerializer,
)
from checker.hands import Card, value_cards_for
from checker.hands.cards import place_of
from games import reads
from games.api.serializers.requests import ACTS
from games.table.arranging import Groups, best_count
from games.table.legality import is_legal
from games.table.moves import DROP
from games.table.view import SeatView
from rummy_site.common.api.serializers import SparseSerializer
from scorer.ledger.entries import Result
from scorer.ledger.scores import counts_value_cards

RESULTS = [result.value for result in Result]
_ARRANGEMENT = "The seat's cards, in its own groups."


class StepSerializer(SparseSerializer[Any]):
    seat = IntegerField()
    move = ChoiceField(ACTS, source="act")
    card = CardCode(required=False, help_text="What came off the open pile, or went onto it.")
    reshuffled = BooleanField(required=False, help_text="The closed pile was then made anew.")


class ArrangementSerializer(Serializer[Any]):
    arrangement = ListField(child=CardList(), source="*", help_text=_ARRANGEMENT)


class HandInPlaySerializer(Serializer[Any]):
    arrangement = SerializerMethodField(help_text=_ARRANGEMENT)
    number = SerializerMethodField()
    wild = CardCode(help_text="The cut card.")
    jokers = SerializerMethodField(help_text="Every card that is a joker in this hand.")
    value_cards = SerializerMethodField(
        help_text="The cards that collect points in this hand. None do in a pool."
    )
    open = CardCode(
        source="open_card", allow_null=True, help_text="Null while the only open card is in hand."
    )
    open_pile = CardList(help_text="Bottom first.")
    closed_count = IntegerField()
    cards = CardList(help_text="The seat's, in the order they came. None if it was not dealt in.")
    picked = CardCode(allow_null=True, help_text="Just taken from the open pile, so it must stay.")
    best = SerializerMethodField(
        allow_null=True, help_text="What the cards count, after the best legal discard."
    )
    drop_points = SerializerMethodField(help_text="The price, while `drop` is legal.")
    misses = IntegerField(help_text="Turns missed in a row.")
    history = StepSerializer(many=True)

    @extend_schema_field(ListField(child=CardList()))
    def get_arrangement(self, view: SeatView) -> Groups:
        return reads.arrangement_of(self.context["game"], view.seat)

    def get_number(self, _view: SeatView) -> int:
        return int(self.context["game"].hand_number)

    @extend_schema_field(CardList())
    def get_jokers(self, view: SeatView) -> list[Card]:
        return sorted(view.jokers, key=place_of)

    @extend_schema_field(CardList())
    def get_value_cards(self, view: SeatView) -> tuple[Card, ...]:
        pay = counts_value_cards(self.context["game"].standing)
        return value_cards_for(view.wild, view.rules) if pay else ()

    @extend_schema_field(ScoreReplySerializer)
    def get_best(self, view: SeatView) -> Any:
        return ScoreReplySerializer(best_count(view)).data if view.cards else None

    def get_drop_points(self, view: SeatView) -> int | None:
        return view.drop_points if is_legal(view, DROP) else None


class SeatResultSerializer(Serializer[Any]):
    result = ChoiceField(RESULTS, allow_null=True, help_text="Null if void, or out of the match.")
    points = IntegerField()
    change = IntegerField(help_text="To the total.")
    value_points = IntegerField(help_text="What its value cards collect from each other player.")
    value_change = IntegerField(help_text="The part of `change` that value cards brought.")
    total = IntegerField(help_text="After this hand.")
    deal_show = BooleanField(help_text="This loser had no turn, and pays half.")
    cards = CardList(help_text="Empty for a seat that was not dealt in.")
    groups = CountedGroupSerializer(many=True, help_text="The best grouping.")
    loose = CardList(help_text="The cards in no group.")
    finish = CardCode(source="verdict.finish", allow_null=True, help_text="Of a show.")
    show = VerdictReplySerializer(
        source="verdict", allow_null=True, help_text="A show, judged as it was laid out."
    )


class ShuffleSerializer(Serializer[Any]):
    commitment = CharField()
    server_seed = CharField(source="seeds.server")
    player_seed = CharField(
        source="seeds.player",
        allow_blank=True,
        help_text="With several people, their seeds in seat order, joined by a line feed.",
    )
    seeds = ListField(
        child=CharField(allow_null=True, allow_blank=True),
        source="attendance.seeds",
        help_text="At a table of people, each seat's. Null for a computer, or someone away.",
    )


class HandResultSerializer(Serializer[Any]):
    number = IntegerField()
    wild = CardCode()
    void = BooleanField(help_text="The closed pile ran out for the third time. Nobody scores.")
    starter = IntegerField()
    winner = IntegerField(allow_null=True)
    history = StepSerializer(many=True)
    seats = SeatResultSerializer(many=True, help_text="Every seat, so the index is the seat.")
    shuffle = ShuffleSerializer(source="*")
    stand_in_moves = ListField(
        child=IntegerField(),
        source="attendance.stand_in_moves",
        help_text="The places in `history`, from 0, of moves made for someone who was away.",
    )
