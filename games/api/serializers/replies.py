"""A game as one seat sees it. The context names the `seat`."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple, cast

from drf_spectacular.utils import extend_schema_field
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    HyperlinkedIdentityField,
    IntegerField,
    ListField,
    Serializer,
    SerializerMethodField,
    URLField,
)

from checker.api.fields import RuleValues
from games import reads
from games.api.serializers.hands import HandInPlaySerializer, HandResultSerializer
from games.api.serializers.requests import ACTS, DEAL, LEVELS
from games.friends.company import Seat
from games.friends.gestures import Gesture, Reaction, gestures_of
from games.friends.links import invite_link
from games.models import PERSON, WATCHER, Game, Status
from games.sentences import seat_names
from games.table.legality import legal_acts
from games.table.match import seats_in
from games.table.moves import Act
from games.table.view import SeatView
from scorer.api.serializers.requests import FORMATS
from scorer.ledger.entries import Result
from scorer.ledger.standing import Player

REACTIONS = [reaction.value for reaction in Reaction]
_CHOICES = [DEAL, *(act for act in ACTS if act != Act.MISS)]
_STATES = ["waiting", "playing", "out", "first_drop", "middle_drop", "wrong_show", "sat_out"]


class SeatSerializer(Serializer[Any]):
    name = CharField(help_text="A computer's is in the language of `Accept-Language`.")
    level = ChoiceField(
        LEVELS, source="seat.level", allow_null=True, help_text="Null for a person's seat."
    )
    total = IntegerField(source="player.total", help_text="In deals, chips.")
    out = BooleanField(source="player.out", help_text="Of the match.")
    state = ChoiceField(_STATES, help_text="In the hand in play; `waiting` if there is none.")
    drops_left = IntegerField(allow_null=True, help_text="Null except in a pool with drops.")
    free = BooleanField(source="seat.is_free", help_text="Nobody has taken it yet.")
    ready = BooleanField(source="seat.is_ready", help_text="For the next deal.")
    away = BooleanField(source="seat.away", help_text="It sits out, or a computer plays for it.")
    hinted = BooleanField(help_text="At a table of people, it asked for a hint in the latest hand.")
    looking = BooleanField(source="gesture.looking", help_text="False while its screen is off.")
    reaction = ChoiceField(
        REACTIONS, source="gesture.reaction", allow_null=True, help_text="Its latest."
    )
    reacted = DateTimeField(source="gesture.reacted", allow_null=True)


class _Seat(NamedTuple):
    name: str
    seat: Seat
    player: Player
    state: str
    drops_left: int | None
    hinted: bool
    gesture: Gesture


class GameSerializer(Serializer[Any]):
    id = CharField()
    url = HyperlinkedIdentityField(
        "games:game",
        lookup_url_kwarg="game_id",
        help_text="Its page. Anyone may watch a table of people. Others need their browser.",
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
        help_text="What this seat can choose now. `miss` is also accepted in its turn."
    )
    seat = SerializerMethodField(help_text="The reader's. Null for a watcher.")
    turn = SerializerMethodField(help_text="Null while no hand is in play.")
    clock = IntegerField(source="company.clock", allow_null=True, help_text="Seconds for a turn.")
    deadline = DateTimeField(
        allow_null=True, help_text="Of the turn, or for being ready. The next call enforces it."
    )
    hints = BooleanField(source="company.hints", help_text="Whether they are allowed.")
    host = IntegerField(
        source="company.host", help_text="The first seat whose person is present. Seat 0 may also."
    )
    invite = CharField(required=False, help_text="For `POST seats/`. Only the host is told.")
    invite_url = URLField(required=False, help_text="The same, as a link to send.")
    rematch = SerializerMethodField(help_text="The id of the next game at this table.")
    seats = SerializerMethodField(help_text="Seat 0 is always a person's.")
    hand = SerializerMethodField(allow_null=True)
    last_result = SerializerMethodField(allow_null=True)

    def to_representation(self, game: Game) -> dict[str, Any]:
        data = super().to_representation(game)
        if game.with_friends and game.company.may_host(self._seat):
            link = invite_link(self.context["request"], game)
            data |= {"invite": game.company.invite, "invite_url": link}
        return data

    def get_seat(self, _game: Game) -> int | None:
        return None if self._seat == WATCHER else self._seat

    def get_turn(self, _game: Game) -> int | None:
        return self._view.turn if self._view else None

    def get_rematch(self, game: Game) -> str | None:
        return game.company.rematch or None

    def get_set_deal(self, game: Game) -> str | None:
        return game.set_deal or None

    @extend_schema_field(ListField(child=ChoiceField(_CHOICES)))
    def get_legal(self, game: Game) -> Sequence[str]:
        if self._view:
            return legal_acts(self._view)
        is_in = game.status == Status.WAITING and self._seat in seats_in(game.standing)
        return [DEAL] if is_in and not game.company.seats[self._seat].is_ready else []

    @extend_schema_field(SeatSerializer(many=True))
    def get_seats(self, game: Game) -> Any:
        standing, names = game.standing, seat_names(game, WATCHER if game.with_friends else PERSON)
        hinted, gestures = reads.hinted_seats(game, game.hand_number), gestures_of(game)
        seats = [
            _Seat(
                name=seat.name or names[number],
                seat=seat,
                player=(player := standing.players[number]),
                state=self._state(number, player),
                drops_left=standing.drops_left(player),
                hinted=number in hinted,
                gesture=gestures[number],
            )
            for number, seat in enumerate(game.company.seats)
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
        if not (view := self._view):
            return "waiting"
        return view.results.get(seat, "playing") if seat in view.seats else Result.SAT_OUT

    @property
    def _seat(self) -> int:
        return int(self.context["seat"])

    @cached_property
    def _view(self) -> SeatView | None:
        return reads.view_of(cast(Game, self.instance), self._seat)


class GameWithKeySerializer(GameSerializer):
    key = SerializerMethodField(help_text="Every other call needs it, and no later reply holds it.")

    def get_key(self, game: Game) -> str:
        return game.company.seats[self._seat].key
