"""Expert makes the move that is worth most. Under rules that it never learned, it plays as Hard."""

from operator import attrgetter
from random import Random
from typing import NamedTuple

from checker.hands import CARDS, Card
from games.bots.hard import Hard
from games.bots.player import (
    declaration,
    discards_of,
    may_take_open_card,
    sparing_jokers,
    with_open_card,
)
from games.table.legality import is_legal
from games.table.moves import DRAW_CLOSED, DRAW_OPEN, DROP, Act, Move
from games.table.view import SeatView
from scorer.ledger.standing import Standing

from .forecaster import Forecaster
from .prospect import Prospect, certain
from .stakes import Stakes, stakes_for
from .table_signs import Position, position_of

MOST_SEATS = 6
LEARNED_CAPS = range(60, 101)
_DISCARDS = {card: Move(Act.DISCARD, card) for card in CARDS}


class Option(NamedTuple):
    move: Move
    worth: float  # in points
    prospect: Prospect
    then: Move | None = None  # what would be thrown after taking the open card

    @property
    def finishes(self) -> bool:
        return (self.then or self.move).act is Act.DECLARE


def has_learned(view: SeatView) -> bool:
    rules = view.rules
    return (
        (rules.hand_size, rules.sequences_needed) in ((13, 2), (13, 1), (10, 1))
        and (rules.decks, rules.pure_needed, rules.tunnelas) == (2, 1, False)
        and rules.full_count in LEARNED_CAPS
        and (not rules.drops or _are_usual_drops(view))
        and len(view.seats) <= MOST_SEATS
    )


def _are_usual_drops(view: SeatView) -> bool:
    first, middle, cap = view.rules.first_drop, view.rules.middle_drop, view.rules.full_count
    return cap / 10 <= first <= cap * 0.45 and cap / 4 <= middle <= cap * 0.85


class Expert(Hard):
    def __init__(self, chance: Random, forecaster: Forecaster | None = None) -> None:
        super().__init__(chance)
        self.forecaster = forecaster or Forecaster()

    def choose(self, view: SeatView, standing: Standing | None = None) -> Move:
        if not has_learned(view):
            return super().choose(view, standing)
        return self.options(view, stakes_for(view, standing))[0].move

    def options(
        self, view: SeatView, stakes: Stakes, position: Position | None = None
    ) -> list[Option]:
        """The moves that it would consider, best first. A show is never put off."""
        position = position or position_of(view)
        if view.must_throw:
            return self._throws(view, position, stakes)
        blind = self.forecaster.before_drawing(view, position)
        options = [Option(DRAW_CLOSED, stakes.of(blind), blind)]
        if may_take_open_card(view):
            best = self._throws(with_open_card(view), position, stakes)[0]
            options.append(Option(DRAW_OPEN, best.worth, best.prospect, then=best.move))
        if is_legal(view, DROP):
            paid = certain(False, view.drop_points / view.rules.full_count)
            options.append(Option(DROP, stakes.of_paying(view.drop_points), paid))
        return sorted(options, key=lambda option: (option.finishes, option.worth), reverse=True)

    def discarding(self, view: SeatView, stakes: Stakes, card: Card) -> Option:
        """Any discard, even one that it would not consider."""
        prospect = self.forecaster.after_discarding(view, position_of(view), [card])[card]
        return Option(_DISCARDS[card], stakes.of(prospect), prospect)

    def unwary_discard(self, view: SeatView, stakes: Stakes) -> Card:
        """What it would throw, had it not watched the next player."""
        setting, tells, signs = position_of(view)
        unwary = tells._replace(next_holds=0, next_threw=0, next_just_threw=0, next_passed=0)
        position = Position(setting, unwary, signs)
        prospects = self.forecaster.after_discarding(view, position, sparing_jokers(view))
        return max(prospects, key=lambda card: stakes.of(prospects[card]))

    def _throws(self, view: SeatView, position: Position, stakes: Stakes) -> list[Option]:
        if (show := declaration(view, discards_of(view))) and show.card:
            prospect = self.forecaster.after_declaring(view, position, show.card)
            return [Option(show, stakes.of(prospect), prospect)]
        prospects = self.forecaster.after_discarding(view, position, sparing_jokers(view))
        options = [Option(_DISCARDS[card], stakes.of(p), p) for card, p in prospects.items()]
        return sorted(options, key=attrgetter("worth"), reverse=True)
