"""What every level has in common: the shape of a turn, and declaring as soon as it can."""

from abc import ABC, abstractmethod
from dataclasses import replace
from random import Random

from checker.hands import Card
from checker.hands.discards import Discards
from checker.hands.steps import spend
from games.table.legality import is_legal, throwable
from games.table.moves import DRAW_CLOSED, DRAW_OPEN, DROP, Act, Move
from games.table.view import SeatView
from scorer.ledger.standing import Standing

# Players who kept taking each other's discards would never finish a hand.
_MOST_PICKUPS_OF_A_CARD = 2
_STEPS_A_CHOICE = 250


class Bot(ABC):
    """`chance` is the bot's own, and has nothing to do with the shuffle."""

    def __init__(self, chance: Random) -> None:
        self.chance = chance

    def choose(self, view: SeatView, standing: Standing | None = None) -> Move:
        """`standing` is the match before this hand, which every player can see."""
        spend(_STEPS_A_CHOICE + len(view.history) // 2)
        if view.must_throw:
            counts = discards_of(view)
            return declaration(view, counts) or Move(Act.DISCARD, self.discard(view, counts))
        taking = with_open_card(view) if may_take_open_card(view) else None
        if taking:
            counts = discards_of(taking)
            if declaration(taking, counts):
                return DRAW_OPEN
            taking = taking if self.wants_open_card(view, taking, counts) else None
        if is_legal(view, DROP) and self.drops(view, taking, standing):
            return DROP
        return DRAW_OPEN if taking else DRAW_CLOSED

    @abstractmethod
    def wants_open_card(self, view: SeatView, taking: SeatView, counts: Discards) -> bool:
        """`taking` and `counts` are as they would be with the open card in hand."""

    @abstractmethod
    def discard(self, view: SeatView, counts: Discards) -> Card: ...

    def drops(self, view: SeatView, taking: SeatView | None, standing: Standing | None) -> bool:
        return False


def with_open_card(view: SeatView) -> SeatView:
    card = view.open_pile[-1]
    return replace(view, cards=(*view.cards, card), open_pile=view.open_pile[:-1], picked=card)


def discards_of(view: SeatView) -> Discards:
    return Discards(view.cards, view.wild, view.rules)


def declaration(view: SeatView, counts: Discards) -> Move | None:
    kept = counts.declaration(throwable(view))
    return Move(Act.DECLARE, kept.discard, kept.as_shown) if kept else None


def sparing_jokers(view: SeatView) -> list[Card]:
    """The cards worth weighing as a discard: jokers only when there is nothing else."""
    cards, jokers = throwable(view), view.jokers
    return [card for card in cards if card not in jokers] or cards


def may_take_open_card(view: SeatView) -> bool:
    pickup = (view.seat, Act.DRAW_OPEN, view.open_card)
    before = sum((step.seat, step.act, step.card) == pickup for step in view.history)
    return bool(view.open_pile) and before < _MOST_PICKUPS_OF_A_CARD and is_legal(view, DRAW_OPEN)
