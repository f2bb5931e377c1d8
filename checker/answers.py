"""The cards that a person has entered, and the answer to them."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from typing import Any
from urllib.parse import urlencode

from checker.hands import (
    Card,
    Grouping,
    Rules,
    Verdict,
    Wild,
    best_grouping,
    parse_wild,
    write_cards,
)
from checker.hands.marks import judge_typed
from checker.hands.notation import write_groups
from checker.house_rules import rules_query

NO_WILD = "none"


class Mode(StrEnum):
    COUNT = "count"
    SHOW = "show"


@dataclass(frozen=True)
class EnteredHand:
    """A hand or a show, perhaps unfinished. `wild` is a code, `NO_WILD`, or "" until named."""

    mode: Mode = Mode.COUNT
    wild: str = ""
    groups: tuple[tuple[Card, ...], ...] = ()
    finish: Card | None = None

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*chain.from_iterable(self.groups), *([self.finish] if self.finish else []))

    def query(self, rules: Rules) -> str:
        """The query string with which the checker's page shows this entry under `rules`."""
        fields: dict[str, str | None] = {"wild": self.wild, "cards": write_cards(self.cards)}
        if self.mode is Mode.SHOW:
            fields = {"mode": self.mode, **fields, "finish": self.finish}
            fields["cards"] = write_groups(self.groups)
        named = {name: value for name, value in fields.items() if value}
        return f"{urlencode(named)}&{rules_query(rules)}"

    def picker_state(self, *, new_group: bool = False) -> dict[str, Any]:
        """Typed cards all go in, even too many, so that the wrong one can be tapped away."""
        groups = [*self.groups, *([()] if new_group or not self.groups else [])]
        return {
            "mode": self.mode,
            "wild": self.wild or None,
            "groups": groups,
            "active": len(groups) - 1,
            "extra": self.finish,
        }


@dataclass(frozen=True)
class Answer:
    """What templates/checker/result.html shows. Only a show has a verdict."""

    entry: EnteredHand
    rules: Rules
    wild: Wild
    best: Grouping
    verdict: Verdict | None = None


def answer_to(entry: EnteredHand, rules: Rules) -> Answer:
    """Raises `HandError` for cards that can't be a hand."""
    wild = parse_wild(entry.wild)
    if entry.mode is Mode.COUNT:
        return Answer(entry, rules, wild, best_grouping(entry.cards, wild, rules))
    verdict = judge_typed(entry.groups, wild, rules, entry.finish)
    return Answer(entry, rules, wild, verdict.best, verdict)
