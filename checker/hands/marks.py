"""Where a writer has marked the groups of a show, and whether a verdict can rest on that."""

import re
from collections.abc import Collection, Iterable, Sequence
from enum import StrEnum
from itertools import accumulate, chain, pairwise
from typing import Self

from .cards import Card, Wild
from .errors import ErrorCode, HandError
from .melds import SHORTEST_MELD, FaultCode, read_group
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


class Marking(StrEnum):
    EXACT = "exact"  # by bars alone
    CLEAR = "clear"  # but a line may have been wrapped, or two groups put on one
    FAINT = "faint"  # or not at all


class TypedGroups(tuple[tuple[Card, ...], ...]):
    """Groups that were read from one text, and know how well it marked them.

    `marked` has the places, among all the cards, that follow a mark of any kind.
    """

    marking: Marking
    marked: Collection[int]

    def __new__(
        cls,
        groups: Iterable[Sequence[Card]],
        marking: Marking = Marking.EXACT,
        marked: Collection[int] = (),
    ) -> Self:
        typed = super().__new__(cls, map(tuple, groups))
        typed.marking, typed.marked = marking, marked
        return typed


def marked_places(gaps: Sequence[str]) -> set[int]:
    return {at for at, gap in enumerate(gaps) if any(mark.search(gap) for mark in _CLEAR_MARKS)}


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
    if is_in_doubt(groups, verdict, rules):
        raise HandError(ErrorCode.GROUPS_NOT_MARKED)
    return verdict


def is_in_doubt(groups: Sequence[Sequence[Card]], verdict: Verdict, rules: Rules) -> bool:
    if not isinstance(groups, TypedGroups) or set(verdict.codes) <= {FaultCode.JOKER_FINISH}:
        return False
    if groups.marking is not Marking.CLEAR:
        return groups.marking is Marking.FAINT
    faulty = [groups[fault.group] for fault in verdict.faults if fault.group is not None]
    if not (faulty and verdict.best.declarable):
        return False
    may_be_two = any(len(group) >= 2 * SHORTEST_MELD for group in faulty)
    return may_be_two or _other_breaks_give_melds(groups, verdict.wild, rules)


def _other_breaks_give_melds(groups: TypedGroups, wild: Wild, rules: Rules) -> bool:
    cards, reached = [*chain(*groups)], [0]
    for end in sorted({*groups.marked, *accumulate(map(len, groups))} - {0}):
        if any(read_group(cards[start:end], wild, rules).is_meld for start in reached):
            reached.append(end)
    return len(cards) in reached


def _cut(group: range, gaps: Sequence[str], mark: re.Pattern[str]) -> list[range]:
    starts = [at for at in group[1:] if mark.search(gaps[at])]
    return [range(*ends) for ends in pairwise([group.start, *starts, group.stop])]


def _subdivided(
    groups: list[range], cards: Sequence[object], gaps: Sequence[str], marks: list[re.Pattern[str]]
) -> list[range]:
    """A second kind of mark counts only where every part could be a meld or a dublee."""

    def could_stand(part: range) -> bool:
        return len(part) >= SHORTEST_MELD or (len(part) == 2 and cards[part[0]] == cards[part[1]])

    for mark in marks:
        cuts = [(group, _cut(group, gaps, mark)) for group in groups]
        groups = [
            part
            for group, parts in cuts
            for part in (parts if all(map(could_stand, parts)) else [group])
        ]
    return groups
