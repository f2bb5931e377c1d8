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

from rummy_site.common.rates import Charge
from rummy_site.common.records import KeyReused, can_write, remember
from rummy_site.common.records.models import Ownership, Receipt
from rummy_site.common.records.tokens import digest, new_secret
from scorer import writes
from scorer.models import Handover, Sheet

Stage = Handover.Stage


def leave(sheet: Sheet) -> Handover:
    handover, _ = Handover.objects.get_or_create(pk=sheet.id, defaults={"key": new_secret()})
    _advance(sheet, Stage.STAYED, Stage.LEAVING)
    return handover


def stay(sheet: Sheet) -> bool:
    """False when it is too late."""
    _advance(sheet, Stage.LEAVING, Stage.STAYED)
    return not Handover.objects.filter(pk=sheet.id, stage=Stage.HANDED_OVER).exists()


def hand_over(sheet: Sheet, version: int) -> bool:
    """False if another tab has kept the sheet, or written on it, since that version was sent."""
    if version != sheet.version:
        return False
    _advance(sheet, Stage.LEAVING, Stage.HANDED_OVER)
    return Handover.objects.filter(pk=sheet.id, stage=Stage.HANDED_OVER).exists()


@transaction.atomic
def arrive(sheet: Sheet, server_id: str) -> bool:
    if arrived := _advance(sheet, Stage.HANDED_OVER, Stage.ONLINE, server_id=server_id):
        writes.delete_sheet(sheet, sheet.version)
    return arrived


def receive(data: bytes, key: str, charge: Charge) -> Sheet:
    """Takes the place of an earlier try that nobody claimed. Raises BadFile and KeyReused."""
    try:
        return writes.import_sheet(data, key, charge)
    except KeyReused:
        with transaction.atomic():
            if earlier := _received_with(key):
                if Ownership.objects.filter(record_id=earlier.id).exists():
                    raise
                writes.delete_sheet(earlier, earlier.version)
    return writes.import_sheet(data, key, charge)


@transaction.atomic
def claim(request: HttpRequest, data: bytes, key: str, charge: Charge) -> Sheet:
    """Makes this browser the scorer. Raises BadFile and KeyReused."""
    sheet = _received_with(key)
    if not (sheet and can_write(request, sheet)):
        sheet = receive(data, key, charge)
        remember(request, sheet, scorer=True)
    return sheet


def _received_with(key: str) -> Sheet | None:
    """Locks it, so that a late upload can't replace a sheet just as it is claimed."""
    receipts = Receipt.objects.filter(scope=Sheet._meta.label_lower, key_digest=digest(key))
    return Sheet.objects.select_for_update().filter(pk__in=receipts.values("record_id")).first()


def _advance(sheet: Sheet, before: Handover.Stage, after: Handover.Stage, **fields: str) -> bool:
    return bool(Handover.objects.filter(pk=sheet.id, stage=before).update(stage=after, **fields))
