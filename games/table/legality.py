"""The one check on a move. It serves the buttons, the API and the computer alike."""

from collections import Counter
from enum import StrEnum

from checker.hands import Card

from .moves import Act, Move
from .view import SeatView


class Objection(StrEnum):
    HAND_OVER = "hand_over"
    NOT_YOUR_TURN = "not_your_turn"
    ALREADY_DRAWN = "already_drawn"
    DRAW_FIRST = "draw_first"
    OPEN_CARD_IS_JOKER = "open_card_is_joker"
    DROPS_OFF = "drops_off"
    NOT_IN_HAND = "not_in_hand"
    JUST_PICKED_UP = "just_picked_up"
    GROUPS_ARE_NOT_THE_HAND = "groups_are_not_the_hand"


class IllegalMove(ValueError):
    def __init__(self, objection: Objection, move: Move) -> None:
        super().__init__(f"{objection}: {move}")
        self.objection = objection
        self.move = move


def objection(view: SeatView, move: Move) -> Objection | None:
    """Why the move can't be made, if it can't. A wrong show is legal; it just costs."""
    if view.turn != view.seat:
        return Objection.HAND_OVER if view.turn is None else Objection.NOT_YOUR_TURN
    if move.act is Act.MISS:
        return None
    if move.act in (Act.DISCARD, Act.DECLARE):
        return _to_throwing(view, move) if view.must_throw else Objection.DRAW_FIRST
    return Objection.ALREADY_DRAWN if view.must_throw else _to_starting(view, move.act)


def is_legal(view: SeatView, move: Move) -> bool:
    return objection(view, move) is None


def legal_acts(view: SeatView) -> list[Act]:
    """What the seat can choose now. A missed turn is always accepted, but is no choice."""
    if view.turn == view.seat and view.must_throw:
        return [Act.DISCARD, Act.DECLARE]
    return [act for act in (Act.DRAW_CLOSED, Act.DRAW_OPEN, Act.DROP) if is_legal(view, Move(act))]


def throwable(view: SeatView) -> list[Card]:
    """Each different card that could be discarded or be the finish card, after a draw."""
    return [card for card in dict.fromkeys(view.cards) if not _to_card(view, card)]


def _to_starting(view: SeatView, act: Act) -> Objection | None:
    if act is Act.DROP and not view.rules.drops:
        return Objection.DROPS_OFF
    first_may = view.rules.first_open_joker and not view.history
    if act is Act.DRAW_OPEN and view.open_card in view.jokers and not first_may:
        return Objection.OPEN_CARD_IS_JOKER
    return None


def _to_card(view: SeatView, card: Card | None) -> Objection | None:
    if card not in view.cards:
        return Objection.NOT_IN_HAND
    return Objection.JUST_PICKED_UP if card == view.picked else None


def _to_throwing(view: SeatView, move: Move) -> Objection | None:
    if reason := _to_card(view, move.card):
        return reason
    if move.act is Act.DECLARE:
        shown = [move.card, *(card for group in move.groups for card in group)]
        if Counter(shown) != Counter(view.cards) or not all(move.groups):
            return Objection.GROUPS_ARE_NOT_THE_HAND
    return None
