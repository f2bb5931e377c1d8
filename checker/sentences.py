"""The engine's codes as sentences in the active language, for the pages and the API alike."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, ngettext_lazy, pgettext_lazy

from checker.hands import (
    OPTIONS,
    PRESETS,
    PRINTED_JOKER,
    Basis,
    Card,
    ErrorCode,
    Fault,
    FaultCode,
    Grouping,
    HandError,
    Kind,
    Option,
    Rank,
    Reason,
    Rules,
    RulesError,
    RulesErrorCode,
    Suit,
    Verdict,
    Wild,
    jokers_for,
)

__all__ = [
    "card_name",
    "count_reasons",
    "error_sentence",
    "fault_sentence",
    "kind_name",
    "wild_name",
]

_LONGEST_QUOTE = 60

_SUITS = {
    Suit.SPADES: gettext_lazy("spades"),
    Suit.HEARTS: gettext_lazy("hearts"),
    Suit.DIAMONDS: gettext_lazy("diamonds"),
    Suit.CLUBS: gettext_lazy("clubs"),
}
# Each has its own phrase because in Hindi the word for "of" agrees with the rank.
_NAMED_CARDS = {
    Rank.ACE: gettext_lazy("Ace of %(suit)s"),
    Rank.JACK: gettext_lazy("Jack of %(suit)s"),
    Rank.QUEEN: gettext_lazy("Queen of %(suit)s"),
    Rank.KING: gettext_lazy("King of %(suit)s"),
}
_NAMED_RANKS = {
    Rank.ACE: pgettext_lazy("rank", "Ace"),
    Rank.JACK: pgettext_lazy("rank", "Jack"),
    Rank.QUEEN: pgettext_lazy("rank", "Queen"),
    Rank.KING: pgettext_lazy("rank", "King"),
}
_KINDS = {
    Kind.PURE: gettext_lazy("Pure sequence"),
    Kind.IMPURE: gettext_lazy("Impure sequence"),
    Kind.SET: gettext_lazy("Set"),
    Kind.INVALID: gettext_lazy("Not valid"),
}
_ADJUSTMENTS = {
    Reason.VALID_LOSER: gettext_lazy("At this table a loser with a complete hand pays %(after)d."),
    Reason.FULL_COUNT: gettext_lazy(
        "At this table a hand with no pure sequence pays the full count, %(after)d."
    ),
    Reason.ROUNDED: gettext_lazy("This table rounds the count, so %(before)d becomes %(after)d."),
    Reason.CAPPED: gettext_lazy("That makes %(before)d, but no hand pays more than %(after)d."),
    Reason.DEAL_SHOW: gettext_lazy(
        "Deal show: a player who had no turn pays %(after)d instead of %(before)d."
    ),
}
_RULES_ERRORS = {
    RulesErrorCode.TOO_MANY_PRINTED_JOKERS: gettext_lazy(
        "A deck has at most two printed jokers, so this table can have at most %(allowed)d."
    ),
    RulesErrorCode.MORE_PURE_THAN_SEQUENCES: gettext_lazy(
        "A show can’t need more pure sequences (%(pure_needed)d) "
        "than sequences in all (%(sequences_needed)d)."
    ),
    RulesErrorCode.TOO_FEW_CARDS: gettext_lazy(
        "There are too few cards to deal to %(players)d players. Add a deck."
    ),
}
_CARD_COUNT = ngettext_lazy(
    "There is %(count)d card here, but a hand has %(hand_size)d.",
    "There are %(count)d cards here, but a hand has %(hand_size)d.",
    "count",
)


def card_name(card: Card) -> str:
    if card.rank is None or card.suit is None:
        return _("Printed joker")
    phrase = _NAMED_CARDS.get(card.rank) or _("%(number)s of %(suit)s")
    return phrase % {"number": card.rank, "suit": _SUITS[card.suit]}


def wild_name(wild: Wild) -> str:
    if wild is None:
        return _("No cut card")
    if isinstance(wild, Card):
        return card_name(wild)
    return _("Every %(rank)s") % {"rank": _NAMED_RANKS.get(wild, wild)}


def kind_name(kind: Kind) -> str:
    return str(_KINDS[kind])


def fault_sentence(fault: Fault, verdict: Verdict, rules: Rules) -> str:
    """What is wrong with a show. It reads the same beside its group or on its own."""
    if fault.group is not None:
        cards = verdict.groups[fault.group].cards
        jokers = jokers_for(verdict.wild, rules)
        return _group_fault(fault.code, len(cards), [c for c in cards if c not in jokers])
    if fault.code is FaultCode.NO_PURE_SEQUENCE:
        return _no_pure_sequence(rules)
    if fault.code is FaultCode.TOO_FEW_SEQUENCES:
        return _too_few_sequences([group.kind for group in verdict.groups], rules)
    sentence = _("The finish card (%(card)s) is a joker, and this table doesn’t allow that.")
    return sentence % {"card": card_name(verdict.finish or PRINTED_JOKER)}


def _group_fault(code: FaultCode, size: int, naturals: Sequence[Card]) -> str:
    if code is FaultCode.GROUP_TOO_SMALL:
        return _("A group needs at least 3 cards, and this one has only %(size)d.") % {"size": size}
    if code is FaultCode.SET_TOO_LARGE:
        sentence = _("A set holds at most 4 cards, jokers included, and this one has %(size)d.")
        return sentence % {"size": size}
    if code is FaultCode.REPEATED_SUIT:
        sentence = _("A set can’t repeat a suit, and this one repeats %(suits)s.")
        return sentence % {"suits": _suits_of(_twins(naturals))}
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
        return sentence % {"suits": _suits_of(naturals)}
    if twins := _twins(naturals):
        sentence = _("A sequence can’t hold the same card twice: %(cards)s.")
        return sentence % {"cards": _listed(map(card_name, twins))}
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
    return _("%(ranks)s of %(suit)s") % {"ranks": _listed(ranks), "suit": _suits_of(run)}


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


def _too_few_sequences(kinds: Sequence[Kind], rules: Rules) -> str:
    made, needed = sum(kind.is_sequence for kind in kinds), rules.sequences_needed
    if made >= needed:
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


def count_reasons(grouping: Grouping, rules: Rules) -> list[str]:
    """Why melds still count, then why the hand pays other than the sum of its cards."""
    reasons = [_what_is_safe(grouping, rules)] if grouping.raw_points else []
    return reasons + [
        _ADJUSTMENTS[step.reason] % {"before": step.before, "after": step.after}
        for step in grouping.adjustments
    ]


def _what_is_safe(grouping: Grouping, rules: Rules) -> str:
    if grouping.basis is Basis.SEQUENCES_MADE:
        return _("The sequences are made, so only the loose cards count.")
    rule = rules.without_pure if grouping.basis is Basis.NO_PURE else rules.pure_only
    if rule == "melds_safe":
        return _("At this table every valid group is safe, so only the loose cards count.")
    if grouping.basis is Basis.NO_PURE:
        return _("There is no pure sequence, so every card counts, even in a group.")
    lack = _too_few_sequences([group.kind for group in grouping.groups], rules)
    if rule == "pure_safe":
        return _("%(lack)s So every card outside a pure sequence counts.") % {"lack": lack}
    return _("%(lack)s So at this table every card counts.") % {"lack": lack}


def error_sentence(error: HandError | RulesError) -> str:
    return _hand_error(error) if isinstance(error, HandError) else _rules_error(error)


def _hand_error(error: HandError) -> str:
    details = error.details
    if error.code is ErrorCode.WRONG_CARD_COUNT:
        if details["count"] == details["hand_size"] + 1:
            return _("A show has %(hand_size)d cards. Leave the finish card out of it.") % details
        return _CARD_COUNT % details
    if error.code is ErrorCode.TOO_MANY_COPIES:
        sentence = _("%(card)s: there are %(count)d here, but the decks hold only %(allowed)d.")
        if not details["allowed"]:
            sentence = _("This table plays without printed jokers.")
        return sentence % {**details, "card": card_name(details["card"])}
    if error.code is ErrorCode.AMBIGUOUS_CARD:
        sentence = _(
            "“%(piece)s” could mean more than one thing. "
            "Write each card in full, such as AH, 10H, JS, or PJ for a printed joker."
        )
    else:
        sentence = _("Can’t read “%(piece)s” as a card. Write a rank and a suit, such as 7H or QS.")
    return sentence % details


def _rules_error(error: RulesError) -> str:
    if error.code is RulesErrorCode.UNKNOWN_PRESET:
        sentence = _("There is no preset called “%(name)s”. The presets are %(presets)s.")
        name = str(error.details["value"])[:_LONGEST_QUOTE]
        return sentence % {"name": name, "presets": _listed(PRESETS)}
    if error.code is RulesErrorCode.UNKNOWN_RULE:
        return _("There is no house rule called “%(name)s”.") % {
            "name": error.name[:_LONGEST_QUOTE]
        }
    if error.code is RulesErrorCode.BAD_RULE_VALUE:
        return _allowed_values(error.name, OPTIONS[error.name])
    return _RULES_ERRORS[error.code] % error.details


def _allowed_values(name: str, option: Option) -> str:
    if option.choices:
        choices = ", ".join(map(json.dumps, option.choices))
        return _("“%(name)s” must be one of: %(choices)s.") % {"name": name, "choices": choices}
    sentence = _("“%(name)s” must be a whole number from %(low)d to %(high)d.")
    return sentence % {"name": name, "low": option.low, "high": option.high}


def _twins(cards: Sequence[Card]) -> list[Card]:
    return [card for card, copies in Counter(cards).items() if copies > 1]


def _suits_of(cards: Sequence[Card]) -> str:
    suits = dict.fromkeys(card.suit for card in cards)
    return _listed(str(_SUITS[suit]) for suit in suits if suit)


def _listed(words: Iterable[str]) -> str:
    *others, last = words
    if not others:
        return last
    return _("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last}
