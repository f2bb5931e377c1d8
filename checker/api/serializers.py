"""What each call takes, and what it gives."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from checker.api.fields import (
    CardCode,
    CardField,
    CardList,
    CardsField,
    GroupsField,
    RulesField,
    RuleValues,
    WildField,
)
from checker.hands import Fault, FaultCode, Kind, SpecialShow, Verdict
from checker.photos.seen import MAX_CARDS
from checker.sentences import fault_sentence
from rummy_site.common.api.serializers import SENTENCE, StrictSerializer

_SPECIAL_SHOWS = [show.value for show in SpecialShow]
_VALUE_POINTS = "What the value cards collect from each other player. It is no part of `points`."


class ScoreRequestSerializer(StrictSerializer):
    cards = CardsField()
    wild = WildField()
    rules = RulesField()
    deal_show = serializers.BooleanField(
        default=False,
        help_text="This loser had no turn. It matters only under the house rule `deal_show`.",
    )


class CheckRequestSerializer(StrictSerializer):
    groups = GroupsField()
    wild = WildField()
    finish = CardField(
        default=None, allow_null=True, help_text="The card put face down. It is in no group."
    )
    rules = RulesField()


class GroupSerializer(serializers.Serializer[Any]):
    kind = serializers.ChoiceField([kind.value for kind in Kind])
    cards = CardList()


class CountedGroupSerializer(GroupSerializer):
    counted = serializers.BooleanField(help_text="Its cards count, for want of sequences.")


class ScoreReplySerializer(serializers.Serializer[Any]):
    points = serializers.IntegerField(help_text="What the hand costs.")
    raw_points = serializers.IntegerField(help_text="The count before the cap and adjustments.")
    declarable = serializers.BooleanField(help_text="Some grouping is a valid declaration.")
    discard = CardCode(allow_null=True, help_text="The best discard, given an extra card.")
    groups = CountedGroupSerializer(many=True)
    loose = CardList(help_text="The cards in no group.")
    value_points = serializers.IntegerField(help_text=_VALUE_POINTS)
    special_show = serializers.ChoiceField(
        _SPECIAL_SHOWS, allow_null=True, help_text="The cards can make this show, so none counts."
    )


class FaultSerializer(serializers.Serializer[Any]):
    code = serializers.ChoiceField([code.value for code in FaultCode])
    group = serializers.IntegerField(
        allow_null=True, help_text="Counts from 0. Null for a fault of the whole hand."
    )
    message = serializers.SerializerMethodField(help_text=SENTENCE)

    def get_message(self, fault: Fault) -> str:
        return fault_sentence(fault, self.context["verdict"], self.context["rules"])


class VerdictReplySerializer(serializers.Serializer[Any]):
    valid = serializers.BooleanField()
    points = serializers.IntegerField(help_text="0, or the penalty for a wrong show.")
    groups = GroupSerializer(many=True, help_text="The groups in the order sent.")
    faults = serializers.SerializerMethodField()
    value_points = serializers.IntegerField(source="best.value_points", help_text=_VALUE_POINTS)
    special_show = serializers.ChoiceField(
        _SPECIAL_SHOWS, allow_null=True, help_text="The groups make this show, so none has a fault."
    )
    best = ScoreReplySerializer(help_text="The same cards, counted as a losing hand.")

    @extend_schema_field(FaultSerializer(many=True))
    def get_faults(self, verdict: Verdict) -> Any:
        context = {"verdict": verdict, "rules": self.context["rules"]}
        return FaultSerializer(verdict.faults, many=True, context=context).data


class RulesReplySerializer(serializers.Serializer[Any]):
    presets = serializers.DictField(child=RuleValues(), help_text="By name.")
    options = serializers.DictField(
        child=serializers.DictField(), help_text="By rule: a JSON Schema of the values it may take."
    )


@extend_schema_field(OpenApiTypes.BINARY)
class _PhotoField(serializers.FileField):
    default_error_messages = dict.fromkeys(
        ("required", "null", "invalid"), _("Send one file as the field “photo”.")
    )


class ReadRequestSerializer(StrictSerializer):
    photo = _PhotoField(allow_empty_file=True, help_text="JPEG, PNG, WebP or HEIC.")


@extend_schema_field(OpenApiTypes.DOUBLE)
class _FractionField(serializers.Field[float, Any, float, Any]):
    def to_representation(self, value: float) -> float:
        return round(float(value), 4)


class SeenCardSerializer(serializers.Serializer[Any]):
    card = CardCode()
    sure = serializers.BooleanField(help_text="If false, a person should look at it closely.")
    alternatives = CardList(help_text="What else it may be, the likeliest first.")
    box = serializers.ListField(
        child=_FractionField(),
        min_length=4,
        max_length=4,
        help_text="One corner index's centre and size, as fractions of the upright picture: "
        "x, y, width, height.",
    )
    group = serializers.IntegerField(
        help_text="Cards that lie together share a number, from 0 in reading order."
    )


class ReadReplySerializer(serializers.Serializer[Any]):
    cards = serializers.ListField(
        child=SeenCardSerializer(), max_length=MAX_CARDS, help_text="One for each physical card."
    )
