"""Finds the table among a spreadsheet's rows: first its header, and then its players' columns."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from rummy_site.common.words import quoted
from scorer.ledger.errors import LedgerError
from scorer.ledger.names import clean_name, is_same_name
from scorer.sentences import refusal_sentence

from . import own_csv
from .errors import BadSpreadsheet, Question
from .table import Column, Row, Table
from .values import Label, Word, amount_in, count_in, is_dash, is_meant_as_figure, label_in, word_in

_ROWS_ABOVE_A_TABLE = 50
_SUMMARIES = {Label.TOTAL, Label.PAYMENT}
# Our own CSV puts an apostrophe where a name would pass for a number or a formula.
_GUARD = re.compile(r"(^|;)'(?=[^\w;']*[-=+@－＝＋＠])|^'(?=.*[\d#]|true$|false$)", re.IGNORECASE)


def has_table(cells: list[list[str]]) -> bool:
    return _header(cells) is not None


def find_table(cells: list[list[str]], players: Sequence[str] | None = None) -> Table:
    """Raises BadSpreadsheet. `players` names the players' columns, or else they are found."""
    header, columns, below = outline(cells)
    if players is not None:
        chosen = _named(columns, players)
    else:
        chosen = own_csv.players_in(columns, below) or _found(columns, below)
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
    again = [Row(n, row) for n, row in enumerate(cells, 1) if row == header.cells]
    return Table(header, columns, chosen, rows, again[1:])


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
    found = [column for column in filled if scored and scored[0] <= column <= scored[-1]]
    plain = [
        row for row in rows if not _SUMMARIES.intersection(map(label_in, filter(None, row.cells)))
    ]
    for column in columns:
        if _may_be_a_name(column, plain):
            raise is_a_player(column, found)
    return found


def _may_be_a_name(column: Column, rows: list[Row]) -> bool:
    """Someone may be called Kitty or Joker. A label's column holds no loss, and no win."""
    if (label := label_in(column.name)) not in (Label.NUMBER, Label.REMARK, Label.KITTY):
        return False
    cells = [row.at(column) for row in rows]
    wins = (amount_in(c) == 0 or (word_in(c) is Word.WON and not is_dash(c)) for c in cells)
    is_all_scores = all(_is_score(cell) for cell in cells if cell)
    has_loss = any((amount_in(cell) or 0) < 0 for cell in cells)
    return is_all_scores and (has_loss or (label is not Label.KITTY and any(wins)))


def is_a_player(column: Column, others: list[Column]) -> Question:
    sentence = _("“%(name)s” may or may not be a player. Say which columns are players.")
    names = [each.name for each in others]
    return Question("players", sentence % {"name": quoted(column.name)}, names)


def _is_a_players(column: Column, cells: list[str]) -> bool:
    figures = [count for count in map(count_in, cells) if count is not None]
    start = figures[0] if len(figures) > 2 and not column.place else 1
    in_a_run = figures == list(range(start, start + len(figures)))
    numbers_rows = in_a_run and len(figures) > (column.place > 0)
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
