"""Sitting down, watching, hosting, leaving and coming back, gestures and the rematch."""

from typing import Any

from django.utils.translation import gettext_lazy
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.status import HTTP_201_CREATED

from games.api.base import GameView, SeatingView
from games.api.serializers.replies import GameSerializer, GameWithKeySerializer
from games.api.serializers.requests import NewGameSerializer
from games.bots.levels import Level
from games.friends import writes
from games.friends.api import serializers
from games.friends.company import FOR_A_PERSON
from games.friends.gestures import Reaction, make_gesture
from games.models import WATCHER
from rummy_site.common.api.views import RecordView
from rummy_site.common.records import Attempt, RecordGone
from scorer.api.errors import refusal
from scorer.clubs.models import Club
from scorer.ledger.errors import LedgerError

_HOST_ONLY = {"403": "The key is wrong, or is not the host's."}


class _TableView(GameView):
    def read(self, serializer: type[Serializer[Any]]) -> Any:
        body = serializer(data=self.request.data)
        body.is_valid(raise_exception=True)
        return body.validated_data

    def attempt(self, *asked: object) -> Attempt:
        """For a write that names no version."""
        return Attempt(0, self.idempotency_key, [self.request.path_info, *asked])


class SeatsView(_TableView):
    open_methods = ("POST", "OPTIONS")
    own_errors = {"403": "The invite is wrong.", "409": "No seat is free: `table_full`."}

    @extend_schema(
        summary="Take a seat",
        request=serializers.SittingDownSerializer,
        responses={201: GameWithKeySerializer},
    )
    def post(self, request: Request, **_address: str) -> Response:
        """The next free one. Keep the `key` of the reply: it acts for that seat alone."""
        sent = self.read(serializers.SittingDownSerializer)
        try:
            game, seat = writes.sit_down(
                self.find(), sent["invite"], sent["name"], self.idempotency_key
            )
        except LedgerError as error:
            raise refusal(error) from error
        return Response(self.shown(GameWithKeySerializer, game, seat=seat), HTTP_201_CREATED)


class WatchView(_TableView):
    open_methods = ("GET", "HEAD", "OPTIONS")

    @extend_schema(summary="Watch a table of people", responses=GameSerializer)
    def get(self, request: Request, **_address: str) -> Response:
        """It needs no key, and shows no hidden card."""
        if not (game := self.find()).with_friends:
            raise RecordGone
        return Response(self.shown(GameSerializer, game, seat=WATCHER))


class OneSeatView(_TableView):
    own_errors = _HOST_ONLY

    @extend_schema(
        summary="Seat a computer, or free a seat",
        request=serializers.SeatChangeSerializer,
        responses=GameSerializer,
    )
    def put(self, request: Request, number: int, **_address: str) -> Response:
        """For the host, before the first deal. Whoever sat there loses the seat and its key."""
        sent, attempt = self.read_write(serializers.SeatChangeSerializer)
        level = None if sent["player"] == FOR_A_PERSON else Level(sent["player"])
        return self.reply(writes.set_seat(self.record, self.seat, attempt, number, level))


class InviteView(_TableView):
    own_errors = _HOST_ONLY

    @extend_schema(summary="Replace the invite", request=None, responses=GameSerializer)
    def post(self, request: Request, **_address: str) -> Response:
        """For the host, before the first deal. Whoever is seated stays."""
        return self.reply(writes.replace_invite(self.record, self.seat, self.attempt()))


class StartView(_TableView):
    own_errors = _HOST_ONLY

    @extend_schema(
        summary="Start with those who came",
        request=serializers.StartSerializer,
        responses=GameSerializer,
    )
    def post(self, request: Request, **_address: str) -> Response:
        """The host's `deal`, which first takes the empty seats away. The others are renumbered."""
        seed = self.read(serializers.StartSerializer)["seed"]
        return self.reply(writes.start(self.record, self.seat, self.attempt(seed), seed))


class HostView(_TableView):
    @extend_schema(summary="Take over as host", request=None, responses=GameSerializer)
    def post(self, request: Request, **_address: str) -> Response:
        """Before the first deal, once the table has not changed for three minutes."""
        return self.reply(writes.take_over(self.record, self.seat, self.attempt()))


class LeaveView(_TableView):
    @extend_schema(summary="Leave the table", request=None, responses=GameSerializer)
    def post(self, request: Request, **_address: str) -> Response:
        """Before the first deal this gives up the seat. Later it is kept, and is `away`."""
        return self.reply(writes.leave(self.record, self.seat, self.attempt()))


class BackView(_TableView):
    @extend_schema(summary="Come back", request=None, responses=GameSerializer)
    def post(self, request: Request, **_address: str) -> Response:
        """The seat is no longer `away`. Between hands, `deal` does this too."""
        return self.reply(writes.come_back(self.record, self.seat, self.attempt()))


class SeatKeyView(_TableView):
    changes_record = False  # A repeat can't be known, since its key no longer works.

    @extend_schema(summary="Replace a seat's key", request=None, responses=GameWithKeySerializer)
    def post(self, request: Request, **_address: str) -> Response:
        """The old one stops working, in programs and browsers alike."""
        game, seat = writes.replace_seat_key(self.record, self.seat)
        return Response(self.shown(GameWithKeySerializer, game, seat=seat))


class GesturesView(_TableView):
    changes_record = False

    @extend_schema(
        summary="React, or say that the screen is off",
        request=serializers.GestureSerializer,
        responses=GameSerializer,
    )
    def post(self, request: Request, **_address: str) -> Response:
        """It is no move, and leaves `version` alone. It sends an event."""
        sent = self.read(serializers.GestureSerializer)
        reaction = sent["reaction"] and Reaction(sent["reaction"])
        return self.reply(make_gesture(self.record, self.seat, reaction, looking=sent["looking"]))


class RematchView(_TableView, SeatingView):
    @extend_schema(summary="Join the rematch", request=None, responses=GameSerializer)
    def post(self, request: Request, **_address: str) -> Response:
        """The next game at this table, which the first to ask makes. Every key works there too."""
        return self.reply(writes.rematch(self.record, self.seat, self.charge))


class ClubTablesView(RecordView[Club], SeatingView):
    model = Club
    missing = gettext_lazy("There is no such club. It may have been deleted.")
    own_errors = {"403": "The key is wrong, or the call came from a page on another origin."}

    @extend_schema(
        summary="Start a club's online table",
        request=NewGameSerializer,
        responses={201: GameWithKeySerializer},
    )
    def post(self, request: Request, **_address: str) -> Response:
        """As `POST games/`, with the club's key. Members' results join the standings."""
        return self.create_game(self.record.id)
