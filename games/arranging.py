"""The person's own cards as the table shows them: labels, status, and ready-made arrangements."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from checker.hands import Card, Group, Grouping, Kind, SpecialShow, best_grouping, value_cards_for
from checker.hands.cards import face_points, place_of
from checker.hands.counting import Basis, Reason, adjust, basis_of, is_safe
from checker.hands.grouping import after_best_discard
from checker.hands.melds import DUBLEE, SHORTEST_MELD, naturals_in
from checker.hands.search import Search
from checker.hands.special_shows import DUBLEES_NEEDED, shown_in
from checker.hands.verdict import as_read
from checker.sentences import kind_name, special_show_name
from checker.templatetags.cards import draw_card

from .table.legality import throwable
from .table.view import View

__all__ = ["hand_state", "reading_of"]

Groups = Sequence[Sequence[Card]]

_SHORT_NAMES = {
    Kind.PURE: pgettext_lazy("short label", "Pure"),
    Kind.IMPURE: pgettext_lazy("short label", "Impure"),
    Kind.SET: pgettext_lazy("short label", "Set"),
    Kind.DUBLEE: pgettext_lazy("short label", "Dublee"),
    Kind.INVALID: pgettext_lazy("short label", "Not valid"),
}


def hand_state(view: View, groups: Groups, *, value_cards_pay: bool = True) -> dict[str, Any]:
    """All that hand.js needs. Sort and auto-arrange come along, so neither waits for a reply."""
    best = _best(view)
    return {
        **_reading(view, groups, best),
        "faces": {card: draw_card(card, view.jokers) for card in sorted(view.cards)},
        "valued": value_cards_for(view.wild, view.rules) if value_cards_pay else (),
        "drawn": view.cards[-1] if view.must_throw else None,
        "sorted": _reading(view, _by_suit(view.cards, view.jokers), best),
        "best": _reading(view, _laid_out(best, view.jokers), best),
    }


def reading_of(view: View, groups: Groups) -> dict[str, Any]:
    """Each group's label, and the status line. The groups hold exactly the seat's cards."""
    return _reading(view, groups, _best(view))


def _reading(view: View, groups: Groups, best: Grouping) -> dict[str, Any]:
    laid = _read(view, groups)
    return {
        "groups": [_labelled(group) for group in laid],
        "status": {
            **_goals(view, laid),
            "points": _points_status(view, best.points, _points_as_laid(view, laid)),
        },
    }


def _read(view: View, groups: Groups) -> list[Group]:
    return [as_read(cards, view.wild, view.rules) for cards in groups]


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


def _goals(view: View, laid: Sequence[Group]) -> dict[str, Any]:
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


def _points_status(view: View, least: int, as_laid: int) -> dict[str, Any]:
    note = _("after the best discard") if view.must_throw else ""
    if as_laid > least:
        note = _("%(points)d as laid out") % {"points": as_laid}
    text = _("Points: %(points)d") % {"points": least}
    return {"least": least, "as_laid": as_laid, "text": text, "note": note}


def _best(view: View) -> Grouping:
    """The least count; with a card to throw, after the best discard that is allowed."""
    if view.must_throw:
        return after_best_discard(Search(view.wild, view.rules), view.cards, throwable(view))
    return best_grouping(view.cards, view.wild, view.rules, had_turn=_had_turn(view))


def _had_turn(view: View) -> bool:
    return view.turn == view.seat or any(step.seat == view.seat for step in view.history)


def _points_as_laid(view: View, laid: list[Group]) -> int:
    choices = _without_each(view, laid) if view.must_throw else [laid]
    return min(_count(view, kept) for kept in choices)


def _without_each(view: View, laid: list[Group]) -> Iterator[list[Group]]:
    """Only the group that loses the card is read again."""
    discards = throwable(view)
    for number, group in enumerate(laid):
        for place, card in enumerate(group.cards):
            if card in discards:
                rest = group.cards[:place] + group.cards[place + 1 :]
                yield [*laid[:number], *_read(view, [rest] if rest else []), *laid[number + 1 :]]


def _count(view: View, laid: list[Group]) -> int:
    rules, jokers = view.rules, view.jokers
    if shown_in(laid, jokers, rules):
        return rules.valid_loser
    kinds = [group.kind for group in laid]
    basis = basis_of(kinds, rules)
    raw_points = sum(
        face_points(card, rules.ace_points)
        for group in laid
        if not is_safe(group.kind, basis, rules)
        for card in naturals_in(group.cards, jokers)
    )
    declarable = basis is Basis.SEQUENCES_MADE and all(kind.is_meld for kind in kinds)
    had_turn, dublees = _had_turn(view), kinds.count(Kind.DUBLEE)
    points, _steps = adjust(
        raw_points, basis, rules, declarable=declarable, had_turn=had_turn, dublees=dublees
    )
    return points


def _by_suit(cards: Sequence[Card], jokers: frozenset[Card]) -> Groups:
    """A group for each suit, then one for the jokers."""
    in_order = sorted(cards, key=lambda card: (card in jokers, place_of(card)))
    return [list(suit) for _suit, suit in groupby(in_order, lambda c: c in jokers or c.suit)]


def _laid_out(best: Grouping, jokers: frozenset[Card]) -> Groups:
    """The melds, the loose cards by suit, and the discard on its own."""
    discard = [[best.discard]] if best.discard else []
    if best.declarable:
        return [*best.as_shown, *discard]
    if any(step.reason is Reason.DUBLEES for step in best.adjustments):
        return [*_by_dublees([card for group in best.as_shown for card in group], jokers), *discard]
    return [*(group.cards for group in best.groups), *_by_suit(best.loose, jokers), *discard]


def _by_dublees(cards: Sequence[Card], jokers: frozenset[Card]) -> Groups:
    held = Counter(sorted(cards, key=place_of))
    dublees = [[card] * DUBLEE for card in held for _each in range(held[card] // DUBLEE)]
    return [*dublees, *_by_suit([card for card in held if held[card] % DUBLEE], jokers)]
