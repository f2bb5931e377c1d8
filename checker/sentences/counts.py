"""Why a hand costs what it does."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from checker.hands import (
    Basis,
    Grouping,
    Reason,
    Rules,
    SpecialShow,
)

from .faults import too_few_sequences
from .names import special_show_name

_ADJUSTMENTS = {
    Reason.VALID_LOSER: gettext_lazy("At this table a loser with a complete hand pays %(after)d."),
    Reason.FULL_COUNT: gettext_lazy(
        "At this table a hand with no pure sequence pays the full count, %(after)d."
    ),
    Reason.ROUNDED: gettext_lazy("This table rounds the count, so %(before)d becomes %(after)d."),
    Reason.CAPPED: gettext_lazy("That makes %(before)d, but no hand pays more than %(after)d."),
    Reason.DEAL_SHOW: gettext_lazy(
        "Deal show: a player who had no turn pays %(after)d instead of %(before)d."
    ),
    Reason.DUBLEES: gettext_lazy(
        "With six or more dublees (pairs of identical cards), "
        "a hand pays %(after)d instead of %(before)d."
    ),
}


def count_reasons(grouping: Grouping, rules: Rules) -> list[str]:
    """Why melds still count, then why the hand pays other than the sum of its cards."""
    reasons = [_what_is_safe(grouping, rules)] if grouping.raw_points else []
    if grouping.special_show:
        reasons.append(special_show_sentence(grouping.special_show))
    return reasons + [
        _ADJUSTMENTS[step.reason] % {"before": step.before, "after": step.after}
        for step in grouping.adjustments
    ]


def _what_is_safe(grouping: Grouping, rules: Rules) -> str:
    if grouping.basis is Basis.SEQUENCES_MADE:
        if rules.sequences_needed == 1:
            return _("There is a pure sequence, so only the loose cards count.")
        return _("The sequences are made, so only the loose cards count.")
    rule = rules.without_pure if grouping.basis is Basis.NO_PURE else rules.pure_only
    if rule == "melds_safe":
        return _("At this table every valid group is safe, so only the loose cards count.")
    if grouping.basis is Basis.NO_PURE:
        return _("There is no pure sequence, so every card counts, even in a group.")
    lack = too_few_sequences([group.kind for group in grouping.groups], rules)
    if rule == "pure_safe":
        return _("%(lack)s So every card outside a pure sequence counts.") % {"lack": lack}
    return _("%(lack)s So at this table every card counts.") % {"lack": lack}


def special_show_sentence(show: SpecialShow) -> str:
    sentence = _("%(show)s make a special show, so the other cards don’t count.")
    return sentence % {"show": special_show_name(show)}


def value_sentence(points: int) -> str:
    """What a hand's value cards are worth."""
    if not points:
        return _("This hand has no value cards.")
    sentence = _("They collect %(points)d points from each other player who did not drop.")
    return sentence % {"points": points}
