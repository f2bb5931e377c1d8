"""One hand in play. A move returns a new table, so a hand replays from its seeds and moves."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce

from checker.hands import Card, Grouping, Rules, best_grouping, judge
from checker.hands.cards import without
from scorer.ledger.entries import Result

from .legality import IllegalMove, objection
from .moves import Act, Move, Step
from .shuffle import Seeds, new_pack
from .view import Scene, SeatView, winner_among

MISSES_TO_DROP = 3
MOST_RESHUFFLES = 2


@dataclass(frozen=True)
class Table:
    rules: Rules
    seeds: Seeds
    wild: Card
    hands: Mapping[int, tuple[Card, ...]]  # by seat, for those dealt in
    open_pile: tuple[Card, ...]  # bottom first
    closed: tuple[Card, ...]  # top first
    turn: int | None  # None once the hand is over
    history: tuple[Step, ...] = ()
    results: Mapping[int, Result] = field(default_factory=dict)
    shows: Mapping[int, Move] = field(default_factory=dict)  # right or wrong
    misses: Mapping[int, int] = field(default_factory=dict)
    have_drawn: frozenset[int] = frozenset()
    picked: Card | None = None
    reshuffles: int = 0
    void: bool = False
    earlier: tuple[Scene, ...] = ()  # before each step of the history

    @property
    def is_over(self) -> bool:
        return self.turn is None

    @property
    def winner(self) -> int | None:
        return winner_among(self.results)

    @property
    def open_card(self) -> Card:
        """Between turns there always is one."""
        return self.open_pile[-1]

    @property
    def closed_count(self) -> int:
        return len(self.closed)

    def best_of(self, seat: int) -> Grouping:
        return best_grouping(self.hands[seat], self.wild, self.rules)

    def seen_by(self, seat: int) -> SeatView:
        return SeatView(
            rules=self.rules,
            wild=self.wild,
            seat=seat,
            cards=self.hands.get(seat, ()),
            open_pile=self.open_pile,
            closed_count=self.closed_count,
            seats=tuple(self.hands),
            results=self.results,
            turn=self.turn,
            history=self.history,
            picked=self.picked if seat == self.turn else None,
            has_drawn=seat in self.have_drawn,
            misses=self.misses.get(seat, 0),
            earlier=self.earlier,
        )

    def after(self, move: Move) -> "Table":
        """The table after the seat whose turn it is makes this move. Raises IllegalMove."""
        view = self.seen_by(self.turn or 0)
        if reason := objection(view, move):
            raise IllegalMove(reason, move)
        if move.act in (Act.DRAW_CLOSED, Act.DRAW_OPEN):
            return self._draw(view, move.act)
        if move.act is Act.DROP:
            table = self._throw(view, Act.DROP, None)._ending(view.seat, view.drop_result)
        elif move.act is Act.MISS:
            table = self._miss(view)
        elif move.act is Act.DECLARE:
            table = self._declare(view, move)
        else:
            table = self._throw(view, Act.DISCARD, move.card)
        return table._pass_turn(view.seat)

    def after_all(self, moves: Iterable[Move]) -> "Table":
        return reduce(Table.after, moves, self)

    def _draw(self, view: SeatView, act: Act) -> "Table":
        seat, picked = view.seat, self.open_card if act is Act.DRAW_OPEN else None
        return replace(
            self,
            hands={**self.hands, seat: (*self.hands[seat], picked or self.closed[0])},
            open_pile=self.open_pile[:-1] if picked else self.open_pile,
            closed=self.closed if picked else self.closed[1:],
            history=(*self.history, Step(seat, act, picked)),
            earlier=(*self.earlier, view.scene),
            have_drawn=self.have_drawn | {seat},
            picked=picked,
        )

    def _throw(self, view: SeatView, act: Act, card: Card | None, misses: int = 0) -> "Table":
        """End the seat's turn, with this card going on the open pile."""
        seat, kept = view.seat, without(card, view.cards) if card else view.cards
        return replace(
            self,
            hands={**self.hands, seat: tuple(kept)},
            open_pile=(*self.open_pile, card) if card else self.open_pile,
            history=(*self.history, Step(seat, act, card)),
            earlier=(*self.earlier, view.scene),
            misses={**self.misses, seat: misses},
            picked=None,
        )

    def _miss(self, view: SeatView) -> "Table":
        drawn, misses = view.cards[-1] if view.must_throw else None, view.misses + 1
        table = self._throw(view, Act.MISS, drawn, misses)
        return table._ending(view.seat, Result.MIDDLE_DROP) if misses == MISSES_TO_DROP else table

    def _declare(self, view: SeatView, move: Move) -> "Table":
        seat = view.seat
        table = replace(self._throw(view, Act.DECLARE, move.card), shows={**self.shows, seat: move})
        if judge(move.groups, self.wild, self.rules, move.card).valid:
            return table._ending(seat, Result.WON)._all_others_lose()
        table = table._ending(seat, Result.WRONG_SHOW)
        return table._all_others_lose() if self.rules.wrong_show_pays == "everyone" else table

    def _ending(self, seat: int, result: Result) -> "Table":
        return replace(self, results={**self.results, seat: result})

    def _all_others_lose(self) -> "Table":
        return replace(self, results={**dict.fromkeys(self.hands, Result.LOST), **self.results})

    def _pass_turn(self, seat: int) -> "Table":
        playing = [each for each in self.hands if each not in self.results]
        if len(playing) < 2:
            return replace(self._ending(playing[0], Result.WON) if playing else self, turn=None)
        table = replace(self, turn=next_seat(seat, playing))
        return table if table.closed else table._reshuffle()

    def _reshuffle(self) -> "Table":
        if self.reshuffles == MOST_RESHUFFLES:
            return replace(self, turn=None, void=True, results={})
        return replace(
            self,
            closed=self.seeds.shuffled(self.open_pile[:-1], self.reshuffles + 1),
            open_pile=self.open_pile[-1:],
            reshuffles=self.reshuffles + 1,
            history=(*self.history[:-1], replace(self.history[-1], reshuffled=True)),
        )


def deal(rules: Rules, seeds: Seeds, seats: Sequence[int], starter: int) -> Table:
    """From the front: a whole hand for each seat, the cut card, the open card, the closed pile."""
    pack, size = seeds.shuffled(new_pack(rules), 0), rules.hand_size
    hands = {seat: pack[n * size : (n + 1) * size] for n, seat in enumerate(sorted(seats))}
    wild, open_card, *closed = pack[len(seats) * size :]
    return Table(rules, seeds, wild, hands, (open_card,), tuple(closed), starter)


def next_seat(seat: int, among: Sequence[int]) -> int:
    return min((each for each in among if each > seat), default=min(among))
