"""Replies as plain dicts, which cost far less than serializers. Tests hold them to the schema."""

from typing import Any

from checker.api.shapes import OPTION_SHAPES
from checker.hands import PRESETS, Grouping, Rules, Verdict
from checker.sentences import fault_sentence

__all__ = ["rules_reply", "score_reply", "verdict_reply"]


def rules_reply() -> dict[str, Any]:
    presets = {name: rules.as_dict() for name, rules in PRESETS.items()}
    return {"presets": presets, "options": OPTION_SHAPES}


def score_reply(grouping: Grouping) -> dict[str, Any]:
    return {
        "points": grouping.points,
        "raw_points": grouping.raw_points,
        "declarable": grouping.declarable,
        "discard": grouping.discard,
        "groups": [
            {"kind": group.kind, "cards": group.cards, "counted": group.counted}
            for group in grouping.groups
        ],
        "loose": grouping.loose,
        "value_points": grouping.value_points,
        "special_show": grouping.special_show,
    }


def verdict_reply(verdict: Verdict, rules: Rules) -> dict[str, Any]:
    return {
        "valid": verdict.valid,
        "points": verdict.points,
        "groups": [{"kind": group.kind, "cards": group.cards} for group in verdict.groups],
        "faults": [
            {
                "code": fault.code,
                "group": fault.group,
                "message": fault_sentence(fault, verdict, rules),
            }
            for fault in verdict.faults
        ],
        "value_points": verdict.best.value_points,
        "special_show": verdict.special_show,
        "best": score_reply(verdict.best),
    }
