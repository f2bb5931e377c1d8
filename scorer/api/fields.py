"""Numbers, amounts and names: read as people write them, but never rounded or guessed."""

import re
from typing import Any

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from checker.api import shapes
from checker.api.fields import RulesChoice, RulesField
from scorer.ledger.amounts import read_amount

__all__ = ["AmountField", "ByPlayerField", "RuleChangeField", "TextField", "WholeNumberField"]

# \d takes the digits of every script, as int does.
_WHOLE = r"-?\d{1,12}"
_MOST_PLAYERS_NAMED = 100


def _number_or_text(kind: str, description: str) -> dict[str, Any]:
    return {"oneOf": [{"type": kind}, {"type": "string"}], "description": description}


def _as_text(data: object) -> str:
    return str(data).strip() if type(data) in (int, float, str) else ""


@extend_schema_field(_number_or_text("integer", "A whole number, or its digits as text: `२५`."))
class WholeNumberField(serializers.Field[int, Any, Any, Any]):
    default_error_messages = {"invalid": _("Give a whole number, such as 25.")}

    def to_internal_value(self, data: Any) -> int:
        text = _as_text(data).removesuffix(".0")
        if not re.fullmatch(_WHOLE, text):
            self.fail("invalid")
        return int(text)

    def to_representation(self, value: int) -> int:
        return value


@extend_schema_field(_number_or_text("number", "At most two decimals, or as typed: `₹1,000`."))
class AmountField(serializers.Field[int, Any, Any, Any]):
    """Gives hundredths."""

    default_error_messages = {
        "invalid": _("Give an amount with at most two decimals, such as 100 or 0.25.")
    }

    def __init__(self, *, per_cent: bool = False, **options: Any) -> None:
        super().__init__(**options)
        self.per_cent = per_cent

    def to_internal_value(self, data: Any) -> int:
        if (amount := read_amount(_as_text(data), per_cent=self.per_cent)) is None:
            self.fail("invalid")
        return amount


@extend_schema_field({"type": "string"})
class TextField(serializers.Field[str, Any, Any, Any]):
    """A name or an id, left for the ledger to judge."""

    default_error_messages = {"invalid": _("Give this as text.")}

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return data


class ByPlayerField(serializers.DictField):
    default_error_messages = {
        "invalid": _('Give an object with players’ ids, such as "p1", as its keys.')
    }

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        if not isinstance(data, dict) or len(data) > _MOST_PLAYERS_NAMED:
            self.fail("invalid")
        return super().to_internal_value(data)


@extend_schema_field(
    {**shapes.RULES_CHOICE, "description": "Without a preset, only the named rules change."}
)
class RuleChangeField(serializers.Field[RulesChoice | dict[str, Any], Any, Any, Any]):
    """Gives a RulesChoice where a preset is named, and else just the rules to change."""

    def to_internal_value(self, data: Any) -> RulesChoice | dict[str, Any]:
        if isinstance(data, dict) and "preset" not in data:
            return data
        return RulesField().to_internal_value(data)
