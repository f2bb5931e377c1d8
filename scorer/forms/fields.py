"""An amount as people type it."""

from typing import Any

from django import forms
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from scorer.ledger.amounts import read_amount

_LONGEST_QUOTE = 30


class AmountField(forms.CharField):
    """Cleans to hundredths, or to None when left empty."""

    def __init__(self, label: Any, *, per_cent: bool = False) -> None:
        typing = {"inputmode": "decimal", "autocomplete": "off", "placeholder": 0}
        super().__init__(label=label, required=False, widget=forms.TextInput(typing))
        self.per_cent = per_cent

    def clean(self, value: Any) -> Any:
        if not (text := super().clean(value)):
            return None
        if (amount := read_amount(text, per_cent=self.per_cent)) is not None:
            return amount
        if self.per_cent:
            sentence = _("Can’t read “%(text)s” as a percentage. Write it like 5 or 7.5.")
        else:
            sentence = _(
                "Can’t read “%(text)s” as an amount. "
                "Write it like 1,000 or 0.50, with at most two decimals."
            )
        raise forms.ValidationError(sentence % {"text": Truncator(text).chars(_LONGEST_QUOTE)})
