"""`{% result result %}` draws a count or a verdict, with the rules that it used."""

from typing import Any

from django import template
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from checker.answers import Answer
from checker.hands import Card, FaultCode, jokers_for, value_cards_for
from checker.house_rules.description import describe_in_any_format
from checker.sentences import (
    card_name,
    special_show_name,
    special_show_sentence,
    value_sentence,
    wild_name,
)
from checker.sentences.faults import as_shown

register = template.Library()


@register.inclusion_tag("checker/result.html", name="result")
def show_result(result: Answer) -> dict[str, Any]:
    special = (result.verdict or result.best).special_show
    return {
        "result": result,
        "jokers": jokers_for(result.wild, result.rules),
        "wild_name": wild_name(result.wild),
        "discard_name": result.best.discard and card_name(result.best.discard),
        "rules_name": describe_in_any_format(result.rules),
        "query": result.entry.query(result.rules),
        "show": result.verdict and as_shown(result.verdict, result.rules),
        "joker_finish": result.verdict and FaultCode.JOKER_FINISH in result.verdict.codes,
        "special_name": special and special_show_name(special),
        "special_sentence": special and special_show_sentence(special),
        "value_cards": _value_cards_held(result),
        "value_sentence": value_sentence(result.best.value_points),
    }


@register.simple_tag
def preview_of(result: Answer) -> dict[str, str]:
    """For a link to it in a chat."""
    points = result.best.points
    title = ngettext("%(points)s point", "%(points)s points", points) % {"points": points}
    if result.verdict:
        title = _("VALID") if result.verdict.valid else _("WRONG SHOW")
    groups = result.entry.groups if result.verdict else result.best.as_shown
    cards = " | ".join(", ".join(map(card_name, group)) for group in groups if group)
    wild = _("Wild card")
    return {
        "title": title,
        "text": f"{cards} · {wild}: {wild_name(result.wild)}",
        "address": f"{reverse('checker:check')}?{result.entry.query(result.rules)}",
    }


def _value_cards_held(result: Answer) -> list[Card]:
    kept = [card for group in result.best.as_shown for card in group]
    valued = value_cards_for(result.wild, result.rules)
    return sorted((card for card in kept if card in valued), key=valued.index)
