"""The person's own cards as the table's script shows them: labels, status and arrangements."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from checker.hands import Group, Grouping, Kind, SpecialShow, value_cards_for
from checker.hands.as_laid import points_as_laid
from checker.hands.melds import SHORTEST_MELD
from checker.hands.special_shows import DUBLEES_NEEDED, shown_in
from checker.hands.verdict import as_read
from checker.sentences import kind_name, special_show_name
from checker.templatetags.cards import draw_card
from games.table.arranging import Groups, best_count, by_suit, laid_out
from games.table.legality import throwable
from games.table.view import SeatView

_SHORT_NAMES = {
    Kind.PURE: pgettext_lazy("short label", "Pure"),
    Kind.IMPURE: pgettext_lazy("short label", "Impure"),
    Kind.SET: pgettext_lazy("short label", "Set"),
    Kind.DUBLEE: pgettext_lazy("short label", "Dublee"),
    Kind.INVALID: pgettext_lazy("short label", "Not valid"),
}


def hand_state(view: SeatView, groups: Groups, *, value_cards_pay: bool = True) -> dict[str, Any]:
    """All that hand.js needs. Sort and auto-arrange come along, so neither waits for a reply."""
    best = best_count(view)
    return {
        **_reading(view, groups, best),
        "faces": {card: draw_card(card, view.jokers) for card in sorted(view.cards)},
        "valued": value_cards_for(view.wild, view.rules) if value_cards_pay else (),
        "drawn": view.cards[-1] if view.must_throw else None,
        "sorted": _reading(view, by_suit(view.cards, view.jokers), best),
        "best": _reading(view, laid_out(best, view.jokers), best),
    }


def reading_of(view: SeatView, groups: Groups) -> dict[str, Any]:
    """Each group's label, and the status line. The groups hold exactly the seat's cards."""
    return _reading(view, groups, best_count(view))


def _reading(view: SeatView, groups: Groups, best: Grouping) -> dict[str, Any]:
    laid = [as_read(cards, view.wild, view.rules) for cards in groups]
    discards = throwable(view) if view.must_throw else []
    as_laid = points_as_laid(laid, view.wild, view.rules, discards, had_turn=view.had_turn)
    return {
        "groups": [_labelled(group) for group in laid],
        "status": {
            **_goals(view, laid),
            "points": _points_status(view, best.points, as_laid),
        },
    }


def _labelled(group: Group) -> dict[str, Any]:
    kind, cards = group.kind, list(group.cards)
    # One or two cards are not yet an attempt at a meld, so not yet a mistake.
    if kind is Kind.INVALID and len(cards) < SHORTEST_MELD:
        return {"cards": cards, **_loose()}
    short = str(_SHORT_NAMES[kind])
    return {"cards": cards, "kind": kind.value, "label": kind_name(kind), "short": short}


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
    text = _("Points: %(points)d") % {"points": least}
    return {"least": least, "as_laid": as_laid, "text": text, "note": note}
