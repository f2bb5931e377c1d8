"""The form for a new table of people."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from games.forms import FormatForm, format_like, one_of
from games.writes import Hosting
from scorer.ledger.entries import Terms

# There always is one, or a phone that died in its turn would stop the table for good.
_CLOCKS = (30, 60, 120, 300)
_USUAL_CLOCK = 60


class NewTableForm(FormatForm):
    def __init__(self, sent: QueryDict, usual: Terms) -> None:
        super().__init__(sent, {**format_like(usual), "clock": _USUAL_CLOCK})
        clocks = {seconds: f"{seconds // 60}:{seconds % 60:02}" for seconds in _CLOCKS}
        self.fields |= {
            "clock": one_of(_("Time for a turn"), clocks),
            "hints": forms.BooleanField(required=False),
        }

    def hosting(self, name: str, club: str) -> Hosting:
        return Hosting(name, int(self.cleaned_data["clock"]), self.cleaned_data["hints"], club)
