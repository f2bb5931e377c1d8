"""`{% result result %}` draws a count or a verdict, with the rules that it used."""

from typing import Any

from django import template

from checker.entries import Result
from checker.hands import jokers_for
from checker.house_rules import describe_rules
from checker.sentences import card_name, wild_name
from checker.shows import as_shown

__all__ = ["register", "show_result"]

register = template.Library()


@register.inclusion_tag("checker/result.html", name="result")
def show_result(result: Result) -> dict[str, Any]:
    return {
        "result": result,
        "jokers": jokers_for(result.wild, result.rules),
        "wild_name": wild_name(result.wild),
        "discard_name": result.best.discard and card_name(result.best.discard),
        "rules_name": describe_rules(result.rules),
        "query": result.entry.query(result.rules),
        "show": result.verdict and as_shown(result.verdict, result.rules),
    }
