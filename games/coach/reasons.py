"""The one concrete fact that best explains a move. The web layer makes the sentence."""

from dataclasses import dataclass
from enum import StrEnum

from checker.hands import Card, Kind, points_of, read_group
from checker.hands.discards import Discards
from games.bots.hard import danger
from games.bots.knowledge import Knowledge
from games.bots.neighbours import PARTNERS, TRIOS
from games.table.view import View


class Why(StrEnum):
    """Each comment says what the reason's `cards`, `needs` and `number` hold."""

    DECLARE = "declare"
    OPEN_CARD_FINISHES = "open_card_finishes"
    TAKE_JOKER = "take_joker"
    MAKES_PURE = "makes_pure"  # cards: the meld
    MAKES_MELD = "makes_meld"  # cards: the meld
    IMPROVES_HAND = "improves_hand"
    OPEN_CARD_BARRED = "open_card_barred"
    OPEN_CARD_UNHELPFUL = "open_card_unhelpful"
    OPEN_CARD_TOO_LITTLE = "open_card_too_little"
    NO_OPEN_CARD = "no_open_card"
    DROP_IS_CHEAPER = "drop_is_cheaper"  # number: the expected cost of playing on
    SPARE_TWIN = "spare_twin"
    NO_PARTNER = "no_partner"  # among the loose cards; number: its points
    DEAD_PAIR = "dead_pair"  # cards: the pair; needs: what would complete it, all gone
    WEAKEST_PAIR = "weakest_pair"  # cards: the pair; needs: what would complete it; number: live
    SAFER = "safer"  # cards: a dearer loose card, which lies beside the next player's pickups
    MELD_CAN_SPARE = "meld_can_spare"  # cards: the meld, which stands without it
    ONLY_JOKERS = "only_jokers"


@dataclass(frozen=True)
class Reason:
    why: Why
    cards: tuple[Card, ...] = ()
    needs: tuple[Card, ...] = ()
    number: int = 0


def for_taking(taking: View, counts: Discards, discard: Card) -> Reason:
    """`taking` has the open card in hand, and `discard` is what would then be thrown."""
    card = taking.cards[-1]
    if card in taking.jokers:
        return Reason(Why.TAKE_JOKER)
    for group in counts[discard].groups:
        if card in group.cards:
            return Reason(
                Why.MAKES_PURE if group.kind is Kind.PURE else Why.MAKES_MELD, group.cards
            )
    return Reason(Why.IMPROVES_HAND)


def for_drawing_closed(view: View) -> Reason:
    card = view.open_card
    if card is None:
        return Reason(Why.NO_OPEN_CARD)
    if card in view.jokers:
        return Reason(Why.OPEN_CARD_BARRED)
    has_partner = not PARTNERS[card].isdisjoint(set(view.cards) - view.jokers)
    return Reason(Why.OPEN_CARD_TOO_LITTLE if has_partner else Why.OPEN_CARD_UNHELPFUL)


def for_discarding(view: View, counts: Discards, known: Knowledge, card: Card) -> Reason:
    if card in view.jokers:
        return Reason(Why.ONLY_JOKERS)
    if view.cards.count(card) > 1:
        return Reason(Why.SPARE_TWIN)
    loose = [each for each in counts[card].loose if each not in view.jokers]
    pairs = [
        ((card, other), _completing(card, other)) for other in loose if other in PARTNERS[card]
    ]
    if not pairs:
        return _for_lone_card(view, counts, known, card, loose)
    pair, needs = max(pairs, key=lambda each: sum(known.live[need] for need in each[1]))
    live = sum(known.live[need] for need in needs)
    if live:
        return Reason(Why.WEAKEST_PAIR, pair, tuple(n for n in needs if known.live[n]), live)
    return Reason(Why.DEAD_PAIR, pair, needs)


def _for_lone_card(
    view: View, counts: Discards, known: Knowledge, card: Card, loose: list[Card]
) -> Reason:
    for group in counts[card].groups:
        if read_group([*group.cards, card], view.wild, view.rules) is not Kind.INVALID:
            return Reason(Why.MELD_CAN_SPARE, group.cards)
    points = points_of(card, view.wild, view.rules)
    for other in loose:
        dearer = points_of(other, view.wild, view.rules) > points
        if dearer and danger(other, view, known) > danger(card, view, known):
            return Reason(Why.SAFER, (other,))
    return Reason(Why.NO_PARTNER, number=points)


def _completing(card: Card, partner: Card) -> tuple[Card, ...]:
    return tuple(
        one if other == partner else other for one, other in TRIOS[card] if partner in (one, other)
    )
