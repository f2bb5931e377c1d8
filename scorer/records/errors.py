"""Why a write changed nothing."""

from django.http import Http404


class StaleVersion(Exception):
    """Someone else wrote first."""


class KeyReused(Exception):
    """The idempotency key has already been used for something else."""


class RecordGone(Http404):
    """The record was deleted while this request was at work on it."""
