"""A show as it was laid out, with each fault beside what it is about."""

from dataclasses import dataclass

from checker.hands import Card, Group, Rules, Verdict
from checker.sentences import fault_sentence

__all__ = ["Show", "as_shown"]


@dataclass(frozen=True)
class Show:
    hand_faults: list[str]
    groups: list[tuple[Group, list[str]]]
    finish: Card | None


def as_shown(verdict: Verdict, rules: Rules) -> Show:
    def pinned_to(group: int | None) -> list[str]:
        faults = (fault for fault in verdict.faults if fault.group == group)
        return [fault_sentence(fault, verdict, rules) for fault in faults]

    groups = [(group, pinned_to(place)) for place, group in enumerate(verdict.groups)]
    return Show(pinned_to(None), groups, verdict.finish)
