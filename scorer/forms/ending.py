"""A pool's agreed shares, and a file to import."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rummy_site.common.forms import AmountField
from rummy_site.common.words import say_amount
from scorer.ledger.settlement import prize
from scorer.ledger.standing import Standing


class SharesForm(forms.Form):
    """A field for each survivor, named by their id."""

    def __init__(self, standing: Standing, data: Any = None) -> None:
        super().__init__(data, auto_id="share-%s")
        self.prize = prize(standing)
        for player in standing.still_in:
            self.fields[player.id] = AmountField(player.name)

    def clean(self) -> None:
        sentence = _("Type an amount from 0 to %(most)s, with at most two decimals.")
        beyond = [player for player, share in self.shares.items() if not 0 <= share <= self.prize]
        for player in [*self.errors, *beyond]:
            self.errors.pop(player, None)
            self.add_error(player, sentence % {"most": say_amount(self.prize)})

    @property
    def shares(self) -> dict[str, int]:
        return {each: share for each, share in self.cleaned_data.items() if share}

    def say_what_they_add_up_to(self) -> None:
        amounts = {"total": say_amount(sum(self.shares.values())), "prize": say_amount(self.prize)}
        self.add_error(
            None, _("These add up to %(total)s, but must add up to %(prize)s.") % amounts
        )


class ImportForm(forms.Form):
    file = forms.FileField(
        allow_empty_file=True,  # the importer says what is wrong with a file
        error_messages={"required": gettext_lazy("Choose a file.")},
    )
