"""Reading a JSON export back. Only its entries count; the standings are worked out again."""

from datetime import UTC, datetime
from typing import Any

from django.utils.translation import gettext as _

from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.limits import MOST_ENTRIES
from scorer.ledger.replay import Ledger
from scorer.ledger.restore import decode_entry, restore
from scorer.reads import DatedEntry
from scorer.sentences import refusal_sentence

from .errors import BadFile, FileFault
from .parsing import parse_file
from .writing import FORMAT_VERSION

_YEARS = range(1970, 3000)


def read_export(data: bytes) -> tuple[list[DatedEntry], Ledger]:
    """Raises BadFile."""
    items = _entries_in(parse_file(data))
    history = [_dated_entry(item, number) for number, item in enumerate(items, 1)]
    try:
        return history, restore([dated.entry for dated in history])
    except LedgerError as error:
        raise _refused(error) from error


def _entries_in(document: Any) -> list[Any]:
    if not isinstance(document, dict) or "format_version" not in document:
        raise BadFile(FileFault.NOT_AN_EXPORT)
    version, entries = document["format_version"], document.get("entries")
    if type(version) is not int or version < 1:
        raise BadFile(FileFault.BAD_VALUE, path="format_version")
    if version > FORMAT_VERSION:
        raise BadFile(FileFault.NEWER_VERSION, version=version)
    if not isinstance(entries, list) or not entries:
        raise BadFile(FileFault.BAD_VALUE, path="entries")
    if len(entries) > MOST_ENTRIES:
        raise _refused(LedgerError(Refusal.SHEET_FULL, limit=MOST_ENTRIES, what="changes"))
    return entries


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
    elif path:
        reason = f"{refusal_sentence(error)} " + _("See “%(path)s”.") % {"path": path}
    else:
        reason = refusal_sentence(error)
    if position:
        return BadFile(FileFault.BAD_ENTRY, number=int(position) + 1, reason=reason)
    return BadFile(FileFault.BAD_SHEET, reason=reason)
