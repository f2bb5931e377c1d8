"""Advice on a hand of real cards, seen as a seat at a table that is only partly known."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from checker.hands import (
    PRINTED_JOKER,
    Card,
    Rules,
    Wild,
    best_grouping,
    copies_of,
    value_cards_for,
)
from checker.hands.distance import Distances
from checker.hands.possible import check_copies, check_count
from checker.hands.rules import check_table_size
from games.bots.dropping import DropChoice, weigh_drop
from games.bots.hard import Appraisal
from games.bots.player import declaration, discards_of
from games.table.moves import DRAW_CLOSED, Act, Move, Step
from games.table.view import SeatView
from scorer.ledger.limits import FEWEST_PLAYERS

from .hints import COACH, hint
from .reasons import Explanation, Why, for_declaring, for_discarding

# With no history to go by, a hand past its first turn is taken to be this far on at least.
_FEWEST_TURNS_GONE = 3
# Only the number of past turns is weighed, so any card can stand for what was thrown.
_PAST_TURN = (Step(0, Act.DRAW_CLOSED), Step(0, Act.DISCARD, PRINTED_JOKER))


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
    drop: DropChoice | None  # for an unfinished hand before the draw, where drops are on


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
    turns = 0 if first_turn else max(len(seen) // players, _FEWEST_TURNS_GONE)
    view = SeatView(
        rules,
        wild,
        seat=0,
        cards=tuple(cards),
        open_pile=pile,
        closed_count=0,
        seats=tuple(range(players)),
        results={},
        turn=0,
        history=_PAST_TURN * turns,
        has_drawn=not first_turn,
        also_seen=tuple(seen),
    )
    return (_after_drawing if view.must_throw else _before_drawing)(view, Distances(wild, rules))


def _before_drawing(view: SeatView, distances: Distances) -> Advice:
    if best_grouping(view.cards, view.wild, view.rules).declarable:
        return Advice(view, DRAW_CLOSED, Remark.ALREADY_COMPLETE, 0, {}, None)
    advised = hint(view)
    return Advice(
        view,
        advised.move,
        Remark.OPEN_CARD_UNKNOWN if advised.reason.why is Why.NO_OPEN_CARD else advised.reason,
        distances.of(view.cards),
        _still_to_be_had(distances.useful(view.cards), view),
        weigh_drop(view) if view.rules.drops else None,
    )


def _after_drawing(view: SeatView, distances: Distances) -> Advice:
    """Hard's choice, from among the discards that leave the hand nearest to a declaration."""
    counts = discards_of(view)
    if show := declaration(view, counts):
        return Advice(view, show, for_declaring(view, show), 0, {}, None)
    least = distances.of(view.cards)
    appraisal = COACH.appraise(view, counts)
    card = appraisal.best_discard()
    reason: Explanation | Remark = Remark.KEEPS_NEAREST
    if distances.of(_without(card, view)) == least:
        reason = for_discarding(appraisal, card)
    else:
        # A distance is dear to measure at 21 cards, so stop at the first card that will do.
        card = next(c for c in _best_first(appraisal) if distances.of(_without(c, view)) == least)
    useful = _still_to_be_had(distances.useful(_without(card, view)), view)
    return Advice(view, Move(Act.DISCARD, card), reason, least, useful, None)


def _best_first(appraisal: Appraisal) -> list[Card]:
    """In the order of throwing: jokers late, and value cards last."""
    view = appraisal.view
    valued = value_cards_for(view.wild, view.rules)
    return sorted(
        set(view.cards),
        key=lambda card: (card in valued, card in view.jokers, appraisal.cost(card), card),
    )


def _without(card: Card, view: SeatView) -> list[Card]:
    kept = list(view.cards)
    kept.remove(card)
    return kept


def _still_to_be_had(cards: Sequence[Card], view: SeatView) -> dict[Card, int]:
    gone = Counter([*view.cards, *view.also_seen])
    return {card: left for card in cards if (left := copies_of(card, view.rules) - gone[card])}
