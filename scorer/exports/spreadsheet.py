"""The CSV export: a row a hand and a column a player, adding up to the last row."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from decimal import Decimal

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from scorer.ledger.entries import Arrival, Hand, Rejoin
from scorer.ledger.fold import Line
from scorer.ledger.standing import Standing
from scorer.models import Sheet
from scorer.reads import lines_of_figures

Cell = str | int | Decimal | date

# Where the list separator is a semicolon, Excel starts a new cell at each one, quoted or not.
_FORMULA_START = re.compile(r"""(^|;)(?=[^\w;']*[-=+@－＝＋＠])""")
# Figures with the signs and words that a spreadsheet reads as part of a number, date or time.
_WORDS_IN_VALUES = (
    r"jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    r"|oct(ober)?|nov(ember)?|dec(ember)?|[ap]m?|rs|e|t"
)
_NOT_TEXT = re.compile(
    rf"(?=.*\d)([\d\s.,:/%()$₹£€¥+-]|(?<![a-z])({_WORDS_IN_VALUES})(?![a-z]))+"
    r"|true|false|#[\w/]+[!?]|#n/a",
    re.IGNORECASE,
)


def export_csv(sheet: Sheet) -> bytes:
    """In the active language."""
    standing = sheet.standing
    players, labels = standing.players, row_labels()
    rows: list[list[Cell]] = [[labels["header"], *(each.name for each in players)]]
    rows += [
        [label, *(changes.get(each.id, "") for each in players)]
        for line in lines_of_figures(sheet)
        if line.changes and (isinstance(line.event, Hand) or not line.void)
        for label, changes in _parts(line, standing, labels)
    ]
    rows.append([labels["total"], *(each.total for each in players)])
    return csv_file(rows)


def row_labels() -> dict[str, str]:
    """An import knows our rows by these, so a translation of one must never change."""
    return {
        "header": pgettext("CSV", "Hand"),
        "chips": pgettext("CSV", "Opening chips"),
        "value": _("Value cards in hand %(number)s"),
        "rejoin": _("Rejoin: %(name)s"),
        "latecomer": _("Latecomer: %(name)s"),
        "total": pgettext("CSV", "Total"),
    }


def csv_file(rows: Iterable[Iterable[Cell]]) -> bytes:
    """With the byte-order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_as_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _parts(
    line: Line, standing: Standing, labels: dict[str, str]
) -> Iterator[tuple[str | int, Mapping[str, int]]]:
    """A line's row, and under a hand another for its value cards."""
    label, by_value = _label(line, standing, labels), line.value_changes(standing.terms.format)
    yield label, {each: change - by_value.get(each, 0) for each, change in line.changes.items()}
    if by_value:
        yield labels["value"] % {"number": label}, by_value


def _label(line: Line, standing: Standing, labels: dict[str, str]) -> str | int:
    match line.event:
        case Hand(number=number):
            return number
        case Rejoin(player=player):
            return labels["rejoin"] % {"name": standing.player(player).name}
        case Arrival(player=player):
            return labels["latecomer"] % {"name": standing.player(player).name}
    return labels["chips"]


def _as_cell(value: Cell) -> Cell:
    """An apostrophe keeps text as text. Numbers, negative ones too, stay as they are."""
    if not isinstance(value, str):
        return value
    return f"'{value}" if _NOT_TEXT.fullmatch(value) else _FORMULA_START.sub(r"\1'", value)
