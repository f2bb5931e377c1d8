"""What is wrong with a show."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from checker.hands import (
    PRINTED_JOKER,
    Card,
    Fault,
    FaultCode,
    Group,
    Kind,
    Rank,
    Rules,
    Verdict,
    jokers_for,
)
from checker.sentences.names import card_name, suits_of
from rummy_site.common.words import listed


def fault_sentence(fault: Fault, verdict: Verdict, rules: Rules) -> str:
    """What is wrong with a show. It reads the same beside its group or on its own."""
    if fault.group is not None:
        if verdict.groups[fault.group].kind is Kind.DUBLEE:
            return _too_few_dublees(verdict)
        cards = verdict.groups[fault.group].cards
        jokers = jokers_for(verdict.wild, rules)
        return _group_fault(fault.code, len(cards), [c for c in cards if c not in jokers])
    if fault.code is FaultCode.NO_PURE_SEQUENCE:
        return _no_pure_sequence(rules)
    if fault.code is FaultCode.TOO_FEW_SEQUENCES:
        return too_few_sequences([group.kind for group in verdict.groups], rules)
    sentence = _("The finish card (%(card)s) is a joker, and this table doesn’t allow that.")
    return sentence % {"card": card_name(verdict.finish or PRINTED_JOKER)}


def _too_few_dublees(verdict: Verdict) -> str:
    sentence = _("A show of dublees needs eight, and this one has only %(made)d.")
    return sentence % {"made": sum(group.kind is Kind.DUBLEE for group in verdict.groups)}


def _group_fault(code: FaultCode, size: int, naturals: Sequence[Card]) -> str:
    if code is FaultCode.GROUP_TOO_SMALL:
        return _("A group needs at least 3 cards, and this one has only %(size)d.") % {"size": size}
    if code is FaultCode.SET_TOO_LARGE:
        sentence = _("A set holds at most 4 cards, jokers included, and this one has %(size)d.")
        return sentence % {"size": size}
    if code is FaultCode.REPEATED_SUIT:
        sentence = _("A set can’t repeat a suit, and this one repeats %(suits)s.")
        return sentence % {"suits": suits_of(_twins(naturals))}
    if code is FaultCode.WRAPS_ROUND_ACE:
        return _(
            "An Ace can start a sequence (A-2-3) or end one (Q-K-A), but K-A-2 is no sequence."
        )
    return _why_no_meld(naturals, has_jokers=len(naturals) < size)


def _why_no_meld(naturals: Sequence[Card], *, has_jokers: bool) -> str:
    if not naturals:
        return _("At this table jokers alone don’t make a group.")
    if len({card.suit for card in naturals}) > 1:
        sentence = _("Not a sequence, as it mixes %(suits)s. Not a set, as the ranks differ.")
        return sentence % {"suits": suits_of(naturals)}
    if twins := _twins(naturals):
        sentence = _("A sequence can’t hold the same card twice: %(cards)s.")
        return sentence % {"cards": listed(map(card_name, twins))}
    if has_jokers:
        sentence = _("This sequence has more gaps than jokers. Missing: %(cards)s.")
    else:
        sentence = _("This sequence is broken. Missing: %(cards)s.")
    return sentence % {"cards": _missing(naturals)}


def _missing(run: Sequence[Card]) -> str:
    """The ranks skipped by some cards of one suit, with the Ace at the nearer end."""
    held = {card.rank for card in run}

    def skipped(order: list[Rank]) -> list[Rank]:
        places = [place for place, rank in enumerate(order) if rank in held]
        return [rank for rank in order[places[0] : places[-1]] if rank not in held]

    ace, *others = Rank
    ranks = min(skipped([ace, *others]), skipped([*others, ace]), key=len)
    return _("%(ranks)s of %(suit)s") % {"ranks": listed(ranks), "suit": suits_of(run)}


def _no_pure_sequence(rules: Rules) -> str:
    if rules.wild_in_place_is_pure:
        return _(
            "There is no pure sequence: 3 or more cards in a row, of one suit, "
            "with no joker standing in."
        )
    return _(
        "There is no pure sequence. At this table any joker makes a sequence impure, "
        "even in its own place."
    )


def too_few_sequences(kinds: Sequence[Kind], rules: Rules) -> str:
    made, needed = sum(kind.is_sequence for kind in kinds), rules.sequences_needed
    if made >= needed or (rules.pure_needed == needed and Kind.PURE in kinds):
        sentence = _("A show needs %(needed)d pure sequences, and this one has only %(made)d.")
        return sentence % {"needed": rules.pure_needed, "made": kinds.count(Kind.PURE)}
    if made:
        sentence = _("A show needs %(needed)d sequences, and this one has only %(made)d.")
    else:
        sentence = ngettext(
            "A show needs %(needed)d sequence, and this one has none.",
            "A show needs %(needed)d sequences, and this one has none.",
            needed,
        )
    return sentence % {"needed": needed, "made": made}


def _twins(cards: Sequence[Card]) -> list[Card]:
    return [card for card, copies in Counter(cards).items() if copies > 1]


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
