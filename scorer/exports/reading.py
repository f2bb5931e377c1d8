"""Reading a JSON export back. Only its entries count; the standings are worked out again."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from django.utils.translation import gettext as _

from scorer.ledger import limits
from scorer.ledger.entries import Entry
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.replay import Ledger
from scorer.ledger.restore import decode_entry, restore
from scorer.reads import DatedEntry
from scorer.sentences import refusal_sentence

from .errors import BadFile, FileFault
from .parsing import parse_fields
from .text import json_text
from .writing import FORMAT_VERSION

_YEARS = range(1970, 3000)


def read_export(data: bytes) -> tuple[list[DatedEntry], Ledger]:
    """Raises BadFile. Each entry is judged before the next is read."""
    history: list[DatedEntry] = []

    def entries() -> Iterator[Entry]:
        for number, item in enumerate(_entries_in(json_text(data)), 1):
            history.append(_dated_entry(item, number))
            yield history[-1].entry

    try:
        return history, restore(entries())
    except LedgerError as error:
        raise _refused(error) from error


def _entries_in(text: str) -> Iterator[Any]:
    has_version = has_entries = False
    for name, value in parse_fields(text):
        if name == "format_version":
            _check_version(value)
            has_version = True
        elif isinstance(value, Iterator):
            for item in value:
                has_entries = True
                yield item
    if not has_version:
        raise BadFile(FileFault.NOT_AN_EXPORT)
    if not has_entries:
        raise BadFile(FileFault.BAD_VALUE, path="entries")


def _check_version(version: Any) -> None:
    if type(version) is not int or version < 1:
        raise BadFile(FileFault.BAD_VALUE, path="format_version")
    if version > FORMAT_VERSION:
        raise BadFile(FileFault.NEWER_VERSION, version=version)


def _dated_entry(item: Any, number: int) -> DatedEntry:
    fields = dict(item) if isinstance(item, dict) else {}
    time = fields.pop("time", None)
    try:
        return DatedEntry(decode_entry(fields), _time(time))
    except LedgerError as error:
        reason = _("“%(path)s” is missing or wrong.") % {"path": error.field}
        raise BadFile(FileFault.BAD_ENTRY, number=number, reason=reason) from error


def _time(text: Any) -> datetime:
    try:
        time = datetime.fromisoformat(text)
    except (TypeError, ValueError):
        raise LedgerError(Refusal.MALFORMED, "time") from None
    if time.tzinfo is None or time.year not in _YEARS:
        raise LedgerError(Refusal.MALFORMED, "time")
    return time.astimezone(UTC)


def _refused(error: LedgerError) -> BadFile:
    position, _dot, path = (error.field or "").partition(".")[2].partition(".")
    if error.code is Refusal.MALFORMED:
        reason = _("“%(path)s” doesn’t fit its place on the sheet.") % {"path": path or "kind"}
    elif error.code is Refusal.SHEET_FULL:
        # The sheet's own sentence tells a scorer what to do next, and this file makes no sheet.
        sentence = _("A sheet holds at most %(hands)d hands and %(changes)d changes.")
        reason = sentence % {"hands": limits.MOST_HANDS, "changes": limits.MOST_ENTRIES}
    elif path:
        reason = f"{refusal_sentence(error)} " + _("See “%(path)s”.") % {"path": path}
    else:
        reason = refusal_sentence(error)
    if position:
        return BadFile(FileFault.BAD_ENTRY, number=int(position) + 1, reason=reason)
    return BadFile(FileFault.BAD_SHEET, reason=reason)
