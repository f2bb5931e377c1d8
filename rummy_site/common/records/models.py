"""A record, who has opened it, and the writes that it has had.

Owners and receipts name a record by its id alone, which is unique across all kinds. Their
tables belong to the `scorer` app, whose migrations make them.
"""

import hmac
from typing import Self

from django.apps import apps
from django.db import models
from django.http import Http404
from django.utils import timezone

from rummy_site.common.records.stamps import Stamp
from rummy_site.common.records.tokens import could_be_token, digest, new_id, new_secret

VERSIONS_IN_AN_ERA = 100_000


class StaleVersion(Exception):
    """Someone else wrote first."""


class KeyReused(Exception):
    """The idempotency key has already been used for something else."""


class RecordGone(Http404):
    """The record was deleted while this request was at work on it."""


class Record(models.Model):
    """Knowing the `id` finds it, the `key` writes to it, and every write raises its `version`."""

    id = models.CharField(primary_key=True, max_length=64, default=new_id, editable=False)
    # Not hashed, because the scorer's page shows its link again.
    key = models.CharField(max_length=64, default=new_secret, editable=False)
    version = models.PositiveIntegerField(default=1)
    # Changes that make no writer stale, such as a count that a player has sent in.
    touches = models.PositiveIntegerField(default=0, db_default=0)
    created = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.id

    @classmethod
    def find(cls, record_id: str) -> Self:
        """Takes any text. Raises RecordGone, which is a 404."""
        if could_be_token(record_id):
            for record in cls._default_manager.filter(pk=record_id):
                return record
        raise RecordGone

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.version, self.touches)

    @property
    def writers(self) -> list["Record"]:
        """The records whose keys may write to this one."""
        return [self]

    @property
    def era(self) -> int:
        """Rises when a restore takes the record back in time, so caches of its past name it."""
        return self.version // VERSIONS_IN_AN_ERA

    def accepts_key(self, key: str) -> bool:
        return hmac.compare_digest(digest(key), digest(self.key))


def record_models() -> list[type[Record]]:
    return [model for model in apps.get_models() if issubclass(model, Record)]


class Ownership(models.Model):
    """A browser has opened a record, and may have shown its key."""

    browser = models.CharField(max_length=64)  # the digest of its cookie
    record_id = models.CharField(max_length=64, db_index=True)
    key = models.CharField(max_length=64, default="")  # worth nothing once it is replaced

    class Meta:
        app_label = "scorer"
        constraints = [
            models.UniqueConstraint(fields=["browser", "record_id"], name="one_ownership")
        ]

    def __str__(self) -> str:
        return f"Owner of {self.record_id}"


class Receipt(models.Model):
    """A write with this idempotency key has been applied."""

    scope = models.CharField(max_length=64)  # the record's id; for its creation, the model's label
    key_digest = models.CharField(max_length=64)
    content_digest = models.CharField(max_length=64)
    record_id = models.CharField(max_length=64, db_index=True)

    class Meta:
        app_label = "scorer"
        constraints = [models.UniqueConstraint(fields=["scope", "key_digest"], name="one_receipt")]

    def __str__(self) -> str:
        return f"Receipt of {self.record_id}"
