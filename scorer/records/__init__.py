"""What sheets and games share: ids and keys, owners, versions, and writes that count once."""

from .commits import Attempt, Change, already_applied, create_once, delete, replace_key, update
from .errors import KeyReused, RecordGone, StaleVersion
from .models import Record
from .outages import is_outage, skipped_in_an_outage
from .owners import (
    browser_of,
    forget,
    holds_key,
    lists_are_missing,
    lists_if_it_can,
    owned_by,
    remember,
)

__all__ = [
    "Attempt",
    "Change",
    "KeyReused",
    "Record",
    "RecordGone",
    "StaleVersion",
    "already_applied",
    "browser_of",
    "create_once",
    "delete",
    "forget",
    "holds_key",
    "is_outage",
    "lists_are_missing",
    "lists_if_it_can",
    "owned_by",
    "remember",
    "replace_key",
    "skipped_in_an_outage",
    "update",
]
