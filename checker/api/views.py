"""List the house rules, count a hand, judge a declaration."""

import json
from collections.abc import Sequence

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from checker.api import examples
from checker.api.base import ApiView
from checker.api.bodies import body_of
from checker.api.errors import engine_error
from checker.api.replies import rules_reply, score_reply, verdict_reply
from checker.api.serializers import (
    CheckRequestSerializer,
    RulesReplySerializer,
    ScoreReplySerializer,
    ScoreRequestSerializer,
    VerdictReplySerializer,
)
from checker.hands import Card, ErrorCode, HandError, best_grouping, judge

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
            attr = "wild" if error.code is ErrorCode.WILD_NEEDS_SUIT else "cards"
            raise engine_error(error, attr) from error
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
            verdict = judge(show["groups"], show["wild"], rules, show["finish"])
        except HandError as error:
            raise engine_error(error, _field_at_fault(error, show["groups"])) from error
        return Response(verdict_reply(verdict, rules))


def _field_at_fault(error: HandError, groups: Sequence[Sequence[Card]]) -> str:
    """The finish card is to blame when it alone is the copy too many."""
    if error.code is ErrorCode.WILD_NEEDS_SUIT:
        return "wild"
    if error.code is not ErrorCode.TOO_MANY_COPIES:
        return "groups"
    shown = sum(group.count(error.details["card"]) for group in groups)
    return "groups" if shown > error.details["allowed"] else "finish"
