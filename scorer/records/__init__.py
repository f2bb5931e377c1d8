"""What sheets and games share: ids and keys, owners, versions, and writes that count once."""

from .commits import Attempt, Change, already_applied, create_once, delete, replace_key, update
from .errors import KeyReused, RecordGone, StaleVersion
from .models import Record
from .owners import browser_of, forget, holds_key, owned_by, remember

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
    "owned_by",
    "remember",
    "replace_key",
    "update",
]
