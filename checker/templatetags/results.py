"""`{% result result %}` draws a count or a verdict, with the rules that it used."""

from typing import Any

from django import template

from checker.entries import Result
from checker.hands import Verdict, jokers_for
from checker.house_rules import describe_rules
from checker.sentences import card_name, fault_sentence, wild_name

__all__ = ["register", "show_result"]

register = template.Library()


@register.inclusion_tag("checker/result.html", name="result")
def show_result(result: Result) -> dict[str, Any]:
    context = {
        "result": result,
        "jokers": jokers_for(result.wild, result.rules),
        "wild_name": wild_name(result.wild),
        "discard_name": result.best.discard and card_name(result.best.discard),
        "rules_name": describe_rules(result.rules),
        "query": result.entry.query(result.rules),
    }
    return context | (_faults(result.verdict, result) if result.verdict else {})


def _faults(verdict: Verdict, result: Result) -> dict[str, Any]:
    def pinned_to(group: int | None) -> list[str]:
        faults = [fault for fault in verdict.faults if fault.group == group]
        return [fault_sentence(fault, verdict, result.rules) for fault in faults]

    return {
        "hand_faults": pinned_to(None),
        "shown": [(group, pinned_to(index)) for index, group in enumerate(verdict.groups)],
    }
