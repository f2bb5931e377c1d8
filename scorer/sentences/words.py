"""What the table calls a result, a format and a split."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext, pgettext_lazy

from rummy_site.common.words import isolated
from scorer.ledger.entries import Result, SplitMethod, Terms
from scorer.ledger.standing import Player

_RESULTS = {
    Result.WON: pgettext_lazy("result", "Won"),
    Result.LOST: pgettext_lazy("result", "Lost"),
    Result.FIRST_DROP: pgettext_lazy("result", "Drop"),
    Result.MIDDLE_DROP: pgettext_lazy("result", "Middle drop"),
    Result.WRONG_SHOW: pgettext_lazy("result", "Wrong show"),
    Result.SAT_OUT: pgettext_lazy("result", "Sat out"),
}
_SPLITS = {
    "equal": pgettext_lazy("split", "Equal shares"),
    "drops": pgettext_lazy("split", "By drops left"),
    "custom": pgettext_lazy("split", "Agreed shares"),
}


def result_name(result: Result) -> str:
    return str(_RESULTS[result])


def split_name(method: SplitMethod) -> str:
    return str(_SPLITS[method])


def format_name(terms: Terms) -> str:
    if terms.out_at is not None:
        return _("%(out_at)d pool") % {"out_at": terms.out_at}
    if terms.deals is not None:
        return ngettext("%(deals)d deal", "%(deals)d deals", terms.deals) % {"deals": terms.deals}
    return pgettext("format", "Points")


def names_of(players: Iterable[Player]) -> dict[str, str]:
    """By id, ready to stand in a sentence."""
    return {player.id: isolated(player.name) for player in players}
