"""A form field for each rule. Blank always means "as the preset has it"."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from checker.hands import OPTIONS
from checker.sentences.house_rules import WORDINGS, Wording
from rummy_site.common.typed import read_number
from rummy_site.common.words import quoted

from .links import spell


class ChoiceField(forms.Field):
    def __init__(self, wording: Wording, values: Mapping[str, object], blank: str = "") -> None:
        choices = [("", blank), *((text, wording.say(value)) for text, value in values.items())]
        widget = forms.Select(choices=choices)
        super().__init__(label=wording.label, help_text=wording.help, required=False, widget=widget)
        self.values = values

    def to_python(self, value: Any) -> object:
        if not (text := _text(value)):
            return None
        if text not in self.values:
            words = {"rule": self.label, "value": quoted(text)}
            raise ValidationError(_("“%(value)s” is not a choice for “%(rule)s”.") % words)
        return self.values[text]


class NumberField(forms.Field):
    def __init__(self, wording: Wording, low: int, high: int, blank: str) -> None:
        # A number input inside a closed fold would block the form without saying why.
        widget = forms.TextInput({"inputmode": "numeric", "placeholder": blank})
        super().__init__(label=wording.label, required=False, widget=widget)
        self.low, self.high = low, high

    def to_python(self, value: Any) -> int | None:
        if not (text := _text(value)):
            return None
        if (number := read_number(text)) is not None and self.low <= number <= self.high:
            return number
        words = {"rule": self.label, "low": self.low, "high": self.high, "value": quoted(text)}
        message = _("“%(rule)s” must be a whole number from %(low)s to %(high)s, not “%(value)s”.")
        raise ValidationError(message % words)


def rule_field(name: str, blank: str) -> forms.Field:
    """`blank` is what the field shows while it is left alone."""
    option, wording = OPTIONS[name], WORDINGS.get(name, Wording(name))
    if option.choices:
        return ChoiceField(wording, {spell(value): value for value in option.choices}, blank)
    return NumberField(wording, option.low, option.high, blank)


def blank_text(name: str, preset_value: object) -> str:
    wording = WORDINGS.get(name, Wording(name))
    return str(wording.derived) or _("%(value)s (preset)") % {"value": wording.say(preset_value)}


def _text(value: object) -> str:
    return "" if value is None else str(value).strip()
