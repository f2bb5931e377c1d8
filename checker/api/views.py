"""List the house rules, count a hand, judge a declaration."""

import json
from itertools import chain

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from checker.api import examples
from checker.api.base import ApiView
from checker.api.bodies import body_of
from checker.api.errors import hand_error
from checker.api.replies import rules_reply, score_reply, verdict_reply
from checker.api.serializers import (
    CheckRequestSerializer,
    RulesReplySerializer,
    ScoreReplySerializer,
    ScoreRequestSerializer,
    VerdictReplySerializer,
)
from checker.hands import HandError, best_grouping
from checker.hands.marks import judge_typed

__all__ = ["CheckView", "RulesView", "ScoreView"]

_SCORE_REQUEST = ScoreRequestSerializer()
_CHECK_REQUEST = CheckRequestSerializer()
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class RulesView(ApiView):
    @extend_schema(summary="List the house rules", responses=RulesReplySerializer)
    def get(self, request: Request) -> Response:
        """Every preset with its values, and the values that each house rule may take."""
        return Response(rules_reply())


class ScoreView(ApiView):
    @extend_schema(
        summary="Count a losing hand",
        request=ScoreRequestSerializer,
        responses=ScoreReplySerializer,
        examples=examples.SCORE,
    )
    def post(self, request: Request) -> HttpResponse:
        """Find the grouping that costs least. With one card too many, pick the best discard."""
        hand = _SCORE_REQUEST.read(body_of(request))
        rules = hand["rules"].resolve()
        try:
            best = best_grouping(hand["cards"], hand["wild"], rules, had_turn=not hand["deal_show"])
        except HandError as error:
            raise hand_error(error, {"cards": hand["cards"]}) from error
        # Codes and numbers need none of DRF's rendering, which costs more than the count.
        return HttpResponse(_ENCODER.encode(score_reply(best)), "application/json")


class CheckView(ApiView):
    @extend_schema(
        summary="Judge a declaration",
        request=CheckRequestSerializer,
        responses=VerdictReplySerializer,
        examples=examples.CHECK,
    )
    def post(self, request: Request) -> Response:
        """Judge the groups as they were shown. A wrong show is a 200 with `valid` false."""
        show = _CHECK_REQUEST.read(body_of(request))
        rules = show["rules"].resolve()
        try:
            verdict = judge_typed(show["groups"], show["wild"], rules, show["finish"])
        except HandError as error:
            sent = {"groups": [*chain(*show["groups"])], "finish": [show["finish"]]}
            raise hand_error(error, sent) from error
        return Response(verdict_reply(verdict, rules))
