"""What each call on a game gives. All of it comes from `reads`, which hides what must be."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple, cast

from drf_spectacular.utils import extend_schema_field
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    HyperlinkedIdentityField,
    IntegerField,
    ListField,
    Serializer,
    SerializerMethodField,
)

from checker.api.fields import CardCode, CardList, RuleValues
from checker.api.serializers import (
    CountedGroupSerializer,
    ScoreReplySerializer,
    VerdictReplySerializer,
)
from checker.hands import Card, value_cards_for
from checker.hands.cards import place_of
from games import reads
from games.api.serializers.requests import ACTS, DEAL, LEVELS
from games.bots.levels import Level
from games.models import Game, Status
from games.sentences import seat_names
from games.table.arranging import Groups, best_count
from games.table.legality import is_legal, legal_acts
from games.table.moves import DROP, Act
from games.table.view import SeatView
from rummy_site.common.api.serializers import SparseSerializer
from scorer.api.serializers.requests import FORMATS
from scorer.ledger.entries import Result
from scorer.ledger.scores import counts_value_cards
from scorer.ledger.standing import Player

RESULTS = [result.value for result in Result if result is not Result.SAT_OUT]
_ARRANGEMENT = "The person's cards, in their own groups."
_CHOICES = [DEAL, *(act for act in ACTS if act != Act.MISS)]
_STATES = ["waiting", "playing", "out", "first_drop", "middle_drop", "wrong_show"]


class StepSerializer(SparseSerializer[Any]):
    seat = IntegerField()
    move = ChoiceField(ACTS, source="act")
    card = CardCode(required=False, help_text="What came off the open pile, or went onto it.")
    reshuffled = BooleanField(required=False, help_text="The closed pile was then made anew.")


class SeatSerializer(Serializer[Any]):
    name = CharField(help_text="In the language of `Accept-Language`.")
    level = ChoiceField(LEVELS, allow_null=True, help_text="Null for the person.")
    total = IntegerField(source="player.total", help_text="In deals, chips.")
    out = BooleanField(source="player.out", help_text="Of the match.")
    state = ChoiceField(_STATES, help_text="In the hand in play; `waiting` if there is none.")
    drops_left = IntegerField(allow_null=True, help_text="Null except in a pool with drops.")


class _Seat(NamedTuple):
    name: str
    level: Level | None
    player: Player
    state: str
    drops_left: int | None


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
    cards = CardList(help_text="The person's, in the order they came.")
    picked = CardCode(allow_null=True, help_text="Just taken from the open pile, so it must stay.")
    best = SerializerMethodField(help_text="What the cards count, after the best legal discard.")
    drop_points = SerializerMethodField(help_text="The price, while `drop` is legal.")
    misses = IntegerField(help_text="Turns missed in a row.")
    history = StepSerializer(many=True)

    @extend_schema_field(ListField(child=CardList()))
    def get_arrangement(self, _view: SeatView) -> Groups:
        return reads.arrangement_of(self.context["game"])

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
        return ScoreReplySerializer(best_count(view)).data

    def get_drop_points(self, view: SeatView) -> int | None:
        return view.drop_points if is_legal(view, DROP) else None


class SeatResultSerializer(Serializer[Any]):
    result = ChoiceField(RESULTS, allow_null=True, help_text="Null if void, or not dealt in.")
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
    player_seed = CharField(source="seeds.player", allow_blank=True)


class HandResultSerializer(Serializer[Any]):
    number = IntegerField()
    wild = CardCode()
    void = BooleanField(help_text="The closed pile ran out for the third time. Nobody scores.")
    starter = IntegerField()
    winner = IntegerField(allow_null=True)
    history = StepSerializer(many=True)
    seats = SeatResultSerializer(many=True, help_text="Every seat, so the index is the seat.")
    shuffle = ShuffleSerializer(source="*")


class GameSerializer(Serializer[Any]):
    id = CharField()
    url = HyperlinkedIdentityField(
        "games:game",
        lookup_url_kwarg="game_id",
        help_text="Its page, which opens only in a browser that started the game.",
    )
    version = IntegerField()
    format = ChoiceField(FORMATS, source="standing.terms.format")
    out_at = IntegerField(source="standing.terms.out_at", allow_null=True)
    deals = IntegerField(source="standing.terms.deals", allow_null=True)
    rules = RuleValues(source="standing.rules.as_dict")
    set_deal = SerializerMethodField(
        help_text="`first`, or the date of a day's deal. Null for a shuffled match."
    )
    status = ChoiceField([status.value for status in Status])
    winners = ListField(child=IntegerField(), help_text="Seats, once the match is won.")
    commitment = CharField(help_text="To the server's seed for the hand in play, or the next.")
    legal = SerializerMethodField(
        help_text="What the person can choose now. `miss` is also accepted in any turn."
    )
    seats = SerializerMethodField(help_text="The person is seat 0.")
    hand = SerializerMethodField(allow_null=True)
    last_result = SerializerMethodField(allow_null=True)

    def get_set_deal(self, game: Game) -> str | None:
        return game.set_deal or None

    @extend_schema_field(ListField(child=ChoiceField(_CHOICES)))
    def get_legal(self, game: Game) -> Sequence[str]:
        if self._view:
            return legal_acts(self._view)
        return [DEAL] if game.status == Status.WAITING else []

    @extend_schema_field(SeatSerializer(many=True))
    def get_seats(self, game: Game) -> Any:
        standing, names, levels = game.standing, seat_names(game), game.levels
        seats = [
            _Seat(names[n], levels.get(n), each, self._state(n, each), standing.drops_left(each))
            for n, each in enumerate(standing.players)
        ]
        return SeatSerializer(seats, many=True).data

    @extend_schema_field(HandInPlaySerializer)
    def get_hand(self, game: Game) -> Any:
        return self._view and HandInPlaySerializer(self._view, context={"game": game}).data

    @extend_schema_field(HandResultSerializer)
    def get_last_result(self, game: Game) -> Any:
        result = reads.hand_result(game)
        return result and HandResultSerializer(result, context={"rules": result.rules}).data

    def _state(self, seat: int, player: Player) -> str:
        if player.out:
            return "out"
        return self._view.results.get(seat, "playing") if self._view else "waiting"

    @cached_property
    def _view(self) -> SeatView | None:
        return reads.view_of(cast(Game, self.instance))


class GameWithKeySerializer(GameSerializer):
    key = CharField(help_text="Every other call needs it, and no later reply holds it.")
