"""What the table calls a result, a format and a split."""

import re
import unicodedata
from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext, pgettext_lazy

from scorer.ledger.amounts import write_amount
from scorer.ledger.entries import Result, SplitMethod, Terms
from scorer.ledger.standing import Player

_PLACE_FOR_COMMA = re.compile(r"(?<=\d)(?=(\d\d)*\d{3}\.)")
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


def say_amount(hundredths: int) -> str:
    """As people in India write it: 700, 333.34 and 1,00,000."""
    return _PLACE_FOR_COMMA.sub(",", write_amount(hundredths)).removesuffix(".00")


def isolated(name: str) -> str:
    """A name in a right-to-left script would draw the figures beside it into its own order."""
    turns = any(unicodedata.bidirectional(each) in ("R", "AL", "AN") for each in name)
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if turns else name


def names_of(players: Iterable[Player]) -> dict[str, str]:
    """By id, ready to stand in a sentence."""
    return {player.id: isolated(player.name) for player in players}


def listed(words: Iterable[str]) -> str:
    *others, last = words
    if not others:
        return last
    return _("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last}
