"""What each call takes. The ledger, not a serializer, judges whether the table allows it."""

from collections.abc import Mapping
from typing import Any, get_args

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from checker.api.fields import (
    CardField,
    CardsField,
    GroupsField,
    RulesChoice,
    RulesField,
    WildField,
)
from checker.api.schemas import RULES_CHOICE
from rummy_site.common.api.errors import field_error
from rummy_site.common.api.serializers import (
    AmountField,
    StrictSerializer,
    TextField,
    VersionSerializer,
    WholeNumberField,
)
from scorer.ledger.entries import Format, OnConflict, Result, SplitMethod
from scorer.ledger.opening import Setup, make_terms
from scorer.ledger.scores import Claim

FORMATS = [each.value for each in Format]
RESULTS = [each.value for each in Result]
_MOST_PLAYERS_NAMED = 100


class ByPlayerField(serializers.DictField):
    default_error_messages = {
        "invalid": _('Give an object with players’ ids, such as "p1", as its keys.')
    }

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        if not isinstance(data, dict) or len(data) > _MOST_PLAYERS_NAMED:
            self.fail("invalid")
        return super().to_internal_value(data)


@extend_schema_field(RULES_CHOICE)
class RuleChangeField(serializers.Field[RulesChoice | dict[str, Any], Any, Any, Any]):
    """Gives a RulesChoice where a preset is named, and else just the rules to change."""

    def to_internal_value(self, data: Any) -> RulesChoice | dict[str, Any]:
        if isinstance(data, dict) and "preset" not in data:
            return data
        return RulesField().to_internal_value(data)


class SetupSerializer(StrictSerializer):
    format = serializers.ChoiceField(FORMATS)
    rules = RulesField()
    out_at = WholeNumberField(default=None, allow_null=True, help_text="Pool only. Usually 101.")
    deals = WholeNumberField(default=None, allow_null=True, help_text="Deals only. Usually 2.")
    point_value = AmountField(required=False, allow_null=True, help_text="Points only.")
    entry = AmountField(required=False, allow_null=True, help_text="Pool and deals only.")
    kitty = AmountField(
        per_cent=True, required=False, allow_null=True, help_text="The per cent set aside."
    )


class NewSheetSerializer(SetupSerializer):
    players = serializers.ListField(child=TextField(), help_text="Names, in the order of play.")
    name = TextField(default="", help_text="The sheet's own.")


def setup_of(fields: Mapping[str, Any]) -> Setup:
    """From the fields of a `SetupSerializer`. Raises LedgerError."""
    stakes = {name: fields.get(name) or 0 for name in ("point_value", "entry", "kitty")}
    terms = make_terms(Format(fields["format"]), fields["out_at"], fields["deals"], **stakes)
    return Setup(terms, fields["rules"].preset, dict(fields["rules"].chosen))


class SheetSettingsSerializer(VersionSerializer):
    name = TextField(required=False)
    takes_proposals = serializers.BooleanField(required=False)


class NextSheetSerializer(StrictSerializer):
    id = TextField(help_text="Of the sheet that viewers are to follow to.")


class ClaimSerializer(StrictSerializer):
    """One player's hand. A result from a reply may be sent back as it is."""

    result = serializers.ChoiceField(RESULTS)
    points = WholeNumberField(default=None, allow_null=True, help_text="A loser's count.")
    cards = CardsField(required=False, allow_null=True, help_text="Counted for a loser.")
    groups = GroupsField(required=False, allow_null=True, help_text="The cards as shown.")
    finish = CardField(default=None, allow_null=True)
    deal_show = serializers.BooleanField(default=False, help_text="This loser had no turn.")
    value_points = WholeNumberField(
        default=None,
        allow_null=True,
        help_text="What their value cards collect from each other player. Else counted from cards.",
    )
    value_change = WholeNumberField(required=False, help_text="Ignored.")
    change = WholeNumberField(required=False, help_text="Ignored.")
    struck = serializers.BooleanField(required=False, help_text="Ignored.")

    def validate(self, attrs: dict[str, Any]) -> Any:
        cards, groups = attrs.get("cards") or (), attrs.get("groups") or ()
        result, points, value = Result(attrs["result"]), attrs["points"], attrs["value_points"]
        return Claim(result, points, attrs["deal_show"], cards, groups, attrs["finish"], value)


class NewProposalSerializer(VersionSerializer, ClaimSerializer):
    wild = WildField(required=False, help_text="Needed with cards, unless someone has sent it.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return {**attrs, "claim": super().validate(attrs)}


class NewHandSerializer(VersionSerializer):
    wild = WildField(required=False, help_text="Needed only where cards are given.")
    results = ByPlayerField(child=ClaimSerializer(), help_text="For every player still in, by id.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        claims = (attrs["results"] or {}).values()
        if "wild" not in attrs and any(claim.cards or claim.groups for claim in claims):
            sentence = str(self.fields["wild"].error_messages["required"])
            raise field_error("wild", "required", sentence)
        return attrs


class HandDeletionSerializer(VersionSerializer):
    on_conflict = serializers.ChoiceField(
        get_args(OnConflict),
        default=None,
        allow_null=True,
        help_text="Needed when a later elimination, rejoin or starting total would change.",
    )


class CorrectionSerializer(NewHandSerializer, HandDeletionSerializer):
    pass


class TrialHandSerializer(NewHandSerializer):
    version = WholeNumberField(required=False, help_text="Ignored.")


class TrialCorrectionSerializer(TrialHandSerializer):
    results = ByPlayerField(child=ClaimSerializer(), allow_null=True, help_text="Null to delete.")


class PlayerChoiceSerializer(VersionSerializer):
    player = TextField(help_text="The player's id.")


class NameSerializer(VersionSerializer):
    name = TextField()


class SeatsSerializer(VersionSerializer):
    order = serializers.ListField(child=TextField(), help_text="Everyone still in, by id.")
    dealer = TextField(default=None, allow_null=True, help_text="Who deals next, if that changes.")


class RuleChangeSerializer(VersionSerializer):
    rules = RuleChangeField(help_text="Without a preset, only the named rules change.")


class NewSplitSerializer(VersionSerializer):
    method = serializers.ChoiceField(get_args(SplitMethod))
    shares = ByPlayerField(
        child=AmountField(), required=False, allow_null=True, help_text="For `custom`, by id."
    )


class PaymentSerializer(VersionSerializer):
    """A transfer from a reply may be sent back with `paid` changed."""

    to = TextField(allow_null=True, help_text="Null for the kitty.")
    paid = serializers.BooleanField(default=True)
    amount = AmountField(required=False, help_text="If given, it must be the transfer's.")

    def get_fields(self) -> dict[str, Any]:
        return {"from": TextField(allow_null=True), **super().get_fields()}
