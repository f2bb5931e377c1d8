"""The prospect that each move leaves a seat with."""

from collections.abc import Sequence
from enum import Enum

from checker.hands import Card
from checker.hands.cards import without
from checker.hands.steps import spend
from games.table.view import SeatView

from .hand_signs import signs_without
from .layouts import Holding, layouts_of
from .network import shipped
from .prospect import Prospect
from .table_signs import Position, holding_of

_STEPS_A_LAYOUT, _STEPS_A_PROSPECT = 4, 200


class _Moment(Enum):
    """When in a turn a hand is judged. The values are signs."""

    DISCARDED = (0.0, 0.0, 0.0, 0.0)
    THREW_JOKER = (1.0, 0.0, 0.0, 0.0)
    DECLARED = (0.0, 1.0, 0.0, 0.0)
    DRAWING_BLIND = (0.0, 0.0, 1.0, 0.0)
    OPEN_CARD_UNKNOWN = (0.0, 0.0, 1.0, 1.0)


class Forecaster:
    """Taking the open card shows nothing new, so one `position` serves before and after it."""

    def before_drawing(self, view: SeatView, position: Position) -> Prospect:
        """Of a blind draw. With no open card in view, of whichever draw turns out better."""
        moment = _Moment.DRAWING_BLIND if view.open_pile else _Moment.OPEN_CARD_UNKNOWN
        return self._at(moment, view, position, view.cards, [0])[0]

    def after_declaring(self, view: SeatView, position: Position, finish: Card) -> Prospect:
        return self._at(_Moment.DECLARED, view, position, without(finish, view.cards), [0])[0]

    def after_discarding(
        self, view: SeatView, position: Position, cards: Sequence[Card]
    ) -> dict[Card, Prospect]:
        jokers = view.jokers
        prospects: dict[Card, Prospect] = {}
        if plain := {card: 1 << card.place for card in cards if card not in jokers}:
            judged = self._at(_Moment.DISCARDED, view, position, view.cards, list(plain.values()))
            prospects.update(zip(plain, judged, strict=True))
        for card in (card for card in cards if card in jokers):
            kept = without(card, view.cards)
            prospects[card] = self._at(_Moment.THREW_JOKER, view, position, kept, [0])[0]
        return prospects

    def judge(self, position: Position, holding: Holding, thrown: list[int]) -> Sequence[Prospect]:
        """The holding without each of these cards in turn. Training has a faster way."""
        setting, tells, table = position
        layouts = layouts_of(holding, setting)
        spend(_STEPS_A_LAYOUT * layouts.tried + _STEPS_A_PROSPECT * len(thrown))
        hands = [signs_without(card, holding, layouts, setting, tells) for card in thrown]
        return shipped().prospects(table, hands)

    def _at(
        self,
        moment: _Moment,
        view: SeatView,
        position: Position,
        cards: Sequence[Card],
        thrown: list[int],
    ) -> Sequence[Prospect]:
        setting, tells, table = position
        signs = [*table, *moment.value, view.picked is not None]
        return self.judge(Position(setting, tells, signs), holding_of(cards, view), thrown)
