"""The one concrete fact that best explains a move. The web layer makes the sentence."""

from dataclasses import dataclass
from enum import StrEnum

from checker.hands import Card, Kind, judge, points_of, read_group
from checker.hands.cards import place_of
from checker.hands.discards import Discards
from checker.hands.special_shows import dublees_in
from games.bots.knowledge import SMALL_CARD, knowledge_of
from games.bots.neighbours import PARTNERS, TRIOS
from games.bots.player import discards_of, sparing_jokers, with_open_card
from games.table.legality import is_legal
from games.table.moves import DRAW_OPEN, Act, Move
from games.table.table import next_seat
from games.table.view import SeatView

from .weighing import Weighing

_FEWEST_DUBLEES_TO_CHASE = 5


class Why(StrEnum):
    """Each comment says what the reason's `cards`, `needs` and `number` hold."""

    DECLARE = "declare"
    THREE_TUNNELAS = "three_tunnelas"
    EIGHT_DUBLEES = "eight_dublees"
    EIGHT_JOKERS = "eight_jokers"
    OPEN_CARD_FINISHES = "open_card_finishes"
    TAKE_JOKER = "take_joker"
    MAKES_PURE = "makes_pure"  # cards: the meld
    MAKES_MELD = "makes_meld"  # cards: the meld
    MAKES_DUBLEE = "makes_dublee"  # number: the dublees then held
    IMPROVES_HAND = "improves_hand"  # cards: those that it goes with
    SHEDS_POINTS = "sheds_points"  # cards: what would then be thrown; number: the count left
    BETTER_THAN_HELD = "better_than_held"  # cards: what would then be thrown
    OPEN_CARD_BARRED = "open_card_barred"
    JOKERS_ENOUGH = "jokers_enough"
    OPEN_CARD_HELD = "open_card_held"
    OPEN_CARD_THROWN = "open_card_thrown"
    OPEN_CARD_UNHELPFUL = "open_card_unhelpful"
    OPEN_CARD_TOO_LITTLE = "open_card_too_little"  # cards: those that it goes with
    NO_OPEN_CARD = "no_open_card"
    DROP_IS_CHEAPER = "drop_is_cheaper"  # number: the expected cost of playing on
    DROP_SUITS_MATCH = "drop_suits_match"  # number: the hand's chance, out of 100
    BAIT = "bait"  # cards: what would otherwise be thrown
    SAFER = "safer"  # cards: what would otherwise be thrown; needs: the pickups beside that
    UNWANTED = "unwanted"  # needs: the next player's discards that are like it
    CUTS_COUNT = "cuts_count"  # cards: a lone card that would cost more; number: the count left
    SPARE_TWIN = "spare_twin"
    MELD_CAN_SPARE = "meld_can_spare"  # cards: the meld, which stands without it
    BREAKS_MELD = "breaks_meld"  # cards: the meld
    NO_PARTNER = "no_partner"  # number: its points
    PARTNERS_BUSY = "partners_busy"  # cards: its partners, all in melds
    WEAKEST_PAIR = "weakest_pair"  # cards: the pair; needs: what would complete it; number: live
    DEAD_PAIR = "dead_pair"  # cards: the pair; needs: what would complete it, all gone
    BLOCKED_PAIR = "blocked_pair"  # the same, but `needs` are the last ones, in the hand's melds
    JOKER_PAIR = "joker_pair"  # the same, but `needs` are jokers
    ONLY_JOKERS = "only_jokers"
    TOO_MANY_WAYS = "too_many_ways"  # the steps ran out


@dataclass(frozen=True)
class Explanation:
    why: Why
    cards: tuple[Card, ...] = ()
    needs: tuple[Card, ...] = ()
    number: int = 0


def for_declaring(view: SeatView, show: Move) -> Explanation:
    special = judge(show.groups, view.wild, view.rules, show.card).special_show
    return Explanation(Why(special.value) if special else Why.DECLARE)


def for_taking(view: SeatView, discard: Card) -> Explanation:
    """`discard` is what would then be thrown."""
    taking = with_open_card(view)
    card = taking.cards[-1]
    if card in taking.jokers:
        return Explanation(Why.TAKE_JOKER)
    kept = discards_of(taking)[discard]
    dublees = dublees_in(taking.cards) if taking.rules.has_special_shows else 0
    if dublees >= _FEWEST_DUBLEES_TO_CHASE and dublees > dublees_in(taking.cards[:-1]):
        return Explanation(Why.MAKES_DUBLEE, number=dublees)
    for group in kept.groups:
        if card in group.cards and card not in kept.loose:
            why = Why.MAKES_PURE if group.kind is Kind.PURE else Why.MAKES_MELD
            return Explanation(why, group.cards)
    if partners := tuple(each for each in _partners(card, view) if each != discard):
        return Explanation(Why.IMPROVES_HAND, partners)
    if kept.points < view.counted.points:
        return Explanation(Why.SHEDS_POINTS, (discard,), number=kept.points)
    return Explanation(Why.BETTER_THAN_HELD, (discard,))


def for_drawing_closed(view: SeatView) -> Explanation:
    card = view.open_card
    if card is None:
        return Explanation(Why.NO_OPEN_CARD)
    if card in view.jokers:
        return Explanation(Why.JOKERS_ENOUGH if is_legal(view, DRAW_OPEN) else Why.OPEN_CARD_BARRED)
    if card in view.cards:
        return Explanation(Why.OPEN_CARD_HELD)
    if card in knowledge_of(view).thrown[view.seat]:
        return Explanation(Why.OPEN_CARD_THROWN)
    partners = _partners(card, view)
    return Explanation(Why.OPEN_CARD_TOO_LITTLE if partners else Why.OPEN_CARD_UNHELPFUL, partners)


def for_dropping(weighing: Weighing) -> Explanation:
    figures = weighing.drop_figures()
    if weighing.is_for_the_match:
        return Explanation(Why.DROP_SUITS_MATCH, number=round(100 * figures.chance_of_winning))
    return Explanation(Why.DROP_IS_CHEAPER, number=round(figures.playing))


def for_discarding(weighing: Weighing, card: Card) -> Explanation:
    view = weighing.view
    if card in view.jokers:
        return Explanation(Why.ONLY_JOKERS)
    return _for_the_next_player(weighing, card) or _for_sparing(view, weighing.counts, card)


def _for_sparing(view: SeatView, counts: Discards, card: Card) -> Explanation:
    """Why the hand itself can do without a natural card."""
    kept = counts[card]
    if view.cards.count(card) > 1:
        return Explanation(Why.SPARE_TWIN)
    for group in kept.groups:
        if read_group([*group.cards, card], view.wild, view.rules).is_meld:
            return Explanation(Why.MELD_CAN_SPARE, group.cards)
    loose = set(kept.loose) - view.jokers
    for trio in TRIOS[card]:
        if loose.issuperset(trio):
            return Explanation(Why.BREAKS_MELD, _in_order(card, *trio))
    partners = [each for each in _partners(card, view) if each not in view.jokers]
    if pairs := [_for_pair(view, card, other) for other in partners if other in loose]:
        return _as_cheaper(view, counts, card) or max(pairs, key=lambda reason: reason.number)
    if partners:
        return Explanation(Why.PARTNERS_BUSY, tuple(partners))
    return Explanation(Why.NO_PARTNER, number=points_of(card, view.wild, view.rules))


def _as_cheaper(view: SeatView, counts: Discards, card: Card) -> Explanation | None:
    """Breaking a pair while a lone card stays needs a reason, and the count may be it."""
    kept, throwable = counts[card], sparing_jokers(view)
    loose = {card, *kept.loose} - view.jokers
    lone = [each for each in throwable if each in loose and PARTNERS[each].isdisjoint(loose)]
    if lone and kept.points < counts[other := counts.cheapest(lone)[0]].points:
        return Explanation(Why.CUTS_COUNT, (other,), number=kept.points)
    return None


def _for_the_next_player(weighing: Weighing, card: Card) -> Explanation | None:
    """They are the reason only if the coach would otherwise have thrown another card."""
    view = weighing.view
    after = next_seat(view.seat, view.playing)
    is_small = points_of(card, view.wild, view.rules) <= SMALL_CARD
    if is_small and (other := weighing.discard_but_for_bait()) and other != card:
        return Explanation(Why.BAIT, (other,))
    pickups = knowledge_of(view).held[after]
    thrown = [s.card for s in view.history if s.card and (s.seat, s.act) == (after, Act.DISCARD)]
    if not (pickups or thrown) or PARTNERS[card].intersection(pickups):
        return None
    if (other := weighing.unwary_discard()) == card:
        return None
    if beside := PARTNERS[other].intersection(pickups):
        return Explanation(Why.SAFER, (other,), _in_order(*beside))
    like_it = {each for each in thrown if each == card or each in PARTNERS[card]}
    return Explanation(Why.UNWANTED, needs=_in_order(*like_it)) if like_it else None


def _for_pair(view: SeatView, card: Card, partner: Card) -> Explanation:
    live, pair = knowledge_of(view).live, _in_order(card, partner)
    fits = {each for trio in TRIOS[card] if partner in trio for each in trio} - {partner}
    needs = _in_order(*(fits - view.jokers))
    if not needs:
        return Explanation(Why.JOKER_PAIR, pair, _in_order(*fits))
    if unseen := tuple(need for need in needs if live[need]):
        return Explanation(Why.WEAKEST_PAIR, pair, unseen, sum(live[need] for need in unseen))
    if held := tuple(need for need in needs if need in view.cards):
        return Explanation(Why.BLOCKED_PAIR, pair, held)
    return Explanation(Why.DEAD_PAIR, pair, needs)


def _partners(card: Card, view: SeatView) -> tuple[Card, ...]:
    return _in_order(*PARTNERS[card].intersection(view.cards))


def _in_order(*cards: Card) -> tuple[Card, ...]:
    """By suit and rank, with an Ace after a Queen or King."""
    high = {card.suit for card in cards if card.number >= 12}
    return tuple(
        sorted(
            cards, key=lambda card: place_of(card) + 12.5 * (card.number == 1 and card.suit in high)
        )
    )
