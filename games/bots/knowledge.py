"""What a sharp player remembers: which cards can still come, and what the others are after."""

from collections import Counter
from dataclasses import dataclass

from checker.hands import CARDS, Card, copies_of
from checker.hands.steps import spend
from games.table.moves import Act
from games.table.view import SeatView

SMALL_CARD = 7  # points, at most
_STEPS_A_LOOK = 300  # with the weighing of each card that follows it


@dataclass(frozen=True)
class Knowledge:
    live: dict[Card, int]  # copies that have not been seen
    held: dict[int, list[Card]]  # by seat: what an opponent picked up and has not thrown
    thrown: dict[int, list[Card]]  # by seat
    turns: int  # that this seat has had


def knowledge_of(view: SeatView) -> Knowledge:
    spend(_STEPS_A_LOOK + len(view.history))
    held: dict[int, list[Card]] = {seat: [] for seat in view.seats}
    thrown: dict[int, list[Card]] = {seat: [] for seat in view.seats}
    for step in view.history:
        if step.card and step.act is Act.DRAW_OPEN:
            held[step.seat].append(step.card)
        elif step.card:
            thrown[step.seat].append(step.card)
            if step.card in held[step.seat]:
                held[step.seat].remove(step.card)
    del held[view.seat]
    seen = Counter([*view.cards, *view.open_pile, *view.also_seen, view.wild])
    for cards in held.values():
        seen.update(cards)
    live = {card: max(copies_of(card, view.rules) - seen[card], 0) for card in CARDS}
    return Knowledge(live, held, thrown, len(thrown[view.seat]))
