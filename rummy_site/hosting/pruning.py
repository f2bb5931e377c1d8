"""Removing the games and sheets that nobody has written to for a long time."""

import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from typing import TypeVar

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Game, Status
from rummy_site.common import records
from rummy_site.common.records import Record, RecordGone, StaleVersion
from scorer.models import Sheet

R = TypeVar("R", bound=Record)
_RECORDS_AT_ONCE = 500


def abandoned_games(days: int) -> QuerySet[Game]:
    return _idle(Game, days).exclude(status=Status.FINISHED)


def finished_games(days: int) -> QuerySet[Game]:
    return _idle(Game, days).filter(status=Status.FINISHED)


def idle_sheets(days: int) -> QuerySet[Sheet]:
    """A club's sheets stay, since its balances rest on them."""
    return _idle(Sheet, days).filter(club=None)


def remove(chosen: QuerySet[R]) -> int:
    """How many went. Each goes whole, and one that is written to meanwhile stays."""
    removed = 0
    for record in _one_by_one(chosen):
        started = time.monotonic()
        with suppress(StaleVersion, RecordGone):
            records.delete(record, record.version)
            removed += 1
        # SQLite's writers don't queue, so they get in only while the lock is left free.
        time.sleep(time.monotonic() - started)
    return removed


def _idle(model: type[R], days: int) -> QuerySet[R]:
    return model._default_manager.filter(updated__lt=timezone.now() - timedelta(days=days))


def _one_by_one(chosen: QuerySet[R]) -> Iterator[R]:
    """In batches, so that no read is open during a delete."""
    in_order, last = chosen.only("version").order_by("pk"), ""
    while batch := list(in_order.filter(pk__gt=last)[:_RECORDS_AT_ONCE]):
        yield from batch
        last = batch[-1].pk
