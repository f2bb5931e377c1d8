"""The person's own cards as the table's script shows them: labels, status and arrangements."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from checker.hands import Group, Grouping, Kind, SpecialShow, value_cards_for
from checker.hands.melds import SHORTEST_MELD
from checker.hands.special_shows import DUBLEES_NEEDED, shown_in
from checker.sentences import kind_name, special_show_name
from checker.templatetags.cards import draw_card
from games.table.arranging import (
    Groups,
    best_count,
    by_suit,
    count_as_laid,
    laid_out,
    read,
    valid_shows,
)
from games.table.tidying import tidied
from games.table.view import SeatView

_SHORT_NAMES = {
    Kind.PURE: pgettext_lazy("short label", "Pure"),
    Kind.IMPURE: pgettext_lazy("short label", "Impure"),
    Kind.SET: pgettext_lazy("short label", "Set"),
    Kind.DUBLEE: pgettext_lazy("short label", "Dublee"),
}


def hand_state(
    view: SeatView, groups: Groups, *, value_cards_pay: bool = True, tidy: bool = False
) -> dict[str, Any]:
    """All that hand.js needs. Sort and auto-arrange come along, so neither waits for a reply.

    With `tidy`, so does the hand with a drawn card in its place.
    """
    best = best_count(view)
    tidies, can_declare = tidy and view.must_throw, best.declarable and view.must_throw
    return {
        **_reading(view, groups, best),
        "faces": {card: draw_card(card, view.jokers) for card in sorted(view.cards)},
        "valued": value_cards_for(view.wild, view.rules) if value_cards_pay else (),
        "drawn": view.cards[-1] if view.must_throw else None,
        "sorted": _reading(view, by_suit(view.cards, view.jokers), best),
        "best": _reading(view, laid_out(best, view.jokers), best),
        "tidied": _reading(view, tidied(view, groups, best), best) if tidies else None,
        "show": {"groups": best.as_shown, "finish": best.discard} if can_declare else None,
    }


def reading_of(view: SeatView, groups: Groups) -> dict[str, Any]:
    """Each group's label, and the status line. The groups hold exactly the seat's cards."""
    return _reading(view, groups, best_count(view))


def _reading(view: SeatView, groups: Groups, best: Grouping) -> dict[str, Any]:
    laid, can_declare = read(view, groups), view.must_throw and best.declarable
    return {
        "groups": [_labelled(group) for group in laid],
        "status": {
            **_goals(view, laid),
            "points": _points_status(view, best.points, count_as_laid(view, laid)),
            "shows": list(valid_shows(view, groups)) if can_declare else [],
        },
    }


def _labelled(group: Group) -> dict[str, Any]:
    """Until it is shown, a group that is no meld is no mistake."""
    kind, cards = group.kind, list(group.cards)
    if kind is not Kind.INVALID:
        short = str(_SHORT_NAMES[kind])
        return {"cards": cards, "kind": kind.value, "label": kind_name(kind), "short": short}
    if len(cards) < SHORTEST_MELD:
        return {"cards": cards, **_loose()}
    label = pgettext("short label", "Unfinished")
    return {"cards": cards, "kind": "unfinished", "label": label, "short": label}


def _loose() -> dict[str, str]:
    label = pgettext("short label", "Loose")
    return {"kind": "loose", "label": label, "short": label}


def _goals(view: SeatView, laid: Sequence[Group]) -> dict[str, Any]:
    """The status line's chips. A phone has room for two, so one with nothing to add is None."""
    kinds, rules = [group.kind for group in laid], view.rules
    goals: dict[str, Any] = dict.fromkeys(("pure", "sequences", "special"))
    if show := shown_in(laid, view.jokers, rules):
        return {**goals, "special": _show_status(show)}
    goals["pure"] = _pure_status(kinds.count(Kind.PURE), rules.pure_needed)
    if rules.sequences_needed > rules.pure_needed:
        goals["sequences"] = _sequence_status(kinds, rules.sequences_needed)
    elif Kind.DUBLEE in kinds:
        goals["special"] = _dublee_status(kinds.count(Kind.DUBLEE))
    return goals


def _show_status(show: SpecialShow) -> dict[str, Any]:
    """`others` is the label for cards outside the show, which need not be valid."""
    return {"met": True, "text": special_show_name(show), "others": _loose()}


def _dublee_status(made: int) -> dict[str, Any]:
    text = _("Dublees %(made)d/%(needed)d") % {"made": made, "needed": DUBLEES_NEEDED}
    return {"met": False, "text": text}


def _pure_status(made: int, needed: int) -> dict[str, Any]:
    if needed > 1:
        text = _("Pure %(made)d/%(needed)d") % {"made": min(made, needed), "needed": needed}
    else:
        text = _("Pure made") if made else _("No pure yet")
    return {"met": made >= needed, "text": text}


def _sequence_status(kinds: Sequence[Kind], needed: int) -> dict[str, Any]:
    made = min(sum(kind.is_sequence for kind in kinds), needed)
    text = _("Sequences %(made)d/%(needed)d") % {"made": made, "needed": needed}
    return {"met": made == needed, "text": text}


def _points_status(view: SeatView, least: int, as_laid: int) -> dict[str, Any]:
    note = _("after the best discard") if view.must_throw else ""
    if as_laid > least:
        note = _("%(points)d as laid out") % {"points": as_laid}
    text, laid_text = (_("Points: %(points)d") % {"points": each} for each in (least, as_laid))
    return {"least": least, "as_laid": as_laid, "text": text, "note": note, "laid_text": laid_text}
