"""The reason for a piece of advice, in words."""

from django.utils.translation import gettext_lazy as _

from .coach.advice import Advice, Remark
from .coach.hints import Hint
from .coach_sentences import reason_sentence

__all__ = ["advice_sentence"]

_REMARKS = {
    Remark.ALREADY_COMPLETE: _("This hand is complete. Draw from the closed pile, then show."),
    Remark.OPEN_CARD_UNKNOWN: _(
        "Play on. Draw from the closed pile, unless the open card makes a group."
    ),
    Remark.KEEPS_NEAREST: _("No other discard leaves the hand nearer to a show."),
}


def advice_sentence(advice: Advice) -> str:
    if isinstance(advice.reason, Remark):
        return str(_REMARKS[advice.reason])
    return reason_sentence(Hint(advice.move, advice.reason), advice.view)
