"""Putting a device's sheet online, so that one copy takes hands at any moment.

1. The device stops taking hands and gives out the sheet's file: `leave`.
2. The server stores the file where no browser can find it: `receive`.
3. The device gives the sheet up: `hand_over`. Until then it is always safe to `stay`.
4. The server gives the sheet to the browser: `claim`.
5. The device drops its copy and keeps the new address: `arrive`.

Any step may be repeated, so a lost reply or a double tap makes one sheet.
"""

from django.db import transaction
from django.http import HttpRequest

from scorer import writes
from scorer.models import Departure, Ownership, Receipt, Sheet
from scorer.records import KeyReused, holds_key, remember
from scorer.records.tokens import digest, new_secret

Stage = Departure.Stage


def leave(sheet: Sheet) -> Departure:
    departure, _ = Departure.objects.get_or_create(pk=sheet.id, defaults={"key": new_secret()})
    _advance(sheet, Stage.STAYED, Stage.LEAVING)
    return departure


def stay(sheet: Sheet) -> bool:
    """False when it is too late."""
    _advance(sheet, Stage.LEAVING, Stage.STAYED)
    return not Departure.objects.filter(pk=sheet.id, stage=Stage.HANDED_OVER).exists()


def hand_over(sheet: Sheet, version: int) -> bool:
    """False if another tab has kept the sheet, or written on it, since that version was sent."""
    if version != sheet.version:
        return False
    _advance(sheet, Stage.LEAVING, Stage.HANDED_OVER)
    return Departure.objects.filter(pk=sheet.id, stage=Stage.HANDED_OVER).exists()


@transaction.atomic
def arrive(sheet: Sheet, server_id: str) -> bool:
    if arrived := _advance(sheet, Stage.HANDED_OVER, Stage.ONLINE, server_id=server_id):
        writes.delete_sheet(sheet, sheet.version)
    return arrived


def receive(data: bytes, key: str) -> Sheet:
    """Takes the place of an earlier try that nobody claimed. Raises BadFile and KeyReused."""
    try:
        return writes.import_sheet(data, key)
    except KeyReused:
        with transaction.atomic():
            if earlier := _received_with(key):
                if Ownership.objects.filter(record_id=earlier.id).exists():
                    raise
                writes.delete_sheet(earlier, earlier.version)
    return writes.import_sheet(data, key)


@transaction.atomic
def claim(request: HttpRequest, data: bytes, key: str) -> Sheet:
    """Makes this browser the scorer. Raises BadFile and KeyReused."""
    sheet = _received_with(key)
    if not (sheet and holds_key(request, sheet)):
        sheet = receive(data, key)
        remember(request, sheet, scorer=True)
    return sheet


def _received_with(key: str) -> Sheet | None:
    """Locks it, so that a late upload can't replace a sheet just as it is claimed."""
    receipts = Receipt.objects.filter(scope=Sheet._meta.label_lower, key_digest=digest(key))
    return Sheet.objects.select_for_update().filter(pk__in=receipts.values("record_id")).first()


def _advance(sheet: Sheet, before: Departure.Stage, after: Departure.Stage, **fields: str) -> bool:
    return bool(Departure.objects.filter(pk=sheet.id, stage=before).update(stage=after, **fields))
