"""What a page shows of a spreadsheet before it is imported, and the answers that it takes.

Nothing is stored meanwhile. The cells go back to the page as text, where a slip can be mended.
"""

from collections.abc import Callable
from typing import Self, TypeVar

from django.http import HttpRequest, QueryDict

from rummy_site.common.records.tokens import digest
from rummy_site.common.typed import read_day

from .cells import MOST_BYTES, Rows, as_text, rows_of_file, rows_of_text, too_large
from .errors import BadSpreadsheet
from .finding import find_table, outline
from .table import Answers, Column, Row, Table

T = TypeVar("T")
_ROWS_SHOWN = 8
_YES_OR_NO = {"yes": True, "no": False}


class Preview:
    def __init__(self, sent: QueryDict | None = None) -> None:
        self.sent = sent or QueryDict()
        self.text = self.sent.get("text", "")
        self.fault: BadSpreadsheet | None = None
        self.table: Table | None = None
        self.columns: list[Column] = []
        self.reading = ""  # a digest of what was read
        self._rows: list[Row] = []

    @classmethod
    def of(cls, request: HttpRequest) -> Self:
        preview = cls(request.POST)
        try:
            if file := request.FILES.get("file"):
                preview._take(rows_of_file(file.read(MOST_BYTES + 1), request.POST.get("tab")))
            elif request.method == "POST":
                preview._take(rows_of_text(preview.text))
        except BadSpreadsheet as fault:
            preview.fault = fault
        return preview

    @property
    def answers(self) -> Answers:
        sent = self.sent
        # Ticks are for the header that was shown, and the text may have been edited since.
        has_ticks = sent.get("header") == self.header
        return Answers(
            players=sent.getlist("players") if has_ticks else None,
            running_totals=_YES_OR_NO.get(sent.get("running_totals", "")),
            total_row=_YES_OR_NO.get(sent.get("total_row", "")),
            day_first=_YES_OR_NO.get(sent.get("day_first", "")),
            played_on=read_day(sent.get("played_on", "")),
            settled="owed" not in sent,
        )

    @property
    def limit(self) -> dict[str, object]:
        return {"bytes": MOST_BYTES, "sentence": too_large().sentence}

    @property
    def header(self) -> str:
        return digest(repr(self.columns))

    def read(self, reader: Callable[[Table, Answers], T]) -> T | None:
        try:
            result = reader(self.table, self.answers) if self.table else None
        except BadSpreadsheet as fault:
            self.fault = fault
            return None
        self.reading = digest(repr(result)) if result else ""
        return result

    @property
    def is_confirmed(self) -> bool:
        """Only what was on the screen is imported. After a change, the preview comes again."""
        return "confirm" in self.sent and self.sent.get("reading") == self.reading != ""

    @property
    def named_columns(self) -> list[tuple[Column, bool]]:
        found = self.fault.choices if self.fault else ()
        players = [each.name for each in self.table.players] if self.table else found
        return [(each, each.name in players) for each in self.columns if each.name]

    @property
    def rows(self) -> list[tuple[int, list[str]]]:
        """The first and the last, and the one at fault."""
        ends = [*self._rows[: _ROWS_SHOWN - 2], *self._rows[-2:]]
        shown = {row.number for row in ends} | {self.fault.row if self.fault else 0}
        return [
            (row.number, list(map(row.at, self.columns)))
            for row in self._rows
            if row.number in shown
        ]

    def _take(self, cells: Rows) -> None:
        self.text = as_text(cells)
        _header, self.columns, self._rows = outline(cells)
        self.table = find_table(cells, self.answers.players)
