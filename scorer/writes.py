"""Every change to a sheet, for pages and the API alike.

Each returns the sheet as it then is. Each may raise LedgerError, StaleVersion or KeyReused, and
then nothing has changed.
"""

import hashlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from django.utils import timezone

from checker.hands import Wild
from rummy_site.common import records
from rummy_site.common.codec import as_json, encode
from rummy_site.common.rates import Charge
from rummy_site.common.records import Attempt, PendingWrite
from scorer import reads
from scorer.exports import read_export
from scorer.ledger import actions
from scorer.ledger.corrections import Proposal, propose_correction
from scorer.ledger.entries import Correction, Entry, Event, Hand, OnConflict, Opening, Reversal
from scorer.ledger.fold import Line
from scorer.ledger.replay import Ledger, append, replay
from scorer.ledger.scores import Claim
from scorer.ledger.standing import Standing
from scorer.models import EntryRow, LineRow, Sheet
from scorer.reads import DatedEntry

# Far more writes than can land during one request that is still reading the old lines.
_VERSIONS_KEPT = 20


class NeedsDecision(Exception):
    """The correction changes what happened later, so the table must choose."""

    def __init__(self, proposal: Proposal) -> None:
        super().__init__("keep or recompute")
        self.proposal = proposal


def create_sheet(
    opening: Opening, idempotency_key: str | None = None, charge: Charge | None = None
) -> Sheet:
    history = [DatedEntry(opening, timezone.now())]
    return _create(history, replay([opening]), idempotency_key, encode(opening), charge)


def import_sheet(
    data: bytes, idempotency_key: str | None = None, charge: Charge | None = None
) -> Sheet:
    """A new sheet, with an id and a key of its own, from a JSON export. Raises BadFile."""
    history, ledger = read_export(data)
    return _create(history, ledger, idempotency_key, hashlib.sha256(data).hexdigest(), charge)


def write(sheet: Sheet, attempt: Attempt, action: Callable[[Standing], Event | Reversal]) -> Sheet:
    def compute() -> PendingWrite:
        entry = action(sheet.standing)
        actions.check_room(sheet.standing.entry_count, entry)
        if isinstance(entry, Reversal):
            return _rewritten(sheet, entry, replay([*reads.entries_of(sheet), entry]))
        standing, line = append(sheet.standing, entry)
        return _change(sheet, entry, standing, _line_rows(sheet, [line] if line else []))

    return records.update(sheet, attempt, compute)


def correct_hand(
    sheet: Sheet,
    attempt: Attempt,
    number: int,
    claims: Mapping[str, Claim] | None,
    wild: Wild = None,
    on_conflict: OnConflict | None = None,
) -> Sheet:
    """Deletes the hand when `claims` is None. Raises NeedsDecision."""

    def compute() -> PendingWrite:
        # Whatever it comes to say, so that a full sheet is refused before any replay.
        actions.check_room(sheet.standing.entry_count, Correction(number, None))
        proposal = propose_correction(reads.entries_of(sheet), number, claims, wild)
        if proposal.needs_decision and on_conflict is None:
            raise NeedsDecision(proposal)
        choice = proposal.recompute if on_conflict == "recompute" else proposal.keep
        return _rewritten(sheet, choice.entry, choice.ledger)

    return records.update(sheet, attempt, compute)


def replace_key(sheet: Sheet, attempt: Attempt) -> Sheet:
    return records.replace_key(sheet, attempt)


def delete_sheet(sheet: Sheet, version: int) -> None:
    records.delete(sheet, version)


def _create(
    history: Sequence[DatedEntry],
    ledger: Ledger,
    key: str | None,
    content: Any,
    charge: Charge | None,
) -> Sheet:
    sheet = Sheet(standing_json=as_json(ledger.standing), created=history[0].time)
    entries = [
        EntryRow(sheet=sheet, position=position, time=time, entry_json=as_json(entry))
        for position, (entry, time) in enumerate(history)
    ]
    lines = _line_rows(sheet, ledger.lines)

    def save_rows(created: Sheet) -> None:
        EntryRow.objects.bulk_create(entries)
        _save_lines(created, lines)

    return records.create_once(sheet, save_rows, key, content, charge)


def _rewritten(sheet: Sheet, entry: Entry, ledger: Ledger) -> PendingWrite:
    """Touches only the lines that read differently now."""
    stored = dict(reads.line_rows(sheet).values_list("line_json", "pk"))
    rows = _line_rows(sheet, ledger.lines)
    added = [row for row in rows if row.line_json not in stored]
    outdated = [stored[text] for text in stored.keys() - {row.line_json for row in rows}]
    return _change(sheet, entry, ledger.standing, added, outdated)


def _change(
    sheet: Sheet,
    entry: Entry,
    standing: Standing,
    added: Sequence[LineRow],
    outdated: Sequence[int] = (),
) -> PendingWrite:
    row = EntryRow(sheet=sheet, position=sheet.standing.entry_count, entry_json=as_json(entry))

    def save_rows(changed: Sheet) -> None:
        row.time = changed.updated
        row.save()
        if outdated:
            LineRow.objects.filter(pk__in=outdated).update(until=changed.version)
            LineRow.objects.filter(sheet=sheet, until__lt=changed.version - _VERSIONS_KEPT).delete()
        _save_lines(changed, added)

    return PendingWrite({"standing_json": as_json(standing)}, save_rows)


def _line_rows(sheet: Sheet, lines: Iterable[Line]) -> list[LineRow]:
    return [
        LineRow(
            sheet=sheet,
            position=line.position,
            number=line.event.number if isinstance(line.event, Hand) else None,
            line_json=as_json(line),
        )
        for line in lines
    ]


def _save_lines(sheet: Sheet, rows: Sequence[LineRow]) -> None:
    for row in rows:
        row.since = sheet.version
    LineRow.objects.bulk_create(rows)
