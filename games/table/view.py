"""What one seat can see. Bots, pages and the API get only this, so they can't leak the rest."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from checker.hands import Card, Grouping, Rules, Wild, best_grouping, jokers_for
from scorer.ledger.entries import Result
from scorer.ledger.scores import fixed_points

from .moves import Step


class Scene(NamedTuple):
    """The table at one moment, as everyone saw it."""

    open_pile: tuple[Card, ...]  # bottom first
    closed_count: int
    turn: int | None
    results: Mapping[int, Result]

    @property
    def open_cards(self) -> tuple[Card, ...]:
        return self.open_pile[-2:]


@dataclass(frozen=True)
class SeatView:
    rules: Rules
    wild: Wild
    seat: int
    cards: tuple[Card, ...]  # in the order they came, so a card just drawn is last
    open_pile: tuple[Card, ...]  # bottom first; every one was seen as it fell
    closed_count: int
    seats: tuple[int, ...]  # those dealt in
    results: Mapping[int, Result]  # of those whose hand is over
    turn: int | None  # None once the hand is over
    history: tuple[Step, ...] = ()
    picked: Card | None = None  # taken from the open pile in this turn
    has_drawn: bool = False  # at any time in this hand
    misses: int = 0  # in a row
    moves_known: bool = True  # not at a real table, where the history only stands for its length
    also_seen: tuple[Card, ...] = ()  # out of play at such a table
    earlier: tuple[Scene, ...] = ()  # before each step of the history

    @property
    def had_turn(self) -> bool:
        return self.turn == self.seat or any(step.seat == self.seat for step in self.history)

    @property
    def jokers(self) -> frozenset[Card]:
        return jokers_for(self.wild, self.rules)

    @cached_property
    def counted(self) -> Grouping:
        """Its cards at their least count. One decision may ask for this several times."""
        return best_grouping(self.cards, self.wild, self.rules)

    @property
    def open_card(self) -> Card | None:
        return self.open_pile[-1] if self.open_pile else None

    @property
    def must_throw(self) -> bool:
        return len(self.cards) > self.rules.hand_size

    @property
    def playing(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.results]

    @property
    def drop_result(self) -> Result:
        return Result.MIDDLE_DROP if self.has_drawn else Result.FIRST_DROP

    @property
    def drop_points(self) -> int:
        return fixed_points(self.drop_result, self.rules)

    @property
    def winner(self) -> int | None:
        return winner_among(self.results)

    @property
    def scene(self) -> Scene:
        return Scene(self.open_pile, self.closed_count, self.turn, self.results)


def scenes(view: SeatView) -> Iterator[Scene]:
    """The table as dealt, and then after each step of the history."""
    yield from view.earlier
    yield view.scene


def winner_among(results: Mapping[int, Result]) -> int | None:
    return next((seat for seat, end in results.items() if end is Result.WON), None)
