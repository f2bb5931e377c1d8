"""List the house rules, count a hand, judge a declaration, read a photo."""

from itertools import chain
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from checker.api import examples
from checker.api.errors import hand_error
from checker.api.photos import cards_in
from checker.api.schemas import OPTION_SHAPES
from checker.api.serializers import (
    CheckRequestSerializer,
    ReadReplySerializer,
    ReadRequestSerializer,
    RulesReplySerializer,
    ScoreReplySerializer,
    ScoreRequestSerializer,
    VerdictReplySerializer,
)
from checker.api.uploads import MOST_PHOTO_BYTES, PhotoTooLarge, uploaded_photo
from checker.hands import PRESETS, HandError, best_grouping
from checker.hands.marks import judge_typed
from rummy_site.common.api.errors import BodyTooLarge
from rummy_site.common.api.views import ApiView
from rummy_site.common.forms import ROOM_FOR_MULTIPART
from rummy_site.common.rates import HANDS, PHOTOS


class RulesView(ApiView):
    @extend_schema(summary="List the house rules", responses=RulesReplySerializer)
    def get(self, request: Request) -> Response:
        """Every preset with its values, and the values that each house rule may take."""
        presets = {name: rules.as_dict() for name, rules in PRESETS.items()}
        return Response(RulesReplySerializer({"presets": presets, "options": OPTION_SHAPES}).data)


class ScoreView(ApiView):
    rate = HANDS
    cross_origin_methods = ("GET", "HEAD", "POST")

    @extend_schema(
        summary="Count a losing hand",
        request=ScoreRequestSerializer,
        responses=ScoreReplySerializer,
        examples=examples.SCORE,
    )
    def post(self, request: Request) -> Response:
        """Find the grouping that costs least. With one card too many, pick the best discard."""
        body = ScoreRequestSerializer(data=request.data)
        body.is_valid(raise_exception=True)
        hand = body.validated_data
        rules = hand["rules"].resolve()
        try:
            best = best_grouping(hand["cards"], hand["wild"], rules, had_turn=not hand["deal_show"])
        except HandError as error:
            raise hand_error(error, {"cards": hand["cards"]}) from error
        return Response(ScoreReplySerializer(best).data)


class CheckView(ApiView):
    rate = HANDS
    cross_origin_methods = ("GET", "HEAD", "POST")

    @extend_schema(
        summary="Judge a declaration",
        request=CheckRequestSerializer,
        responses=VerdictReplySerializer,
        examples=examples.CHECK,
    )
    def post(self, request: Request) -> Response:
        """Judge the groups as they were shown. A wrong show is a 200 with `valid` false."""
        body = CheckRequestSerializer(data=request.data)
        body.is_valid(raise_exception=True)
        show = body.validated_data
        rules = show["rules"].resolve()
        try:
            verdict = judge_typed(show["groups"], show["wild"], rules, show["finish"])
        except HandError as error:
            sent = {"groups": [*chain(*show["groups"])], "finish": [show["finish"]]}
            raise hand_error(error, sent) from error
        return Response(VerdictReplySerializer(verdict, context={"rules": rules}).data)


class ReadView(ApiView):
    rate = PHOTOS
    cross_origin_methods = ("GET", "HEAD", "POST")
    parser_classes = (MultiPartParser,)
    max_body_bytes = MOST_PHOTO_BYTES + ROOM_FOR_MULTIPART
    own_errors = {
        "501": "This server can't read photos.",
        "503": "Too many photos are waiting. Repeat the call after `Retry-After`.",
    }

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        self.headers["Cache-Control"] = "no-store"
        try:
            super().initial(request, *args, **kwargs)
        except BodyTooLarge:
            raise PhotoTooLarge(MOST_PHOTO_BYTES) from None

    @extend_schema(
        summary="Read the cards in a photo",
        request=ReadRequestSerializer,
        responses=ReadReplySerializer,
        examples=examples.READ,
    )
    def post(self, request: Request) -> Response:
        """List the cards that a photo shows, twins included. Finding none is a 200 too.

        Have a person confirm them. The photo is never stored or logged.
        """
        return Response(ReadReplySerializer({"cards": cards_in(uploaded_photo(request))}).data)
