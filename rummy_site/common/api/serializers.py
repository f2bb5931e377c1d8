"""The serializers and fields that every endpoint starts from."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Any, TypeVar

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from drf_spectacular.utils import OpenApiExample, extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ValidationError

from rummy_site.common.typed import read_amount, read_day

T = TypeVar("T")

SENTENCE = "A sentence in the language of `Accept-Language`."
_MOST_UNKNOWN_FIELDS_NAMED = 10

# \d takes the digits of every script, as int does.
_WHOLE = r"-?\d{1,12}"


class StrictSerializer(serializers.Serializer[Any]):
    """Refuses unknown fields, because a misspelt one would silently change a count."""

    def read(self, body: object) -> Any:
        """Release 0.1 offered this. The site itself calls `is_valid`."""
        return self.run_validation(body)

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and not data.keys() <= self.fields.fields.keys():
            unknown = [name for name in data if name not in self.fields]
            raise ValidationError(
                {name: [self._unknown(name)] for name in unknown[:_MOST_UNKNOWN_FIELDS_NAMED]}
            )
        return super().to_internal_value(data)

    def _unknown(self, name: str) -> ErrorDetail:
        sentence = _("There is no field called “%(name)s”. The fields are: %(fields)s.")
        fields = ", ".join(self.fields)
        return ErrorDetail(sentence % {"name": name, "fields": fields}, "unknown_field")


def _number_or_text(kind: str, description: str) -> dict[str, Any]:
    return {"oneOf": [{"type": kind}, {"type": "string"}], "description": description}


def _as_text(data: object) -> str:
    return str(data).strip() if type(data) in (int, float, str) else ""


@extend_schema_field(_number_or_text("integer", "A whole number, or its digits as text: `२५`."))
class WholeNumberField(serializers.Field[int, Any, Any, Any]):
    default_error_messages = {"invalid": gettext_lazy("Give a whole number, such as 25.")}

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
        "invalid": gettext_lazy("Give an amount with at most two decimals, such as 100 or 0.25.")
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

    default_error_messages = {"invalid": gettext_lazy("Give this as text.")}

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return data


@extend_schema_field({"type": "string", "format": "date"})
class DayField(serializers.Field[date, Any, Any, Any]):
    default_error_messages = {"invalid": gettext_lazy("Give a date, such as 2026-12-31.")}

    def to_internal_value(self, data: Any) -> date:
        if not (day := read_day(_as_text(data))):
            self.fail("invalid")
        return day


class SparseSerializer(serializers.Serializer[T]):
    """A reply that leaves out an optional field when it is empty."""

    def to_representation(self, instance: T) -> dict[str, Any]:
        data = super().to_representation(instance)
        return {name: value for name, value in data.items() if value or self.fields[name].required}


class VersionSerializer(StrictSerializer):
    version = WholeNumberField(help_text="The version that this write saw.")


def request_example(name: str, /, **body: object) -> OpenApiExample:
    return OpenApiExample(name, body, request_only=True)
