"""Refusing hands that no table could deal."""

from collections import Counter
from collections.abc import Sequence
from operator import eq

from .cards import PRINTED_JOKER, Card
from .errors import ErrorCode, HandError
from .rules import Rules, copies_of


def check_hand(cards: Sequence[Card], rules: Rules, finish: Card | None = None) -> None:
    """Raise HandError unless these are exactly a hand, with perhaps a finish card beside it."""
    check_count(cards, rules, one_more_allowed=False)
    check_copies([*cards, finish] if finish else cards, rules)


def check_count(cards: Sequence[Card], rules: Rules, *, one_more_allowed: bool) -> None:
    if not rules.hand_size <= len(cards) <= rules.hand_size + one_more_allowed:
        raise HandError(
            ErrorCode.WRONG_CARD_COUNT,
            count=len(cards),
            hand_size=rules.hand_size,
            one_more_allowed=one_more_allowed,
        )


def check_copies(cards: Sequence[Card], rules: Rules) -> None:
    """The cut card is not among `cards`, because people name the wild rank by any card of it."""
    # Sorted, a copy too many shows as equal cards that are `decks` places apart.
    ordered = sorted(cards)
    crowded = any(map(eq, ordered, ordered[rules.decks :]))
    if not crowded and cards.count(PRINTED_JOKER) <= rules.printed_jokers:
        return
    for card, count in Counter(cards).items():
        allowed = copies_of(card, rules)
        if count > allowed:
            raise HandError(ErrorCode.TOO_MANY_COPIES, card=card, count=count, allowed=allowed)
