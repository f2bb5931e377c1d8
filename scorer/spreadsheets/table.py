"""Finds the table among a spreadsheet's rows: its header, its players' columns and its totals."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from rummy_site.common.words import isolated, quoted
from scorer.ledger.errors import LedgerError
from scorer.ledger.names import clean_name, is_same_name
from scorer.sentences import refusal_sentence

from .errors import BadSpreadsheet, Question
from .values import Label, amount_in, count_in, is_dash, is_meant_as_figure, label_in, word_in

_ROWS_ABOVE_A_TABLE = 50
# Our own CSV puts an apostrophe where a name would pass for a number or a formula.
_GUARD = re.compile(r"(^|;)'(?=[^\w;']*[-=+@－＝＋＠])|^'(?=.*[\d#]|true$|false$)", re.IGNORECASE)


@dataclass(frozen=True)
class Answers:
    """What the person says where the file does not. None leaves it to the file."""

    players: Sequence[str] | None = None
    running_totals: bool | None = None
    total_row: bool | None = None
    day_first: bool | None = None
    played_on: date | None = None


class Column(NamedTuple):
    place: int
    name: str

    @property
    def letter(self) -> str:
        return _letters(self.place + 1)


class Row(NamedTuple):
    number: int  # as the spreadsheet counts
    cells: list[str]

    def at(self, column: Column) -> str:
        return self.cells[column.place] if column.place < len(self.cells) else ""

    def fault(self, code: str, sentence: str, column: Column | None = None) -> BadSpreadsheet:
        if column:
            name = isolated(quoted(column.name))
            place = _("Row %(row)d, column %(column)s: %(reason)s")
            where = {"column": f"{column.letter} ({name})" if name else column.letter}
        else:
            place, where = _("Row %(row)d: %(reason)s"), {}
        said = place % {"row": self.number, "reason": sentence, **where}
        return BadSpreadsheet(code, said, row=self.number)


@dataclass(frozen=True)
class Table:
    header: Row
    columns: list[Column]
    players: list[Column]
    rows: list[Row]  # under the header, without those that hold no score

    def column(self, label: Label) -> Column | None:
        others = (each for each in self.columns if each not in self.players)
        return next((each for each in others if label_in(each.name) is label), None)

    def labels(self, row: Row) -> list[str]:
        """What the row says in the columns that number or date it."""
        return [row.at(each) for each in self._label_columns if row.at(each)]

    def is_called(self, row: Row, label: Label) -> bool:
        return label in map(label_in, self.labels(row))

    @cached_property
    def _label_columns(self) -> list[Column]:
        first = self.players[0].place
        kinds = (Label.NUMBER, Label.DATE)
        others = (each for each in self.columns if each not in self.players)
        return [each for each in others if each.place < first or label_in(each.name) in kinds]


class Sums:
    """What each player's column comes to so far, for checking a row of totals."""

    def __init__(self, table: Table, last_is_total: bool | None) -> None:
        self._table, self._last_is_total = table, last_is_total
        self._sums, self._rows = Counter[Column](), 0

    def add(self, figures: Mapping[Column, int]) -> None:
        self._sums.update(figures)
        self._rows += 1

    def get(self, column: Column) -> int:
        return self._sums[column]

    def is_total(self, row: Row, figures: Mapping[Column, object]) -> bool:
        table = self._table
        if table.is_called(row, Label.TOTAL):
            return True
        if row is not table.rows[-1]:
            return False
        if self._last_is_total is not None:
            return self._last_is_total
        adds_up = self._rows > 1 and all(figures.get(c, 0) == self.get(c) for c in table.players)
        if not adds_up or table.labels(row):
            return False
        if all(map(table.labels, table.rows[:-1])):
            return True
        sentence = _("Row %(row)d equals the sum of the rows above. Say whether it is their total.")
        raise Question("total_row", sentence % {"row": row.number})


def total_differs(row: Row, column: Column, total: str) -> BadSpreadsheet:
    sentence = _("The total is %(said)s, but the rows above come to %(total)s.")
    return row.fault(
        "total_differs", sentence % {"said": quoted(row.at(column)), "total": total}, column
    )


def do_not_add_up(row: Row, total: str) -> BadSpreadsheet:
    sentence = _("What was won and lost adds up to %(total)s, and not to zero.")
    return row.fault("does_not_add_up", sentence % {"total": total})


def has_table(cells: list[list[str]]) -> bool:
    return _header(cells) is not None


def find_table(cells: list[list[str]], players: Sequence[str] | None = None) -> Table:
    """Raises BadSpreadsheet. `players` names the players' columns, or else they are found."""
    header, columns, below = outline(cells)
    chosen = _found(columns, below) if players is None else _named(columns, players)
    if len(chosen) < 2:
        raise Question("players", _("Say which columns are players. It takes at least two."))
    names: list[str] = []
    for column in chosen:
        try:
            names.append(clean_name(column.name, names))
        except LedgerError as error:
            raise header.fault(error.code.value, refusal_sentence(error), column) from None
    rows = [row for row in below if _holds_scores(row, chosen)]
    if not rows:
        raise _no_table()
    return Table(header, columns, chosen, rows)


def outline(cells: list[list[str]]) -> tuple[Row, list[Column], list[Row]]:
    """The header, every column, and the rows below. A header may be repeated on each page."""
    if not (header := _header(cells)):
        raise _no_table()
    rows = (Row(number, row) for number, row in enumerate(cells, 1) if number > header.number)
    below = [row for row in rows if any(row.cells) and row.cells != header.cells]
    width = max(len(row.cells) for row in [header, *below])
    names = [*header.cells, *[""] * width][:width]
    return header, [Column(at, _GUARD.sub(r"\1", name)) for at, name in enumerate(names)], below


def _header(cells: list[list[str]]) -> Row | None:
    """The row with the most different names, above the first that holds scores."""
    best, most = None, 1
    for number, row in enumerate(cells[:_ROWS_ABOVE_A_TABLE], 1):
        filled = [cell for cell in map(str.strip, row) if cell]
        if best and 2 <= sum(map(_is_score, filled)) <= most + 1:
            return best
        if len(set(filled)) > most and all(amount_in(cell) is None for cell in filled):
            best, most = Row(number, row), len(set(filled))
    return None


def _is_score(cell: str) -> bool:
    return amount_in(cell) is not None or word_in(cell) is not None


def _found(columns: list[Column], rows: list[Row]) -> list[Column]:
    """Those with scores, and any between them, where a slip must be refused and not passed over."""
    filled = {
        column: cells
        for column in columns
        if not label_in(column.name)
        and (cells := [row.at(column) for row in rows if row.at(column)])
    }
    scored = [column for column, cells in filled.items() if _is_a_players(column, cells)]
    return [column for column in filled if scored and scored[0] <= column <= scored[-1]]


def _is_a_players(column: Column, cells: list[str]) -> bool:
    figures = [count for count in map(count_in, cells) if count is not None]
    numbers_rows = figures == list(range(1, len(figures) + 1)) and len(figures) > (column.place > 0)
    if numbers_rows or not (column.name or column.place):
        return False
    if all(is_dash(cell) or is_meant_as_figure(cell) for cell in cells):
        return True
    return any(_is_score(cell) and not is_dash(cell) for cell in cells)


def _named(columns: list[Column], names: Sequence[str]) -> list[Column]:
    for name in names:
        if not any(each.name and is_same_name(each.name, name) for each in columns):
            sentence = _("No column is headed “%(name)s”.") % {"name": quoted(name)}
            raise BadSpreadsheet("unknown_column", sentence, "players")
    return [each for each in columns if any(is_same_name(each.name, name) for name in names)]


def _holds_scores(row: Row, players: list[Column]) -> bool:
    """A remark on a line of its own does not."""
    filled = [cell for cell in row.cells if cell]
    is_remark = len(filled) == 1 and row.cells[0] and not _is_score(filled[0])
    return any(map(row.at, players)) and not is_remark


def _no_table() -> BadSpreadsheet:
    sentence = _("No scores were found. They need a row of names, with figures in the rows below.")
    return BadSpreadsheet("no_table", sentence)


def _letters(number: int) -> str:
    before, last = divmod(number - 1, 26)
    return (_letters(before) if before else "") + chr(ord("A") + last)
