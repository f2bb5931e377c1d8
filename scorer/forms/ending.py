"""A pool's agreed shares, and a file to import."""

from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scorer.ledger.amounts import to_hundredths
from scorer.ledger.settlement import prize
from scorer.ledger.standing import Standing
from scorer.sentences import say_amount


class SharesForm(forms.Form):
    """A field for each survivor, named by their id."""

    def __init__(self, standing: Standing, data: Any = None) -> None:
        super().__init__(data, auto_id="share-%s")
        self.prize = prize(standing)
        for player in standing.still_in:
            self.fields[player.id] = _share_field(player.name, self.prize)

    def clean(self) -> None:
        # The form is far down its page, so the page opens at the first fault.
        if first := next(iter(self.errors), None):
            self.fields[first].widget.attrs["autofocus"] = True

    @property
    def shares(self) -> dict[str, int]:
        return {each: to_hundredths(share) for each, share in self.cleaned_data.items() if share}

    def say_what_they_add_up_to(self) -> None:
        amounts = {"total": say_amount(sum(self.shares.values())), "prize": say_amount(self.prize)}
        self.add_error(
            None, _("These add up to %(total)s, but must add up to %(prize)s.") % amounts
        )


class ImportForm(forms.Form):
    file = forms.FileField(
        allow_empty_file=True,  # the importer says what is wrong with a file
        error_messages={"required": gettext_lazy("Choose the JSON file of a sheet.")},
    )


def _share_field(name: str, most: int) -> forms.DecimalField:
    message = _("Type an amount from 0 to %(most)s, with at most two decimals.")
    codes = ("invalid", "min_value", "max_value", "max_decimal_places")
    return forms.DecimalField(
        label=name,
        required=False,
        min_value=0,
        max_value=Decimal(say_amount(most)),
        decimal_places=2,
        widget=forms.TextInput({"inputmode": "decimal", "autocomplete": "off"}),
        error_messages=dict.fromkeys(codes, message % {"most": say_amount(most)}),
    )
