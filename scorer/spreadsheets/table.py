"""A spreadsheet's table: its header, its players' columns, and the rows that hold scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from rummy_site.common.words import isolated, quoted

from .errors import BadSpreadsheet
from .values import Label, is_row_number, label_in

_MOST_WORDS = 3


@dataclass(frozen=True)
class Answers:
    """What the person says where the file does not. None leaves it to the file."""

    players: Sequence[str] | None = None
    running_totals: bool | None = None
    total_row: bool | None = None
    day_first: bool | None = None
    played_on: date | None = None
    settled: bool | None = None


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
    repeated_headers: list[Row]

    def column(self, label: Label) -> Column | None:
        others = (each for each in self.columns if each not in self.players)
        return next((each for each in others if label_in(each.name) is label), None)

    def labels(self, row: Row) -> list[str]:
        """What the row says in the columns that number or date it."""
        return [row.at(each) for each in self._label_columns if row.at(each)]

    def is_called(self, row: Row, label: Label) -> bool:
        """Also by one word of several, as in "Total points"."""
        words = (word for text in self.labels(row) for word in [text, *text.split()[:_MOST_WORDS]])
        return label in map(label_in, words)

    def lacks_number(self, row: Row) -> bool:
        """Where most rows have one."""
        return any(not is_row_number(row.at(each)) for each in self._numbering)

    @cached_property
    def _numbering(self) -> list[Column]:
        return [
            column
            for column in self._label_columns
            if 2 * sum(is_row_number(row.at(column)) for row in self.rows) > len(self.rows)
        ]

    @cached_property
    def _label_columns(self) -> list[Column]:
        first = self.players[0].place
        kinds = (Label.NUMBER, Label.DATE)
        others = (each for each in self.columns if each not in self.players)
        return [each for each in others if each.place < first or label_in(each.name) in kinds]


def _letters(number: int) -> str:
    before, last = divmod(number - 1, 26)
    return (_letters(before) if before else "") + chr(ord("A") + last)
