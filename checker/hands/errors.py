"""Input that the engine refuses. Errors carry codes; the web layer makes the sentences."""

from enum import StrEnum
from typing import Any, NamedTuple


class ErrorCode(StrEnum):
    """Each comment lists the error's `details`."""

    UNREADABLE_CARD = "unreadable_card"  # piece (the first), pieces
    AMBIGUOUS_CARD = "ambiguous_card"  # likewise
    GROUPS_NOT_MARKED = "groups_not_marked"
    WRONG_CARD_COUNT = "wrong_card_count"  # count, hand_size, one_more_allowed
    TOO_MANY_COPIES = "too_many_copies"  # card, count, allowed
    WILD_NEEDS_SUIT = "wild_needs_suit"  # rank


class UnreadPiece(NamedTuple):
    """Typed text that was not read. One that is `apart` names the wild or the finish card."""

    text: str
    code: ErrorCode
    apart: bool = False


class RulesErrorCode(StrEnum):
    """Each comment lists the error's `details`."""

    UNKNOWN_PRESET = "unknown_preset"  # value
    UNKNOWN_RULE = "unknown_rule"
    BAD_RULE_VALUE = "bad_rule_value"  # value, option
    TOO_MANY_PRINTED_JOKERS = "too_many_printed_jokers"  # decks, allowed
    MORE_PURE_THAN_SEQUENCES = "more_pure_than_sequences"  # pure_needed, sequences_needed
    VALUE_CARDS_NOT_JOKERS = "value_cards_not_jokers"  # value_cards
    TOO_FEW_CARDS = "too_few_cards"  # players, decks


class HandError(ValueError):
    """Cards that can't be read, or that no table could deal."""

    def __init__(self, code: ErrorCode, **details: Any) -> None:
        super().__init__(f"{code}: {details}")
        self.code = code
        self.details = details


class RulesError(ValueError):
    """House rules that can't be played. `name` is the rule at fault, or "preset"."""

    def __init__(self, code: RulesErrorCode, name: str, **details: Any) -> None:
        super().__init__(f"{code}: {name} {details}")
        self.code = code
        self.name = name
        self.details = details
