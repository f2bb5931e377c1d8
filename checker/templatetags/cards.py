"""Template tags that draw cards, groups and a counted hand."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any

from django import template
from django.utils import translation
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from checker.hands import (
    Card,
    Group,
    Grouping,
    Kind,
    Rules,
    SpecialShow,
    Wild,
    jokers_for,
    points_of,
)
from checker.sentences import card_name, count_reasons, kind_name

register = template.Library()

_CARD = (
    '<span class="{classes}" role="img" aria-label="{name}" data-card="{card}">{rank}'
    '<svg><use href="#{symbol}"/></svg><svg><use href="#{symbol}"/></svg></span>'
)


@register.simple_tag(name="card")
def draw_card(card: str, jokers: Collection[Card] = ()) -> SafeString:
    """One card, with a badge if it is a joker."""
    return _face(card, card in (jokers or ()), translation.get_language())


@register.simple_tag(name="cards")
def draw_cards(cards: Iterable[str], jokers: Collection[Card] = ()) -> SafeString:
    """A row of overlapping cards."""
    faces = format_html_join("", "{}", ((draw_card(card, jokers),) for card in cards))
    return format_html('<span class="cards">{}</span>', faces)


@register.simple_tag(name="card_back")
def draw_card_back() -> SafeString:
    name = gettext("Face-down card")
    return format_html('<span class="card back" role="img" aria-label="{}"></span>', name)


@register.inclusion_tag("checker/cards/group.html", name="group")
def draw_group(
    group: Group, jokers: Collection[Card] = (), special_show: SpecialShow | None = None
) -> dict[str, Any]:
    """A group, labelled in words and in colour. Beside a special show, none is at fault."""
    kind, label = _kind_and_label(group, jokers, special_show)
    return {
        "kind": kind,
        "label": label,
        "cards": group.cards,
        "jokers": jokers,
        "counted": group.counted,
    }


@register.inclusion_tag("checker/cards/grouping.html", name="grouping")
def draw_grouping(grouping: Grouping, wild: Wild, rules: Rules) -> dict[str, Any]:
    """A counted hand: its groups, its loose cards, the sum and the reasons for it."""
    return {
        "grouping": grouping,
        "jokers": jokers_for(wild, rules),
        "terms": [points_of(card, wild, rules) for card in grouping.counted_cards],
        "reasons": count_reasons(grouping, rules),
    }


def _kind_and_label(
    group: Group, jokers: Collection[Card], show: SpecialShow | None
) -> tuple[str, str]:
    if show and group.kind is Kind.INVALID:
        return "loose", gettext("Other cards")
    if show is SpecialShow.EIGHT_JOKERS and all(card in jokers for card in group.cards):
        return group.kind, gettext("Jokers")
    if show and group.kind is Kind.PURE and len(set(group.cards)) == 1:
        return group.kind, gettext("Tunnela")
    return group.kind, kind_name(group.kind)


# A page may hold hundreds of cards, so each face is built once a language.
@lru_cache(maxsize=512)
def _face(code: str, is_joker: bool, language: str | None) -> SafeString:
    card = Card(code)
    name = card_name(card)
    if card.suit is None:
        classes, rank, symbol = "card printed wild", "", "joker"
    else:
        classes = "card red" if card.suit.is_red else "card"
        rank, symbol = format_html("<b>{}</b>", card.rank), f"suit-{card.suit}"
        if is_joker:
            classes, name = f"{classes} wild", gettext("%(card)s (joker)") % {"card": name}
    return format_html(_CARD, classes=classes, name=name, card=card, rank=rank, symbol=symbol)
