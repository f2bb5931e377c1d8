"""Judging a declaration exactly as it was shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .cards import Card, Wild
from .grouping import Grouping, best_grouping
from .jokers import jokers_for
from .melds import FaultCode, Group, Kind, group_fault, read_group
from .possible import check_hand
from .rules import Rules
from .special_shows import SpecialShow, is_show_of_jokers, shown_in


@dataclass(frozen=True)
class Fault:
    code: FaultCode
    group: int | None = None  # counted from 0; None for a fault of the whole hand


@dataclass(frozen=True)
class Verdict:
    points: int
    groups: tuple[Group, ...]
    faults: tuple[Fault, ...]
    best: Grouping  # the same cards, counted as a losing hand
    wild: Wild
    finish: Card | None
    special_show: SpecialShow | None = None

    @property
    def valid(self) -> bool:
        return not self.faults

    @property
    def codes(self) -> tuple[FaultCode, ...]:
        return tuple(fault.code for fault in self.faults)


def judge(
    groups: Sequence[Sequence[Card]], wild: Wild, rules: Rules, finish: Card | None = None
) -> Verdict:
    """The verdict on a show, with all of its faults. Raises HandError for an impossible hand."""
    cards = [card for group in groups for card in group]
    check_hand(cards, rules, finish)
    jokers = jokers_for(wild, rules)
    shown = tuple(as_read(group, wild, rules) for group in groups)
    special = shown_in(shown, jokers, rules)
    faults = (
        [] if special else [*_group_faults(shown, wild, rules), *_sequence_faults(shown, rules)]
    )
    if finish in jokers and not rules.joker_finish:
        faults.append(Fault(FaultCode.JOKER_FINISH))
    points, best = rules.wrong_show if faults else 0, best_grouping(cards, wild, rules)
    return Verdict(points, shown, tuple(faults), best, wild, finish, special)


def as_read(cards: Sequence[Card], wild: Wild, rules: Rules) -> Group:
    """One group of a show. Eight jokers stand even where jokers alone are no meld."""
    all_jokers = is_show_of_jokers(cards, jokers_for(wild, rules), rules)
    return Group(Kind.IMPURE if all_jokers else read_group(cards, wild, rules), tuple(cards))


def _group_faults(groups: Sequence[Group], wild: Wild, rules: Rules) -> Iterator[Fault]:
    for place, group in enumerate(groups):
        if not group.kind.is_meld:
            yield Fault(group_fault(group.cards, wild, rules), place)


def _sequence_faults(groups: Sequence[Group], rules: Rules) -> Iterator[Fault]:
    pure = sum(group.kind is Kind.PURE for group in groups)
    sequences = sum(group.kind.is_sequence for group in groups)
    if not pure:
        yield Fault(FaultCode.NO_PURE_SEQUENCE)
    if sequences < rules.sequences_needed or 0 < pure < rules.pure_needed:
        yield Fault(FaultCode.TOO_FEW_SEQUENCES)
