"""Advice on a hand of real cards."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from checker.api.base import ApiView, StrictSerializer
from checker.api.errors import engine_error, hand_error
from checker.api.fields import CardField, CardsField, RulesField, WildField
from checker.api.shapes import CardCode
from checker.hands import HandError, RulesError
from games.advice_sentences import advice_sentence
from games.bots.dropping import DropChoice
from games.coach.advice import Advice, Remark, advise
from scorer.ledger.limits import FEWEST_PLAYERS, MOST_PLAYERS

__all__ = ["AdviceView"]


class AdviceRequestSerializer(StrictSerializer):
    cards = CardsField()
    wild = WildField()
    rules = RulesField()
    players = serializers.IntegerField(
        default=FEWEST_PLAYERS, min_value=FEWEST_PLAYERS, max_value=MOST_PLAYERS
    )
    open = CardField(default=None, allow_null=True, help_text="The top card of the open pile.")
    seen = CardsField(required=False, help_text="Other cards known to be out of play.")
    first_turn = serializers.BooleanField(default=False, help_text="A drop would be a first drop.")


class DropFiguresSerializer(serializers.Serializer[Any]):
    cost = serializers.IntegerField(help_text="What dropping costs now.")
    expected_cost = serializers.FloatField(
        help_text="Of playing to the end: points paid less points won. Below 0 is a gain."
    )
    chance_of_winning = serializers.FloatField(help_text="From 0 to 1.")


class AdviceReplySerializer(serializers.Serializer[Any]):
    distance = serializers.IntegerField(
        help_text="The fewest cards to replace before the hand is declarable."
    )
    useful = serializers.ListField(child=CardCode(), help_text="The cards that would lower it.")
    live = serializers.DictField(
        child=serializers.IntegerField(), help_text="By useful card: copies not held or seen."
    )
    move = serializers.CharField(
        help_text="`draw_closed`, `draw_open` or `drop`; after the draw, `discard` or `declare`."
    )
    discard = CardCode(allow_null=True, help_text="The card to throw, or the finish card.")
    groups = serializers.ListField(
        child=serializers.ListField(child=CardCode()), help_text="What to show, for `declare`."
    )
    reason = serializers.CharField(help_text="A sentence in the language of `Accept-Language`.")
    reason_code = serializers.CharField()
    drop = DropFiguresSerializer(
        allow_null=True, help_text="Null after the draw, for a complete hand, or with drops off."
    )


_REQUEST = AdviceRequestSerializer()
_EXAMPLES = [
    OpenApiExample(
        "Which to discard?",
        {"cards": "4H 5H 6H 10S JS 9D 7C 7D 7S KC KD 2S 3D QH", "wild": "9C", "seen": "KS KS"},
        request_only=True,
    ),
    OpenApiExample(
        "Drop or play?",
        {
            "cards": "AS 4S 8S QS 2H 6H 10H KH 3D 7D JD 5C KC",
            "wild": "9C",
            "players": 6,
            "first_turn": True,
        },
        request_only=True,
    ),
]


class AdviceView(ApiView):
    @extend_schema(
        summary="Advise on a hand",
        request=AdviceRequestSerializer,
        responses=AdviceReplySerializer,
        examples=_EXAMPLES,
    )
    def post(self, request: Request) -> Response:
        """How far the hand is from a declaration, which cards would help, and what to do now."""
        asked = _REQUEST.read(request.data)
        rules, seen = asked["rules"].resolve(), asked.get("seen", ())
        try:
            advice = advise(
                asked["cards"],
                asked["wild"],
                rules,
                players=asked["players"],
                open_card=asked["open"],
                seen=seen,
                first_turn=asked["first_turn"],
            )
        except HandError as error:
            sent = {"cards": asked["cards"], "open": [asked["open"]], "seen": seen}
            raise hand_error(error, sent) from error
        except RulesError as error:
            raise engine_error(error, "players") from error
        return Response(_reply(advice))


def _reply(advice: Advice) -> dict[str, Any]:
    return {
        "distance": advice.distance,
        "useful": list(advice.useful),
        "live": advice.useful,
        "move": advice.move.act,
        "discard": advice.move.card,
        "groups": advice.move.groups,
        "reason": advice_sentence(advice),
        "reason_code": advice.reason if isinstance(advice.reason, Remark) else advice.reason.why,
        "drop": _drop_figures(advice.drop) if advice.drop else None,
    }


def _drop_figures(drop: DropChoice) -> dict[str, float]:
    return {
        "cost": drop.price,
        "expected_cost": round(drop.playing, 1),
        "chance_of_winning": round(drop.forecast.chance_of_winning, 2),
    }
