"""Rows of totals: telling them from the others, and checking them."""

from collections import Counter
from collections.abc import Callable, Mapping

from django.utils.translation import gettext as _

from rummy_site.common.words import quoted

from .errors import BadSpreadsheet, Question
from .table import Column, Row, Table
from .values import Label

Figures = Mapping[Column, object]


class Sums:
    """What each column comes to: so far, and since the last total."""

    def __init__(self, table: Table, total_row: bool | None) -> None:
        self._table, self._answer = table, total_row
        self.all, self._lately = Counter[Column](), Counter[Column]()
        self._rows = self._rows_lately = 0

    def add(self, figures: Mapping[Column, int]) -> None:
        self.all.update(figures)
        self._lately.update(figures)
        self._rows, self._rows_lately = self._rows + 1, self._rows_lately + 1

    def is_total(self, row: Row, figures: Figures) -> bool:
        """Raises BadSpreadsheet for a row that may be neither a total nor a score."""
        table, labels = self._table, "".join(self._table.labels(row))
        if table.is_called(row, Label.TOTAL):
            return True
        is_numbered_or_dated = any(map(str.isdigit, labels)) and not table.lacks_number(row)
        if is_numbered_or_dated or self._answer is False:
            return False
        if self._answer and row is table.rows[-1]:
            return True
        if self._adds_up(figures):
            if self._answer or table.lacks_number(row):
                return True
            sentence = _(
                "Row %(row)d equals the sum of the rows above. Say whether it is their total."
            )
            raise Question("total_row", sentence % {"row": row.number})
        follows_total = self._rows and not self._rows_lately and labels
        if table.lacks_number(row) or follows_total:
            sentence = _(
                "This row isn’t numbered like the others, and isn’t their total. "
                "Give it a number, or remove it."
            )
            raise row.fault("unnumbered_row", sentence)
        return False

    def check(
        self, row: Row, totals: Figures, say: Callable[[int], str], other: Figures | None = None
    ) -> None:
        """Against all the rows above, those since the last total, or the `other` right answer."""
        if not any(
            all(sums[c] == totals[c] for c in totals)
            for sums in (self.all, self._lately, other or self.all)
        ):
            column = next(each for each in totals if totals[each] != self.all[each])
            sentence = _("The total is %(said)s, but the rows above come to %(total)s.")
            figures = {"said": quoted(row.at(column)), "total": say(self.all[column])}
            raise row.fault("total_differs", sentence % figures, column)
        self._lately, self._rows_lately = Counter(), 0

    def _adds_up(self, figures: Figures) -> bool:
        return any(
            rows > 1 and all(figures.get(each, 0) == sums[each] for each in self._table.players)
            for rows, sums in ((self._rows, self.all), (self._rows_lately, self._lately))
        )


def do_not_add_up(row: Row, total: str) -> BadSpreadsheet:
    sentence = _("What was won and lost adds up to %(total)s, and not to zero.")
    return row.fault("does_not_add_up", sentence % {"total": total})
