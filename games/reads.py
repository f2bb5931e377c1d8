"""What a seat may know of a game. No hidden card or seed comes out before its hand is over."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from django.http import HttpRequest

from checker.hands import Card, Group, Grouping, Rules, Verdict, best_grouping, judge
from checker.hands.cards import place_of
from checker.hands.steps import Allowance
from games.bots.levels import Level
from games.coach.review import STEPS_A_REVIEW, Mark, review
from games.models import IN_THE_RECORD, PERSON, Attendance, Game, HandRow, Status
from games.table.arranging import Groups, fitted
from games.table.match import player_at
from games.table.moves import Move, Step
from games.table.shuffle import Seeds, commitment_to
from games.table.table import Table
from games.table.turns import Turn
from games.table.view import SeatView
from rummy_site.common.records import owned_by
from scorer.ledger.entries import Result, Score
from scorer.ledger.fold import value_changes
from scorer.ledger.replay import append
from scorer.ledger.standing import Player, Standing


@dataclass(frozen=True)
class SeatResult:
    seat: int
    result: Result | None  # None in a void hand, and for a seat that was out of the match
    points: int
    change: int
    value_points: int  # what its value cards collect from each other player
    value_change: int  # the part of `change` that value cards brought
    total: int  # after the hand
    out: bool  # after the hand
    deal_show: bool
    cards: tuple[Card, ...]  # none for a seat that was not dealt in
    grouping: Grouping | None  # the cards at their best
    verdict: Verdict | None  # on a show, right or wrong, as it was laid out

    @property
    def groups(self) -> tuple[Group, ...]:
        return self.grouping.groups if self.grouping else ()

    @property
    def loose(self) -> tuple[Card, ...]:
        return self.grouping.loose if self.grouping else ()


@dataclass(frozen=True)
class HandResult:
    number: int
    wild: Card
    rules: Rules
    void: bool
    winner: int | None
    starter: int
    history: tuple[Step, ...]
    seeds: Seeds
    seats: tuple[SeatResult, ...]  # every seat of the match, so the index is the seat
    attendance: Attendance = Attendance()  # noqa: RUF009 - It is frozen.

    @property
    def dealt_in(self) -> list[SeatResult]:
        """The winner first."""
        seats = [seat for seat in self.seats if seat.cards]
        return sorted(seats, key=lambda seat: seat.seat != self.winner)

    def had_stand_in(self, seat: int) -> bool:
        return any(self.history[place].seat == seat for place in self.attendance.stand_in_moves)

    @property
    def commitment(self) -> str:
        return commitment_to(self.seeds.server)


@dataclass
class LevelRecord:
    """The person's hands, and the matches that came to a result."""

    hands: int = 0
    hands_won: int = 0
    matches: int = 0
    matches_won: int = 0


def view_of(game: Game, seat: int = PERSON) -> SeatView | None:
    """The hand in play."""
    if game.status != Status.PLAYING:
        return None
    return HandRow.find(game.id, game.hand_number).table_after(game.move_count).seen_by(seat)


def arrangement_of(game: Game, seat: int = PERSON) -> Groups:
    """Exactly the seat's cards: as last arranged, or else as dealt, by suit."""
    if game.status != Status.PLAYING:
        return ()
    row = HandRow.find(game.id, game.hand_number)
    dealt, held = row.dealt.seen_by(seat), row.table_after(game.move_count).seen_by(seat)
    by_suit = groupby(sorted(dealt.cards, key=place_of), lambda card: card.suit)
    as_dealt = [tuple(cards) for _suit, cards in by_suit]
    return fitted(row.arrangements.get(str(seat), as_dealt), held.cards)


def hinted_seats(game: Game, number: int) -> list[int]:
    """Who asked for a hint in that hand. A table of people is told."""
    if not (game.with_friends and game.company.hints and number):
        return []
    return sorted(map(int, HandRow.find(game.id, number).hinted_seats))


def hand_result(game: Game, number: int | None = None) -> HandResult | None:
    """Of the latest hand that is over, or of this one if it is."""
    number = game.hands_over if number is None else number
    return _result_of(game.id, game.era, number) if game.hand_is_over(number) else None


def finished_table(game: Game, number: int) -> tuple[Table, tuple[Move, ...]] | None:
    """The table as it was dealt, and every move; None unless that hand is over."""
    if not game.hand_is_over(number):
        return None
    row = HandRow.find(game.id, number)
    return row.dealt, row.moves


def record_by_level(request: HttpRequest) -> dict[Level, LevelRecord]:
    """This browser's, for every level. A mixed table counts under its strongest player."""
    record = {level: LevelRecord() for level in Level}
    for game in owned_by(request, Game).filter(IN_THE_RECORD, hands_over__gt=0):
        strongest = max(game.levels.values(), key=list(Level).index)
        _add(record[strongest], game.standing)
    return record


def _add(record: LevelRecord, standing: Standing) -> None:
    person = player_at(standing, PERSON)
    record.hands += person.hands
    record.hands_won += person.wins
    record.matches += standing.finished or person.out
    record.matches_won += person in standing.winners


@lru_cache(maxsize=128)
def _result_of(game_id: str, _era: int, number: int) -> HandResult:
    """Remembered, since it never changes and goes with every reply during the next hand."""
    row = HandRow.find(game_id, number)
    table, entry, before = row.table_after(), row.entry, row.standing
    after = append(before, entry)[0] if entry else before
    scores = entry.scores if entry else {}
    by_value = value_changes(scores, before.terms.format)
    seats = tuple(
        _seat_result(table, seat, scores.get(each.id), each, player_at(after, seat), by_value)
        for seat, each in enumerate(before.players)
    )
    return HandResult(
        number=row.number,
        wild=table.wild,
        rules=table.rules,
        void=table.void,
        winner=table.winner,
        starter=row.starter,
        history=table.history,
        seeds=table.seeds,
        seats=seats,
        attendance=row.attendance,
    )


def _seat_result(
    table: Table,
    seat: int,
    score: Score | None,
    before: Player,
    after: Player,
    by_value: Mapping[str, int],
) -> SeatResult:
    cards, show = table.hands.get(seat, ()), table.shows.get(seat)
    deal_show = bool(score and score.deal_show)
    wild, rules = table.wild, table.rules
    return SeatResult(
        seat=seat,
        result=score.result if score else None,
        points=score.points if score else 0,
        change=after.total - before.total,
        value_points=score.value_points if score else 0,
        value_change=by_value.get(before.id, 0),
        total=after.total,
        out=after.out,
        deal_show=deal_show,
        cards=cards,
        grouping=best_grouping(cards, wild, rules, had_turn=not deal_show) if cards else None,
        verdict=judge(show.groups, wild, rules, show.card) if show else None,
    )


@dataclass(frozen=True)
class Review:
    """Turns are numbered from 1, and 0 is the deal."""

    number: int
    dealt: Table
    turns: tuple[Turn, ...]
    marks: tuple[Mark, ...]
    all_judged: bool = True  # or else the steps ran out before the seat's last moves

    def turn_of(self, mark: Mark) -> int:
        return next(turn.number for turn in self.turns if mark.step in turn.places)


def review_of(game: Game, number: int, seat: int = PERSON) -> Review | None:
    """None unless that hand is over, since a review shows every card."""
    return _review(game.id, game.era, number, seat) if game.hand_is_over(number) else None


def forget_past_hands() -> None:
    """An import can bring back a deleted game's id with other hands."""
    _result_of.cache_clear()
    _review.cache_clear()


@lru_cache(maxsize=16)
def _review(game_id: str, _era: int, number: int, seat: int) -> Review:
    """Remembered, since each turn that is looked at asks for it again."""
    row = HandRow.find(game_id, number)
    dealt, moves, allowance = row.dealt, row.moves, Allowance(STEPS_A_REVIEW)
    not_own = row.attendance.stand_in_moves
    marks = tuple(review(dealt, moves, seat, row.standing, allowance, unjudged=not_own))
    return Review(number, dealt, row.turns, marks, not allowance.has_run_out)
