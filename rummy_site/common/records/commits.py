"""Writes that are computed first, committed in one short transaction, and applied once."""

import copy
import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from django.db import IntegrityError, connection, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from rummy_site.common.rates import Charge

from .models import KeyReused, Ownership, Receipt, Record, RecordGone, StaleVersion
from .tokens import digest, new_secret

R = TypeVar("R", bound=Record)
# Whoever repeats a creation is given the record's key, so this one must be as hard to guess.
SHORTEST_CREATION_KEY = 32
# On PostgreSQL, every server listens here for the ids of records that have changed.
CHANNEL = "rummy_records"


@dataclass(frozen=True)
class Attempt:
    """The `version` that the writer saw, and the `content` of what it asked, as JSON values."""

    version: int
    idempotency_key: str | None = None
    content: Any = None


@dataclass(frozen=True)
class PendingWrite:
    """New values for a record's own fields, and what else to save in the same transaction."""

    fields: dict[str, Any]
    save_rows: Callable[[Any], object] = lambda _changed: None  # takes the changed record


def already_applied(record: Record, attempt: Attempt) -> bool:
    """Raises KeyReused if the attempt's key went with other content."""
    key = attempt.idempotency_key
    return bool(key and _receipted_id(record.id, key, attempt.content))


def update(record: R, attempt: Attempt, compute: Callable[[], PendingWrite]) -> R:
    """The record after the change; or, for a repeat, as it is now. The one given is left alone."""
    if already_applied(record, attempt):
        return record.find(record.id)
    if attempt.version != record.version:
        raise StaleVersion
    if changed := _commit(record, attempt, compute()):
        return changed
    # Another write got in while this one was computed. It may have been this one's twin.
    applied = already_applied(record, attempt)
    latest = record.find(record.id)
    if not applied:
        raise StaleVersion
    return latest


def update_latest(
    record: R, compute: Callable[[R], PendingWrite | None], attempt: Attempt | None = None
) -> R:
    """Like `update`, but computed again from the new record whenever another write gets in first.

    `compute` gives None when there is nothing to change.
    """
    attempt = attempt or Attempt(record.version)
    while not already_applied(record, attempt):
        if not (change := compute(record)):
            return record
        if changed := _commit(record, attempt, change):
            return changed
        record = record.find(record.id)
    return record.find(record.id)


@contextmanager
def locked(model: type[R], record_id: str) -> Iterator[R]:
    """The record as it is now, for a short change that names no version. Other writers wait."""
    with transaction.atomic():  # On SQLite this takes the write lock.
        rows = model._default_manager.select_for_update(no_key=True)
        if not (record := rows.filter(pk=record_id).first()):
            raise RecordGone
        yield record


def touch(model: type[Record], record_id: str, **fields: Any) -> None:
    """Saves and announces a change that leaves `version` alone."""
    model._default_manager.filter(pk=record_id).update(touches=F("touches") + 1, **fields)
    _notify(record_id)


def create_once(
    record: R,
    save_rows: Callable[[R], object],
    idempotency_key: str | None,
    content: Any,
    charge: Charge | None = None,
) -> R:
    """Saves the new record, unless an earlier request with this key has made one already.

    `charge` runs in the same transaction, so a repeat is free and a refusal takes the record back.
    """
    scope = record._meta.label_lower
    key = idempotency_key if len(idempotency_key or "") >= SHORTEST_CREATION_KEY else None
    try:
        with transaction.atomic():
            if key:
                _save_receipt(scope, key, content, record)
            record.save(force_insert=True)
            if charge:
                charge()
            save_rows(record)
    except IntegrityError:
        if key and (first := _receipted_id(scope, key, content)):
            return record.find(first)
        raise
    return record


def replace_key(record: R, attempt: Attempt) -> R:
    """Every link and browser that held the old key can now only read."""
    change = PendingWrite(
        {"key": new_secret()}, lambda _: _spend_creations(type(record), [record.id])
    )
    return update(record, attempt, lambda: change)


def replace_keys(chosen: QuerySet[R]) -> None:
    """The same for many, inside a transaction. It makes no other writer stale."""
    ids = list(chosen.select_for_update(no_key=True).order_by("pk").values_list("pk", flat=True))
    model = chosen.model
    model._default_manager.bulk_update(
        [model(id=each, key=new_secret()) for each in ids], ["key"], 200
    )
    chosen.update(touches=F("touches") + 1)
    _spend_creations(model, chosen.values("pk"))


def _spend_creations(model: type[Record], ids: Iterable[Any]) -> None:
    """Else repeating a creation would hand out the new key."""
    receipts = Receipt.objects.filter(record_id__in=ids, scope=model._meta.label_lower)
    receipts.update(content_digest="")


def delete(record: Record, version: int) -> None:
    with transaction.atomic():
        # The update takes the row's lock, so no write can add to what is being deleted.
        if version != record.version or not _unchanged(record).update(version=version + 1):
            record.find(record.id)
            raise StaleVersion
        Ownership.objects.filter(record_id=record.id).delete()
        Receipt.objects.filter(record_id=record.id).delete()
        type(record)._default_manager.filter(pk=record.id).delete()
        _notify(record.id)


def _commit(record: R, attempt: Attempt, change: PendingWrite) -> R | None:
    fields = {**change.fields, "version": record.version + 1, "updated": timezone.now()}
    changed = copy.copy(record)
    vars(changed).update(fields)
    with transaction.atomic():
        if not _unchanged(record).update(**fields):
            return None
        change.save_rows(changed)
        if attempt.idempotency_key:
            _save_receipt(record.id, attempt.idempotency_key, attempt.content, record)
        _notify(record.id)
    return changed


def _notify(record_id: str) -> None:
    """It is delivered only if the transaction commits. SQLite's servers watch its file instead."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, record_id])


def _unchanged(record: R) -> QuerySet[R]:
    return type(record)._default_manager.filter(pk=record.id, version=record.version)


def _save_receipt(scope: str, key: str, content: Any, record: Record) -> None:
    Receipt.objects.create(
        scope=scope,
        key_digest=digest(key),
        content_digest=_content_digest(content),
        record_id=record.id,
    )


def _receipted_id(scope: str, key: str, content: Any) -> str | None:
    for receipt in Receipt.objects.filter(scope=scope, key_digest=digest(key)):
        if receipt.content_digest != _content_digest(content):
            raise KeyReused
        return receipt.record_id
    return None


def _content_digest(content: Any) -> str:
    return digest(json.dumps(content, sort_keys=True, default=str))
