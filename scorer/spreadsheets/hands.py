"""A table with a row a hand, as a sheet's entries. The ledger judges each, as if it were typed."""

from contextlib import suppress
from datetime import UTC, date, datetime, time
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _

from checker.hands import RulesError
from checker.sentences import error_sentence
from rummy_site.common.codec import encode
from rummy_site.common.rates import Charge
from rummy_site.common.words import figure, isolated, quoted
from scorer.ledger import actions
from scorer.ledger.entries import Entry, Event, Format, Result
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.fold import open_sheet
from scorer.ledger.opening import Setup
from scorer.ledger.replay import Ledger, append, replay
from scorer.ledger.scores import Claim
from scorer.models import Sheet
from scorer.reads import DatedEntry
from scorer.sentences import refusal_sentence
from scorer.writes import NewSheet

from . import own_csv
from .dates import first_day
from .errors import BadSpreadsheet, Question
from .finding import is_a_player
from .sums import Sums, do_not_add_up
from .table import Answers, Column, Row, Table
from .values import Label, Word, count_in, is_dash, word_in

_RESULTS = {
    Word.WON: Result.WON,
    Word.DROP: Result.FIRST_DROP,
    Word.MIDDLE_DROP: Result.MIDDLE_DROP,
    Word.WRONG_SHOW: Result.WRONG_SHOW,
}
# On the same evening in every time zone from Alaska to New Zealand.
_TIME_OF_AN_OLD_SHEET = time(15, tzinfo=UTC)
_ROWS_THAT_SHOW_A_TREND = 3
Cells = dict[Column, int | Word]


class Hands(NamedTuple):
    entries: list[Entry]
    ledger: Ledger
    played_on: date | None

    def create(self, name: str, idempotency_key: str | None, charge: Charge | None) -> Sheet:
        now, day = timezone.now(), self.played_on
        then = min(datetime.combine(day, _TIME_OF_AN_OLD_SHEET), now) if day else now
        new = NewSheet.of([DatedEntry(entry, then) for entry in self.entries], self.ledger, name)
        return new.create(idempotency_key, [encode(self.entries), name, day], charge)


def read_hands(table: Table, setup: Setup, answers: Answers) -> Hands:
    """Raises BadSpreadsheet."""
    try:
        entries = own_csv.entries_in(table, setup) or _entries(table, setup, answers)
    except LedgerError as error:
        raise table.header.fault(error.code.value, refusal_sentence(error)) from None
    except RulesError as error:
        raise BadSpreadsheet(error.code.value, error_sentence(error), "rules") from None
    return Hands(entries, replay(entries), first_day(table, answers))


def has_changes(table: Table) -> bool:
    """Whether rows are gains and losses, and not counts."""
    rows = (row for row in table.rows if not table.is_called(row, Label.TOTAL))
    return any((count_in(row.at(each)) or 0) < 0 for row in rows for each in table.players)


def _entries(table: Table, setup: Setup, answers: Answers) -> list[Entry]:
    def read(running: bool) -> list[Entry]:
        return _Reader(table, setup, answers.total_row, running).entries()

    def as_running_totals() -> list[Entry] | None:
        with suppress(BadSpreadsheet):
            return read(True)
        return None

    if answers.players is None and (kitty := table.column(Label.KITTY)):
        raise is_a_player(kitty, table.players)
    _check_one_sheet(table)
    if answers.running_totals is not None:
        return read(answers.running_totals)
    try:
        plain = read(False)
    except BadSpreadsheet as fault:
        # One slip in a count can make the rest pass for running totals, so this is never assumed.
        if fault.row and as_running_totals():
            fault.sentence += " " + _("If the figures are running totals, say so.")
        raise
    in_doubt = len(table.rows) >= _ROWS_THAT_SHOW_A_TREND or not has_changes(table)
    if in_doubt and as_running_totals() not in (None, plain):
        sentence = _("These could be each hand’s counts, or running totals. Say which they are.")
        raise Question("running_totals", sentence)
    return plain


class _Reader:
    def __init__(self, table: Table, setup: Setup, total_row: bool | None, running: bool) -> None:
        self.table, self.running, self.sums = table, running, Sums(table, total_row)
        seated = [each for each in table.players if not _comes_late(table, each)]
        opening = setup.opening([each.name for each in seated])
        self.written: list[Entry] = [opening]
        self.standing = open_sheet(opening)[0]
        self.ids = {
            each: player.id for each, player in zip(seated, self.standing.players, strict=True)
        }
        self.signed = has_changes(table)

    def entries(self) -> list[Entry]:
        for row in self.table.rows:
            cells = {each: _read(row, each) for each in self.table.players if row.at(each)}
            try:
                self._take(row, cells)
            except LedgerError as error:
                raise self._refused(row, error) from None
        return self.written

    def _take(self, row: Row, cells: Cells) -> None:
        if {Word.JOINS, Word.LEAVES} & set(cells.values()):
            self._change_seats(row, cells)
        elif self.sums.is_total(row, cells):
            # Outside a pool, a family may add up the counts, or what was won and lost.
            self.sums.check(row, cells, figure, {each: self._total(each) for each in cells})
        else:
            playing = self._of_those_in(
                row, self._since_last_row(row, cells) if self.running else cells
            )
            claims = (
                self._from_changes(row, playing) if self.signed else self._from_counts(row, playing)
            )
            if self.standing.terms.format is Format.POINTS:
                claims = {each: Claim(Result.SAT_OUT) for each in self._still_in()} | claims
            hand = actions.add_hand(
                self.standing, {self.ids[c]: each for c, each in claims.items()}
            )
            self._write(hand)
            counts = {each: hand.scores[self.ids[each]].points for each in claims}
            self.sums.add(
                {c: n for c, n in playing.items() if isinstance(n, int)} if self.signed else counts
            )

    def _write(self, event: Event) -> None:
        actions.check_room(len(self.written), event)
        self.written.append(event)
        self.standing = append(self.standing, event)[0]

    def _still_in(self) -> list[Column]:
        return [each for each, player in self.ids.items() if not self.standing.player(player).out]

    def _total(self, column: Column) -> int:
        return self.standing.player(self.ids[column]).total if column in self.ids else 0

    def _change_seats(self, row: Row, cells: Cells) -> None:
        for column, said in cells.items():
            before = self._total(column)
            if said is Word.LEAVES and column in self.ids:
                self._write(actions.leave(self.standing, self.ids[column]))
            elif said is Word.JOINS and column in self.ids:
                self._write(actions.rejoin(self.standing, self.ids[column]))
            elif said is Word.JOINS:
                self._write(arrival := actions.arrive(self.standing, column.name))
                self.ids[column] = arrival.player
            else:
                sentence = _("Joining or leaving needs a row of its own, with no scores in it.")
                raise row.fault("unreadable_cell", sentence, column)
            self.sums.add({column: self._total(column) - before})

    def _since_last_row(self, row: Row, cells: Cells) -> Cells:
        changes: Cells = {}
        for column, total in cells.items():
            if isinstance(total, int):
                changes[column] = total - self.sums.all[column]
            elif total is Word.ABSENT or is_dash(row.at(column)):
                changes[column] = total
            else:
                raise row.fault("unreadable_cell", _("A running total is a whole number."), column)
        return changes

    def _of_those_in(self, row: Row, cells: Cells) -> Cells:
        still_in = self._still_in()
        for column, said in cells.items():
            if (
                column not in still_in
                and said not in (0, Word.ABSENT)
                and not is_dash(row.at(column))
            ):
                sentence = _(
                    "%(name)s is out by then. Check the limit and the rules. "
                    "If they came back, put a row above this one with “Rejoin” in their column."
                )
                raise row.fault("player_not_in", sentence % {"name": isolated(column.name)}, column)
        return {c: said for c, said in cells.items() if c in still_in and said is not Word.ABSENT}

    def _from_counts(self, row: Row, cells: Cells) -> dict[Column, Claim]:
        claims = {column: self._claim(said) for column, said in cells.items()}
        winners = [column for column, claim in claims.items() if claim.result is Result.WON]
        empty = [each for each in self._still_in() if not row.at(each)]
        if Word.WRONG_SHOW in cells.values() and len(winners) > 1:
            return claims | {each: Claim(Result.LOST, 0) for each in winners if cells[each] == 0}
        _check_one_winner(row, winners)
        # Many leave the winner's cell empty.
        is_winners = len(empty) == 1 and not (winners or self.running)
        return claims | ({empty[0]: Claim(Result.WON)} if is_winners else {})

    def _claim(self, said: int | Word) -> Claim:
        if isinstance(said, int):
            return Claim(Result.LOST, said) if said else Claim(Result.WON)
        full = Claim(Result.LOST, self.standing.rules.full_count)
        return full if said is Word.FULL_COUNT else Claim(_RESULTS[said])

    def _from_changes(self, row: Row, cells: Cells) -> dict[Column, Claim]:
        if self.standing.terms.format is Format.POOL:
            sentence = _("A pool has no negative figures. Import this as points or deals.")
            raise BadSpreadsheet("not_in_this_format", sentence, "format")
        changes = {c: said for c, said in cells.items() if isinstance(said, int)}
        for column in cells.keys() - changes.keys():
            if not is_dash(row.at(column)):
                raise row.fault("unreadable_cell", _("A gain or a loss is a whole number."), column)
        _check_one_winner(row, [column for column, change in changes.items() if change > 0])
        if total := sum(changes.values()):
            raise do_not_add_up(row, figure(total))
        return {
            c: Claim(Result.WON) if n > 0 else Claim(Result.LOST, -n) for c, n in changes.items()
        }

    def _refused(self, row: Row, error: LedgerError) -> BadSpreadsheet:
        column = next((each for each, player in self.ids.items() if player == error.player), None)
        return row.fault(error.code.value, refusal_sentence(error), column)


def _check_one_sheet(table: Table) -> None:
    """Another begins at a second hand 1, or under a total where the header comes again."""
    numbers = table.column(Label.NUMBER)
    firsts = [row for row in table.rows if numbers and count_in(row.at(numbers)) == 1]
    totals = [row.number for row in table.rows if table.is_called(row, Label.TOTAL)]
    headed = [row for row in table.repeated_headers if totals and row.number > totals[0]]
    if starts := firsts[1:] + headed:
        sentence = _("Another sheet seems to begin here. Import one at a time.")
        raise starts[0].fault("several_sheets", sentence)


def _comes_late(table: Table, column: Column) -> bool:
    return word_in(next(filter(None, (row.at(column) for row in table.rows)), "")) is Word.JOINS


def _read(row: Row, column: Column) -> int | Word:
    text = row.at(column)
    if (said := word_in(text) or count_in(text)) is None:
        sentence = _(
            "Can’t read “%(text)s”. Write a count, or Won, Drop, Middle drop or Full count."
        )
        raise row.fault("unreadable_cell", sentence % {"text": quoted(text)}, column)
    return said


def _check_one_winner(row: Row, winners: list[Column]) -> None:
    if len(winners) > 1:
        error = LedgerError(Refusal.SEVERAL_WINNERS)
        raise row.fault(error.code.value, refusal_sentence(error), winners[1])
