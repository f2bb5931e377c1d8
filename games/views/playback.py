"""How the table looked after each move, worked out from one seat's view, so it hides as much."""

from collections.abc import Iterator
from dataclasses import dataclass

from checker.hands import Card
from games.table.moves import Act
from games.table.shuffle import new_pack
from games.table.view import View
from scorer.ledger.entries import Result

__all__ = ["Scene", "scenes"]

_CUT_AND_OPEN_CARDS = 2


@dataclass(frozen=True)
class Scene:
    open_cards: tuple[Card, ...]  # the top two, so that a pickup uncovers the next
    closed_count: int
    turn: int | None
    results: dict[int, Result]


def scenes(view: View) -> Iterator[Scene]:
    """The table as dealt, and then after each step of the history."""
    pile = [_first_open_card(view)]
    dealt = len(view.seats) * view.rules.hand_size + _CUT_AND_OPEN_CARDS
    closed = len(new_pack(view.rules)) - dealt
    last_steps = {step.seat: number for number, step in enumerate(view.history)}
    results: dict[int, Result] = {}
    for number, step in enumerate(view.history):
        yield Scene(tuple(filter(None, pile[-2:])), closed, step.seat, results)
        if step.act is Act.DRAW_CLOSED:
            closed -= 1
        elif step.act is Act.DRAW_OPEN:
            pile.pop()
        elif step.card:
            pile.append(step.card)
        if step.reshuffled:
            closed, pile = len(pile) - 1, pile[-1:]
        result = view.results.get(step.seat)
        if number == last_steps[step.seat] and result and result not in (Result.WON, Result.LOST):
            results = {**results, step.seat: result}
    yield Scene(view.open_pile[-2:], view.closed_count, view.turn, dict(view.results))


def _first_open_card(view: View) -> Card | None:
    """None once a reshuffle has taken it, by when it is long out of sight."""
    first = next((step for step in view.history if step.card), None)
    if first and first.act is Act.DRAW_OPEN:
        return first.card
    return None if any(step.reshuffled for step in view.history) else view.open_pile[0]
