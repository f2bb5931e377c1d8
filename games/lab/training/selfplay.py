"""Playing hands with the weights so far, and noting what followed each judgement.

Luck is many times larger than the gap between two good discards. So beside the hand that it kept,
the learner carries the one that another discard would have left. Both meet the same open card,
draw and ending, and most of the luck cancels between them. The next player also says how much
more that other discard would have been worth to them.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple, cast

from checker.hands import Card, best_grouping
from checker.hands.cards import without
from games.bots.expert.player import Expert, Option
from games.bots.expert.prospect import Prospect, certain
from games.bots.expert.stakes import Stakes
from games.bots.expert.table_signs import position_of
from games.bots.hard import Hard
from games.coach.real_table import seat_at_real_table
from games.lab.payouts import payouts
from games.table.legality import throwable
from games.table.moves import DRAW_CLOSED, DROP, Move
from games.table.table import Table
from games.table.view import SeatView
from scorer.ledger.entries import Result
from scorer.ledger.standing import Standing

from .compiled import FastForecaster
from .league import new_table, opponent
from .lessons import Lesson, Lessons, as_arrays
from .weights import Weights

_ANY_MOVE, _PLAYS_ON = 0.01, 0.2  # chances of exploring
_WAVER = 0.2  # points: moves about this close to the best are often tried
_RUNNER_UP = 0.7  # the chance that the other hand is one of the next best
_GIFTS = 0.35  # the share of discards that the next player is asked about
_AS_ADVICE = 0.1  # the share of decisions that are also judged as at a real table


class _Waiting(NamedTuple):
    """Judgements whose sequel is still to come: of the hand held, and perhaps of another."""

    judged: list[Prospect]
    other: tuple[Card, ...] | None = None
    instead: Card | None = None  # the discard that would have left the other


class _Learner(Expert):
    def __init__(self, chance: Random, forecaster: FastForecaster, lessons: list[Lesson]) -> None:
        super().__init__(chance, forecaster)
        self._lessons, self._waiting = lessons, _Waiting([])

    def learn_gift(self, view: SeatView) -> None:
        """`view` is the next player's. What they gain, their rivals lose between them."""
        judged, _, instead = self._waiting
        if instead and self.chance.random() < _GIFTS:
            offers = (view, replace(view, open_pile=(*view.open_pile[:-1], instead)))
            given, other = (self.options(each, Stakes(view))[0].worth for each in offers)
            gift = (other - given) / (len(view.playing) - 1) / view.rules.full_count
            self._lessons.append(Lesson(judged, judged[:1], len(view.seats) - 1, gift))

    def choose(self, view: SeatView, standing: Standing | None = None) -> Move:
        views, (judged, other, _) = [view], self._waiting
        if other:
            views.append(replace(view, cards=(*other, *view.cards[len(other) :])))
        position, stakes = position_of(view), Stakes(view)
        ranked = [self.ranked(each, self.options(each, stakes, position)) for each in views]
        self._learn(view, judged, [options[0].prospect for options in ranked])
        if self.chance.random() < _AS_ADVICE:
            self._learn_as_advice(view, ranked[0])
        made = self._explore(view, ranked[0])
        if made.move == DRAW_CLOSED:
            blind = [
                each.prospect for options in ranked for each in options if each.move == made.move
            ]
            self._waiting = _Waiting(blind, other)
        else:  # A pickup is judged again when its discard is chosen.
            self._waiting = self._beside(view, made, ranked[0]) if view.must_throw else _Waiting([])
        return made.move

    def ranked(self, view: SeatView, options: list[Option]) -> list[Option]:
        return options

    def finish(self, table: Table, seat: int, paid: dict[int, int]) -> None:
        view, (judged, other, _), won = table.seen_by(seat), self._waiting, seat == table.winner
        points = [sum(paid.values()) / (len(paid) - 1) if won else paid[seat]] * len(judged)
        if other and table.results[seat] is Result.LOST:
            points[1] = best_grouping(other, table.wild, table.rules).points
        self._learn(view, judged, [certain(won, each / view.rules.full_count) for each in points])

    def _learn(self, view: SeatView, judged: list[Prospect], sequels: list[Prospect]) -> None:
        if judged:
            self._lessons.append(Lesson(judged, sequels, len(view.seats) - 1))

    def _explore(self, view: SeatView, options: list[Option]) -> Option:
        chance = self.chance
        if chance.random() < _ANY_MOVE:
            if view.must_throw:
                return self.discarding(view, Stakes(view), chance.choice(throwable(view)))
            return chance.choice([each for each in options if each.move != DROP])
        if options[0].move == DROP and chance.random() < _PLAYS_ON:
            return options[1]
        return self.waver(options)

    def waver(self, options: list[Option]) -> Option:
        if options[0].finishes:
            return options[0]
        return max(options[:4], key=lambda option: option.worth + self.chance.gauss(0, _WAVER))

    def _beside(self, view: SeatView, made: Option, options: list[Option]) -> _Waiting:
        others = [each for each in options if each.move != made.move and not each.finishes]
        if not others or made.move.card in view.jokers:
            return _Waiting([made.prospect])
        other = self.chance.choice(others[:3] if self.chance.random() < _RUNNER_UP else others)
        instead = cast(Card, other.move.card)
        return _Waiting(
            [made.prospect, other.prospect], tuple(without(instead, view.cards)), instead
        )

    def _learn_as_advice(self, view: SeatView, options: list[Option]) -> None:
        """Advice knows only the cards. It learns to expect what the whole view would."""
        chance, forecaster = self.chance, self.forecaster
        knows_open_card = not view.must_throw and chance.random() < 0.25
        buried = view.open_pile if view.must_throw else view.open_pile[:-1]
        forgotten = chance.choice([0, chance.randint(0, len(buried)), *[len(buried)] * 3])
        real = seat_at_real_table(
            view.cards,
            view.wild,
            view.rules,
            players=len(view.seats),
            first_turn=all(step.seat != view.seat for step in view.history[:-1]),
            open_card=view.open_card if knows_open_card else None,
            seen=buried[forgotten:],
        )
        position, playing = position_of(real), [each for each in options if each.move != DROP]
        if not view.must_throw:
            option = next(
                each for each in playing if each.move == DRAW_CLOSED or not knows_open_card
            )
            judged = forecaster.before_drawing(real, position)
        elif (option := chance.choice(playing[:4])).finishes:
            judged = forecaster.after_declaring(real, position, cast(Card, option.move.card))
        else:
            [judged] = forecaster.after_discarding(
                real, position, [cast(Card, option.move.card)]
            ).values()
        self._learn(view, [judged], [option.prospect])


class _Apprentice(_Learner):
    """With nothing learned yet, it takes Hard's move for the best."""

    def ranked(self, view: SeatView, options: list[Option]) -> list[Option]:
        move = Hard(self.chance).choose(view)
        return sorted(options, key=lambda option: option.move != move)

    def waver(self, options: list[Option]) -> Option:
        return options[0]


def play_hands(weights: Weights, earlier: Sequence[Weights], names: Sequence[str]) -> Lessons:
    """With no `earlier` versions, the weights are taken to be untaught."""
    forecaster, learner = FastForecaster(weights), _Learner if earlier else _Apprentice
    lessons: list[Lesson] = []
    for name in names:
        chance = Random(name)
        table = new_table(name, chance)
        seats, sure = list(table.hands), chance.randrange(len(table.hands))
        others = {seat: opponent(earlier, chance) for seat in seats if seat != sure}
        bots = [others.get(seat) or learner(chance, forecaster, lessons) for seat in seats]
        while table.turn is not None:
            bot = bots[table.turn]
            table = table.after(move := bot.choose(table.seen_by(table.turn)))
            if move.discard and isinstance(bot, _Learner) and table.turn is not None:
                bot.learn_gift(table.seen_by(table.turn))
        for seat in (paid := payouts(table)):
            if isinstance(bot := bots[seat], _Learner):
                bot.finish(table, seat, paid)
    return as_arrays(lessons)
