"""What every level has in common: the shape of a turn, and declaring as soon as it can."""

from abc import ABC, abstractmethod
from dataclasses import replace
from random import Random

from checker.hands import Card, Grouping
from checker.hands.grouping import after_each_discard
from games.table.legality import is_legal, throwable
from games.table.moves import DRAW_CLOSED, DRAW_OPEN, DROP, Act, Move
from games.table.view import View
from scorer.ledger.standing import Standing

# What the hand would count after each card that may be thrown.
Counts = dict[Card, Grouping]

# Players who kept taking each other's discards would never finish a hand.
_MOST_PICKUPS_OF_A_CARD = 2


class Bot(ABC):
    """`chance` is the bot's own, and has nothing to do with the shuffle."""

    def __init__(self, chance: Random) -> None:
        self.chance = chance

    def choose(self, view: View, standing: Standing | None = None) -> Move:
        """`standing` is the match before this hand, which every player can see."""
        if view.must_throw:
            counts = counts_after_discards(view)
            return declaration(counts) or Move(Act.DISCARD, self.discard(view, counts))
        taking = with_open_card(view) if _may_take_open_card(view) else None
        counts = counts_after_discards(taking) if taking else {}
        if declaration(counts):
            return DRAW_OPEN
        takes = taking is not None and self.wants_open_card(view, taking, counts)
        if is_legal(view, DROP) and self.drops(view, taking if takes else None, standing):
            return DROP
        return DRAW_OPEN if takes else DRAW_CLOSED

    @abstractmethod
    def wants_open_card(self, view: View, taking: View, counts: Counts) -> bool:
        """`taking` and `counts` are as they would be with the open card in hand."""

    @abstractmethod
    def discard(self, view: View, counts: Counts) -> Card: ...

    def drops(self, view: View, taking: View | None, standing: Standing | None) -> bool:
        return False


def with_open_card(view: View) -> View:
    card = view.open_pile[-1]
    return replace(view, cards=(*view.cards, card), open_pile=view.open_pile[:-1], picked=card)


def counts_after_discards(view: View) -> Counts:
    """The dearest discard comes first, so `min` and `max` break ties toward throwing it."""
    allowed = throwable(view)
    every = after_each_discard(view.cards, view.wild, view.rules)
    return {kept.discard: kept for kept in every if kept.discard and kept.discard in allowed}


def declaration(counts: Counts) -> Move | None:
    for finish, kept in counts.items():
        if kept.declarable:
            return Move(Act.DECLARE, finish, tuple(group.cards for group in kept.groups))
    return None


def sparing_jokers(view: View, counts: Counts) -> list[Card]:
    """The cards worth weighing as a discard: jokers only when there is nothing else."""
    return [card for card in counts if card not in view.jokers] or list(counts)


def _may_take_open_card(view: View) -> bool:
    pickup = (view.seat, Act.DRAW_OPEN, view.open_card)
    before = sum((step.seat, step.act, step.card) == pickup for step in view.history)
    return bool(view.open_pile) and before < _MOST_PICKUPS_OF_A_CARD and is_legal(view, DRAW_OPEN)
