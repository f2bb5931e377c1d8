"""The schema of the replies that `replies` builds."""

from typing import Any

from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    IntegerField,
    ListField,
    Serializer,
)

from checker.api.serializers import (
    CountedGroupSerializer,
    ScoreReplySerializer,
    VerdictReplySerializer,
)
from checker.api.shapes import CardCode, RuleValues
from games.api.requests import ACTS, DEAL, LEVELS
from games.models import Status
from games.table.moves import Act
from scorer.api.requests import FORMATS
from scorer.ledger.entries import Result

_RESULTS = [result.value for result in Result if result is not Result.SAT_OUT]
_STATES = ["waiting", "playing", "out", "first_drop", "middle_drop", "wrong_show"]


def _cards(help_text: str = "") -> ListField:
    return ListField(child=CardCode(), help_text=help_text)


class StepSerializer(Serializer[Any]):
    seat = IntegerField()
    move = ChoiceField(ACTS)
    card = CardCode(required=False, help_text="What came off the open pile, or went onto it.")
    reshuffled = BooleanField(required=False, help_text="The closed pile was then made anew.")


class SeatSerializer(Serializer[Any]):
    name = CharField(help_text="In the language of `Accept-Language`.")
    level = ChoiceField(LEVELS, allow_null=True, help_text="Null for the person.")
    total = IntegerField(help_text="In deals, chips.")
    out = BooleanField(help_text="Of the match.")
    state = ChoiceField(_STATES, help_text="In the hand in play; `waiting` if there is none.")
    drops_left = IntegerField(allow_null=True, help_text="Null except in a pool with drops.")


class ArrangementSerializer(Serializer[Any]):
    arrangement = ListField(child=_cards(), help_text="The person's cards, in their own groups.")


class HandInPlaySerializer(ArrangementSerializer):
    number = IntegerField()
    wild = CardCode(help_text="The cut card.")
    jokers = _cards("Every card that is a joker in this hand.")
    value_cards = _cards("The cards that collect points in this hand. None do in a pool.")
    open = CardCode(allow_null=True, help_text="Null while the only open card is in hand.")
    open_pile = _cards("Bottom first.")
    closed_count = IntegerField()
    cards = _cards("The person's, in the order they came.")
    picked = CardCode(allow_null=True, help_text="Just taken from the open pile, so it must stay.")
    best = ScoreReplySerializer(help_text="What the cards count, after the best legal discard.")
    drop_points = IntegerField(allow_null=True, help_text="The price, while `drop` is legal.")
    misses = IntegerField(help_text="Turns missed in a row.")
    history = StepSerializer(many=True)


class SeatResultSerializer(Serializer[Any]):
    result = ChoiceField(_RESULTS, allow_null=True, help_text="Null if void, or not dealt in.")
    points = IntegerField()
    change = IntegerField(help_text="To the total.")
    value_points = IntegerField(help_text="What its value cards collect from each other player.")
    value_change = IntegerField(help_text="The part of `change` that value cards brought.")
    total = IntegerField(help_text="After this hand.")
    deal_show = BooleanField(help_text="This loser had no turn, and pays half.")
    cards = _cards("Empty for a seat that was not dealt in.")
    groups = CountedGroupSerializer(many=True, help_text="The best grouping.")
    loose = _cards("The cards in no group.")
    finish = CardCode(allow_null=True, help_text="Of a show.")
    show = VerdictReplySerializer(allow_null=True, help_text="A show, judged as it was laid out.")


class ShuffleSerializer(Serializer[Any]):
    commitment = CharField()
    server_seed = CharField()
    player_seed = CharField(allow_blank=True)


class HandResultSerializer(Serializer[Any]):
    number = IntegerField()
    wild = CardCode()
    void = BooleanField(help_text="The closed pile ran out for the third time. Nobody scores.")
    starter = IntegerField()
    winner = IntegerField(allow_null=True)
    history = StepSerializer(many=True)
    seats = SeatResultSerializer(many=True, help_text="Every seat, so the index is the seat.")
    shuffle = ShuffleSerializer()


class GameSerializer(Serializer[Any]):
    id = CharField()
    version = IntegerField()
    format = ChoiceField(FORMATS)
    out_at = IntegerField(allow_null=True)
    deals = IntegerField(allow_null=True)
    rules = RuleValues()
    status = ChoiceField([status.value for status in Status])
    winners = ListField(child=IntegerField(), help_text="Seats, once the match is won.")
    commitment = CharField(help_text="To the server's seed for the hand in play, or the next.")
    legal = ListField(
        child=ChoiceField([DEAL, *(act for act in ACTS if act != Act.MISS)]),
        help_text="What the person can choose now. `miss` is also accepted in any turn.",
    )
    seats = SeatSerializer(many=True, help_text="The person is seat 0.")
    hand = HandInPlaySerializer(allow_null=True)
    last_result = HandResultSerializer(allow_null=True)


class GameWithKeySerializer(GameSerializer):
    key = CharField(help_text="Every other call needs it, and no later reply holds it.")
