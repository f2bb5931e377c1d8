"""Where a writer has marked the groups of a show, and whether a verdict can rest on that."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import Self

from .cards import Card, Wild
from .errors import ErrorCode, HandError
from .melds import FaultCode
from .rules import Rules
from .tokens import AND_MARK, LABEL_MARK
from .verdict import Verdict, judge

_BAR = re.compile(r"\|")
_LINE = r"(?:\r\n|[\n\r\v\f\x85\u2028\u2029])"
# Strongest first. The first kind that parts runs of cards, and not single cards, marks the groups.
_CLEAR_MARKS = [
    re.compile(mark)
    for mark in (
        rf"(?>{_LINE}) *{_LINE}",
        _LINE,
        LABEL_MARK,
        r"[][(){}<>]",
        ";",
        "[।॥。]",
        r"[/\\]",
        "[·•]",
        "[,、،]",
    )
]
_FAINT_MARKS = [re.compile(mark) for mark in (rf"[+{AND_MARK}]", r"\. ", " [-–—] ", r"\t|  ", " ")]
_SMALLEST_MELD = 3


class Marking(Enum):
    EXACT = auto()  # by bars alone
    CLEAR = auto()  # but a line may have been wrapped, or two groups put on one
    FAINT = auto()  # or not at all


class TypedGroups(tuple[tuple[Card, ...], ...]):
    """Groups that were read from one text, and know how well it marked them."""

    marking: Marking

    def __new__(cls, groups: Iterable[Sequence[Card]], marking: Marking = Marking.EXACT) -> Self:
        typed = super().__new__(cls, map(tuple, groups))
        typed.marking = marking
        return typed


def split(cards: Sequence[object], gaps: Sequence[str]) -> tuple[list[range], Marking]:
    """The places of each group's cards. `gaps` has the marks before each card."""
    whole = range(len(cards))
    if len(groups := _cut(whole, gaps, _BAR)) > 1:
        is_exact = _subdivided(groups, cards, gaps, _CLEAR_MARKS + _FAINT_MARKS) == groups
        return groups, Marking.EXACT if is_exact else Marking.CLEAR
    for marks, marking in ((_CLEAR_MARKS, Marking.CLEAR), (_FAINT_MARKS, Marking.FAINT)):
        for mark in marks:
            groups = _cut(whole, gaps, mark)
            if len(groups) > max(1, 2 * sum(len(group) == 1 for group in groups)):
                return _subdivided(groups, cards, gaps, marks), marking
    return [whole], Marking.FAINT


def judge_typed(
    groups: Sequence[Sequence[Card]], wild: Wild, rules: Rules, finish: Card | None = None
) -> Verdict:
    """Like `judge`, but raises HandError where the fault may be in how the text was read."""
    verdict = judge(groups, wild, rules, finish)
    marking = groups.marking if isinstance(groups, TypedGroups) else Marking.EXACT
    faulty = [verdict.groups[fault.group] for fault in verdict.faults if fault.group is not None]
    may_be_two = any(len(group.cards) >= 2 * _SMALLEST_MELD for group in faulty)
    only_the_finish = set(verdict.codes) <= {FaultCode.JOKER_FINISH}
    if marking is Marking.FAINT and not only_the_finish:
        raise HandError(ErrorCode.GROUPS_NOT_MARKED)
    if marking is Marking.CLEAR and may_be_two and verdict.best.declarable:
        raise HandError(ErrorCode.GROUPS_NOT_MARKED)
    return verdict


def _cut(group: range, gaps: Sequence[str], mark: re.Pattern[str]) -> list[range]:
    starts = [at for at in group[1:] if mark.search(gaps[at])]
    return [range(*ends) for ends in pairwise([group.start, *starts, group.stop])]


def _subdivided(
    groups: list[range], cards: Sequence[object], gaps: Sequence[str], marks: list[re.Pattern[str]]
) -> list[range]:
    """A second kind of mark counts only where every part could be a meld or a dublee."""

    def could_stand(part: range) -> bool:
        return len(part) >= _SMALLEST_MELD or (len(part) == 2 and cards[part[0]] == cards[part[1]])

    for mark in marks:
        cuts = [(group, _cut(group, gaps, mark)) for group in groups]
        groups = [
            part
            for group, parts in cuts
            for part in (parts if all(map(could_stand, parts)) else [group])
        ]
    return groups
