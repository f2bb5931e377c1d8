"""Requests, and the schema of the replies that `replies` builds."""

from contextlib import suppress
from typing import Any

from rest_framework import serializers

from checker.api import shapes
from checker.api.base import StrictSerializer
from checker.api.fields import CardField, CardsField, GroupsField, RulesField, WildField
from checker.hands import FaultCode, Kind, SpecialShow

__all__ = [
    "CheckRequestSerializer",
    "CountedGroupSerializer",
    "RulesReplySerializer",
    "ScoreReplySerializer",
    "ScoreRequestSerializer",
    "VerdictReplySerializer",
]

_SPECIAL_SHOWS = [show.value for show in SpecialShow]
_VALUE_POINTS = "What the value cards collect from each other player. It is no part of `points`."


class _HandSerializer(StrictSerializer):
    """For a request with no checks but its fields' own. DRF's whole pass costs more than a count,
    so it runs only to explain a refusal."""

    def read(self, body: object) -> Any:
        fields = self.fields.fields
        if isinstance(body, dict) and body.keys() <= fields.keys():
            with suppress(serializers.ValidationError):
                return {
                    name: field.run_validation(body.get(name, serializers.empty))
                    for name, field in fields.items()
                }
        return super().read(body)


class ScoreRequestSerializer(_HandSerializer):
    cards = CardsField()
    wild = WildField()
    rules = RulesField()
    deal_show = serializers.BooleanField(
        default=False,
        help_text="This loser had no turn. It matters only under the house rule `deal_show`.",
    )


class CheckRequestSerializer(_HandSerializer):
    groups = GroupsField()
    wild = WildField()
    finish = CardField(
        default=None, allow_null=True, help_text="The card put face down. It is in no group."
    )
    rules = RulesField()


class GroupSerializer(serializers.Serializer[Any]):
    kind = serializers.ChoiceField([kind.value for kind in Kind])
    cards = serializers.ListField(child=shapes.CardCode())


class CountedGroupSerializer(GroupSerializer):
    counted = serializers.BooleanField(help_text="Its cards count, for want of sequences.")


class ScoreReplySerializer(serializers.Serializer[Any]):
    points = serializers.IntegerField(help_text="What the hand costs.")
    raw_points = serializers.IntegerField(help_text="The count before the cap and adjustments.")
    declarable = serializers.BooleanField(help_text="Some grouping is a valid declaration.")
    discard = shapes.CardCode(allow_null=True, help_text="The best discard, given an extra card.")
    groups = CountedGroupSerializer(many=True)
    loose = serializers.ListField(child=shapes.CardCode(), help_text="The cards in no group.")
    value_points = serializers.IntegerField(help_text=_VALUE_POINTS)
    special_show = serializers.ChoiceField(
        _SPECIAL_SHOWS, allow_null=True, help_text="The cards can make this show, so none counts."
    )


class FaultSerializer(serializers.Serializer[Any]):
    code = serializers.ChoiceField([code.value for code in FaultCode])
    group = serializers.IntegerField(
        allow_null=True, help_text="Counts from 0. Null for a fault of the whole hand."
    )
    message = serializers.CharField(help_text="A sentence in the language of `Accept-Language`.")


class VerdictReplySerializer(serializers.Serializer[Any]):
    valid = serializers.BooleanField()
    points = serializers.IntegerField(help_text="0, or the penalty for a wrong show.")
    groups = GroupSerializer(many=True, help_text="The groups in the order sent.")
    faults = FaultSerializer(many=True)
    value_points = serializers.IntegerField(help_text=_VALUE_POINTS)
    special_show = serializers.ChoiceField(
        _SPECIAL_SHOWS, allow_null=True, help_text="The groups make this show, so none has a fault."
    )
    best = ScoreReplySerializer(help_text="The same cards, counted as a losing hand.")


class RulesReplySerializer(serializers.Serializer[Any]):
    presets = serializers.DictField(child=shapes.RuleValues(), help_text="By name.")
    options = serializers.DictField(
        child=serializers.DictField(), help_text="By rule: a JSON Schema of the values it may take."
    )
