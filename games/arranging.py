"""The person's own cards as the table shows them: labels, status, and ready-made arrangements."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from checker.hands import Card, Grouping, Kind, best_grouping, points_of, read_group
from checker.hands.cards import place_of
from checker.hands.counting import Basis, adjust, basis_of, is_safe
from checker.hands.grouping import count_kept
from checker.hands.melds import SHORTEST_MELD
from checker.hands.search import Search
from checker.sentences import kind_name
from checker.templatetags.cards import draw_card

from .table.legality import throwable
from .table.view import View

__all__ = ["hand_state", "reading_of"]

Groups = Sequence[Sequence[Card]]

_SHORT_NAMES = {
    Kind.PURE: pgettext_lazy("short label", "Pure"),
    Kind.IMPURE: pgettext_lazy("short label", "Impure"),
    Kind.SET: pgettext_lazy("short label", "Set"),
    Kind.INVALID: pgettext_lazy("short label", "Not valid"),
}


def hand_state(view: View, groups: Groups) -> dict[str, Any]:
    """All that hand.js needs. Sort and auto-arrange come along, so neither waits for a reply."""
    best = _best(view)
    return {
        **_reading(view, groups, best),
        "faces": {card: draw_card(card, view.jokers) for card in sorted(view.cards)},
        "drawn": view.cards[-1] if view.must_throw else None,
        "sorted": _reading(view, _by_suit(view.cards, view.jokers), best),
        "best": _reading(view, _laid_out(best, view.jokers), best),
    }


def reading_of(view: View, groups: Groups) -> dict[str, Any]:
    """Each group's label, and the status line. The groups hold exactly the seat's cards."""
    return _reading(view, groups, _best(view))


def _reading(view: View, groups: Groups, best: Grouping) -> dict[str, Any]:
    kinds = _kinds(view, groups)
    return {
        "groups": [_labelled(group, kind) for group, kind in zip(groups, kinds, strict=True)],
        "status": {
            "pure": _pure_status(kinds.count(Kind.PURE), view.rules.pure_needed),
            "sequences": _sequence_status(kinds, view.rules.sequences_needed),
            "points": _points_status(view, best.points, _points_as_laid(view, groups)),
        },
    }


def _kinds(view: View, groups: Groups) -> list[Kind]:
    return [read_group(group, view.wild, view.rules) for group in groups]


def _labelled(group: Sequence[Card], kind: Kind) -> dict[str, Any]:
    if len(group) < SHORTEST_MELD:  # not yet an attempt at a meld, so not yet a mistake
        label = pgettext("short label", "Loose")
        return {"cards": list(group), "kind": "loose", "label": label, "short": label}
    short = str(_SHORT_NAMES[kind])
    return {"cards": list(group), "kind": kind.value, "label": kind_name(kind), "short": short}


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
    best = best_grouping(view.cards, view.wild, view.rules, had_turn=_had_turn(view))
    allowed = throwable(view)
    if best.discard is None or best.discard in allowed:
        return best
    search = Search(view.wild, view.rules)
    # On a tie the first wins, so the dearest card is thrown and a joker is kept.
    dearest_first = sorted(allowed, key=lambda card: -points_of(card, view.wild, view.rules))
    return min(
        (count_kept(search, view.cards, discard) for discard in dearest_first),
        key=lambda kept: (not kept.declarable, kept.points, kept.raw_points),
    )


def _had_turn(view: View) -> bool:
    return view.turn == view.seat or any(step.seat == view.seat for step in view.history)


def _points_as_laid(view: View, groups: Groups) -> int:
    choices = _without_each(groups, throwable(view)) if view.must_throw else [groups]
    return min(_count(view, kept) for kept in choices)


def _without_each(groups: Groups, discards: Sequence[Card]) -> Iterator[Groups]:
    for number, group in enumerate(groups):
        for place, card in enumerate(group):
            if card in discards:
                rest = [*group[:place], *group[place + 1 :]]
                yield [each for each in (*groups[:number], rest, *groups[number + 1 :]) if each]


def _count(view: View, groups: Groups) -> int:
    kinds, rules = _kinds(view, groups), view.rules
    basis = basis_of(kinds, rules)
    raw_points = sum(
        points_of(card, view.wild, rules)
        for group, kind in zip(groups, kinds, strict=True)
        if not is_safe(kind, basis, rules)
        for card in group
    )
    declarable = basis is Basis.SEQUENCES_MADE and Kind.INVALID not in kinds
    return adjust(raw_points, basis, rules, declarable=declarable, had_turn=_had_turn(view))[0]


def _by_suit(cards: Sequence[Card], jokers: frozenset[Card]) -> Groups:
    """A group for each suit, then one for the jokers."""
    in_order = sorted(cards, key=lambda card: (card in jokers, place_of(card)))
    return [list(suit) for _suit, suit in groupby(in_order, lambda c: c in jokers or c.suit)]


def _laid_out(best: Grouping, jokers: frozenset[Card]) -> Groups:
    """The melds, the loose cards by suit, and the discard on its own."""
    melds = [group.cards for group in best.groups]
    return [*melds, *_by_suit(best.loose, jokers), *([[best.discard]] if best.discard else [])]
