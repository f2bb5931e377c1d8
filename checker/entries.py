"""The cards that a person has entered, and the answer to them."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from urllib.parse import urlencode

from .hands import (
    Card,
    Grouping,
    Rules,
    Verdict,
    Wild,
    best_grouping,
    judge,
    parse_wild,
    write_cards,
)
from .house_rules import rules_query

__all__ = ["NO_WILD", "Entry", "Mode", "Result", "result_of"]

NO_WILD = "none"


class Mode(StrEnum):
    COUNT = "count"
    SHOW = "show"


@dataclass(frozen=True)
class Entry:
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
        fields = {
            "mode": self.mode if self.mode is Mode.SHOW else "",
            "wild": self.wild,
            "cards": " | ".join(map(write_cards, self.groups)),
            "finish": self.finish,
        }
        named = {name: value for name, value in fields.items() if value}
        return f"{urlencode(named)}&{rules_query(rules)}"


@dataclass(frozen=True)
class Result:
    """What templates/checker/result.html shows. Only a show has a verdict."""

    entry: Entry
    rules: Rules
    wild: Wild
    best: Grouping
    verdict: Verdict | None = None


def result_of(entry: Entry, rules: Rules) -> Result:
    """Raises `HandError` for cards that can't be a hand."""
    wild = parse_wild(entry.wild)
    if entry.mode is Mode.COUNT:
        return Result(entry, rules, wild, best_grouping(entry.cards, wild, rules))
    verdict = judge(entry.groups, wild, rules, entry.finish)
    return Result(entry, rules, wild, verdict.best, verdict)
