"""From a file or pasted text to rows of cells, within limits."""

import csv
import io
import json
import re
import subprocess
import sys
from collections import Counter
from itertools import islice
from math import inf
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from charset_normalizer import from_bytes
from django.utils.translation import gettext as _

from rummy_site.common.words import listed, quoted
from scorer.exports import BadFile, FileFault
from scorer.exports.text import PICTURE

from .errors import BadSpreadsheet, Question
from .finding import has_table

Rows = list[list[str]]

_MEGABYTE = 1024 * 1024
MOST_BYTES = 2 * _MEGABYTE
MOST_UNPACKED_BYTES = 20 * _MEGABYTE
MOST_ROWS = 5_000
MOST_CELLS = 50_000
MOST_COLUMNS = 310  # a club's members, and some labels
_SECONDS_FOR_A_WORKBOOK = 10

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# What spreadsheets save as, in India and in the West. A wider choice misreads short files.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_SEPARATORS = "\t;,| "
_ROWS_SAMPLED = 50
_UNSEEN = re.compile("[\x00-\x1f\x7f\ufeff\u200b\u200e\u200f]")


def rows_of_file(data: bytes, tab: str | None = None) -> Rows:
    """Raises BadSpreadsheet."""
    _check_size(len(data))
    if data.startswith((_ZIP, _OLD_EXCEL)):
        return _tidy(_chosen_tab(_tabs(data), tab))
    if PICTURE.match(data):
        raise _bad_file(FileFault.PICTURE)
    if not (readings := from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf)):
        raise _bad_file(FileFault.NOT_TEXT)
    # The library's own ranking is for prose, and takes a ₹ among figures for three letters.
    return rows_of_text(str(max(readings, key=lambda each: each.multi_byte_usage)))


def rows_of_text(text: str) -> Rows:
    _check_size(len(text.encode(errors="replace")))
    if not text.strip():
        raise _bad_file(FileFault.EMPTY)
    try:
        separator = max(_SEPARATORS, key=lambda each: _fit(_split(text, each, _ROWS_SAMPLED), each))
        return _tidy(_split(text, separator, MOST_ROWS + 1))
    except csv.Error:
        raise _bad_file(FileFault.NOT_TEXT) from None


def as_text(rows: Rows) -> str:
    """What `rows_of_text` reads back, with every row in its place."""
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue()


def _split(text: str, separator: str, most: int) -> Rows:
    lines = io.StringIO(text, newline="")
    return list(islice(csv.reader(lines, delimiter=separator, skipinitialspace=True), most))


def _fit(rows: Rows, separator: str) -> tuple[bool, bool, int]:
    """The right separator shows a table, and gives the most rows of one width."""
    widths = Counter(len(row) for row in rows if len(row) > 1)
    found = has_table([row[:MOST_COLUMNS] for row in rows])
    return found, separator != " ", max(widths.values(), default=0)


def _tidy(rows: Rows) -> Rows:
    if len(rows) > MOST_ROWS:
        sentence = _("This spreadsheet has more than %(limit)d rows. Import it in parts.")
        raise BadSpreadsheet("too_many_rows", sentence % {"limit": MOST_ROWS})
    if sum(len(row) - row.count("") for row in rows) > MOST_CELLS:
        sentence = _("This spreadsheet has more than %(limit)d filled cells. Import it in parts.")
        raise BadSpreadsheet("too_many_cells", sentence % {"limit": MOST_CELLS})
    if any(any(row[MOST_COLUMNS:]) for row in rows):
        sentence = _("This spreadsheet has more than %(limit)d columns.")
        raise BadSpreadsheet("too_many_columns", sentence % {"limit": MOST_COLUMNS})
    return [
        [c and " ".join(_UNSEEN.sub(" ", c).split()) for c in row[:MOST_COLUMNS]] for row in rows
    ]


def _tabs(data: bytes) -> dict[str, Rows]:
    limits = map(str, (MOST_ROWS, MOST_BYTES))
    command = [sys.executable, "-P", str(Path(__file__).with_name("workbook.py")), *limits]
    try:
        if data.startswith(_ZIP):
            _check_unpacked_size(ZipFile(io.BytesIO(data)))
        done = subprocess.run(  # noqa: S603
            command, input=data, capture_output=True, check=True, timeout=_SECONDS_FOR_A_WORKBOOK
        )
    except (BadZipFile, NotImplementedError, UnicodeError, subprocess.SubprocessError):
        sentence = _(
            "This workbook can’t be read. It may be damaged, locked with a password, or too large. "
            "Copy its scores and paste them, or save them as CSV."
        )
        raise BadSpreadsheet("unreadable_workbook", sentence) from None
    tabs: dict[str, Rows] = json.loads(done.stdout)
    return tabs


def _check_unpacked_size(archive: ZipFile) -> None:
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
        sentence = _("This workbook unpacks to more than %(limit)d MB. Save its scores as CSV.")
        limit = MOST_UNPACKED_BYTES // _MEGABYTE
        raise BadSpreadsheet("too_large_unpacked", sentence % {"limit": limit})


def _chosen_tab(tabs: dict[str, Rows], name: str | None) -> Rows:
    if name in tabs:
        return tabs[name]
    with_scores = [each for each, rows in tabs.items() if has_table(rows)]
    if len(with_scores) > 1 or (name and with_scores):
        sentence = _("This workbook has scores in the tabs %(names)s. Say which tab to import.")
        raise Question("tab", sentence % {"names": listed(map(quoted, with_scores))}, with_scores)
    return tabs[with_scores[0]] if with_scores else []


def too_large() -> BadSpreadsheet:
    return _bad_file(FileFault.TOO_LARGE, limit=MOST_BYTES // _MEGABYTE)


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise too_large()


def _bad_file(fault: FileFault, **details: object) -> BadSpreadsheet:
    return BadSpreadsheet(fault.value, BadFile(fault, **details).sentence)
