"""Advice on a hand of real cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from checker.hands import Card, Rules, Wild, copies_of, value_cards_for
from checker.hands.cards import without
from checker.hands.distance import Measure
from checker.hands.possible import check_copies, check_count
from checker.hands.rules import check_table_size
from checker.hands.steps import Allowance, within
from games.bots.hurried import loneliest
from games.bots.player import declaration, discards_of
from games.table.moves import DRAW_CLOSED, Act, Move
from games.table.view import SeatView
from scorer.ledger.limits import FEWEST_PLAYERS

from .hints import STEPS_A_HINT, Hint, explained, in_a_hurry, weigh
from .real_table import seat_at_real_table
from .reasons import Explanation, Why, for_declaring, for_discarding
from .weighing import DropFigures

STEPS_A_DISTANCE = 100_000


class Remark(StrEnum):
    """Reasons that only advice gives."""

    ALREADY_COMPLETE = "already_complete"
    OPEN_CARD_UNKNOWN = "open_card_unknown"
    KEEPS_NEAREST = "keeps_nearest"


@dataclass(frozen=True)
class Advice:
    view: SeatView
    move: Move
    reason: Explanation | Remark
    distance: int  # with one card over a hand: the least that any discard leaves
    useful: dict[Card, int]  # the cards that would lower it, with the copies not held or seen
    drop: DropFigures | None  # for an unfinished hand before the draw, where drops are on
    exact: bool = True  # or else the steps ran out: `distance` is a floor, and `useful` is empty


def advise(
    cards: Sequence[Card],
    wild: Wild,
    rules: Rules,
    *,
    players: int = FEWEST_PLAYERS,
    open_card: Card | None = None,
    seen: Sequence[Card] = (),
    first_turn: bool = False,
) -> Advice:
    """Raises HandError for impossible cards, and RulesError for a table too large to deal."""
    pile = (open_card,) if open_card else ()
    check_count(cards, rules, one_more_allowed=True)
    check_copies([*cards, *seen, *pile], rules)
    check_table_size(players, rules)
    view = seat_at_real_table(
        cards, wild, rules, players=players, first_turn=first_turn, open_card=open_card, seen=seen
    )
    return _after_drawing(view) if view.must_throw else _before_drawing(view)


def _before_drawing(view: SeatView) -> Advice:
    if view.counted.declarable:
        return Advice(view, DRAW_CLOSED, Remark.ALREADY_COMPLETE, 0, {}, None)
    measure = Measure(view.cards, view.wild, view.rules)
    useful = within(Allowance(STEPS_A_DISTANCE), measure.useful)
    advised, drop = within(Allowance(STEPS_A_HINT), lambda: _draw(view)) or (in_a_hurry(view), None)
    return Advice(
        view,
        advised.move,
        Remark.OPEN_CARD_UNKNOWN if advised.reason.why is Why.NO_OPEN_CARD else advised.reason,
        measure.at_least,
        _still_to_be_had(useful or (), view),
        drop,
        exact=useful is not None,
    )


def _draw(view: SeatView) -> tuple[Hint, DropFigures | None]:
    weighing = weigh(view)
    return explained(weighing), weighing.drop_figures() if view.rules.drops else None


def _after_drawing(view: SeatView) -> Advice:
    """The coach's choice, from among the discards that leave the hand nearest to a declaration."""
    if show := declaration(view, discards_of(view)):
        return Advice(view, show, for_declaring(view, show), 0, {}, None)
    whole, measuring = Measure(view.cards, view.wild, view.rules), Allowance(STEPS_A_DISTANCE)
    spare = within(measuring, whole.spare) or set(view.cards)
    weighed = within(Allowance(STEPS_A_HINT), lambda: _best_discard(spare, view))
    card, reason = weighed or (loneliest(spare, view), Explanation(Why.TOO_MANY_WAYS))
    kept = Measure(without(card, view.cards), view.wild, view.rules, whole.at_least)
    useful = within(measuring, kept.useful)
    live, exact = _still_to_be_had(useful or (), view), useful is not None
    return Advice(view, Move(Act.DISCARD, card), reason, whole.at_least, live, None, exact)


def _best_discard(spare: set[Card], view: SeatView) -> tuple[Card, Explanation | Remark]:
    weighing = weigh(view)
    if (best := weighing.best.card) and best in spare:
        return best, for_discarding(weighing, best)
    # Jokers go late, and value cards last.
    plain = spare.difference(value_cards_for(view.wild, view.rules))
    return weighing.best_discard_among(plain - view.jokers or plain or spare), Remark.KEEPS_NEAREST


def _still_to_be_had(cards: Sequence[Card], view: SeatView) -> dict[Card, int]:
    gone = Counter([*view.cards, *view.also_seen])
    return {card: left for card in cards if (left := copies_of(card, view.rules) - gone[card])}
