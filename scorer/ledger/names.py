"""Players' names: kept as typed, but never blank, endless or the same as another."""

import unicodedata
from collections.abc import Iterable

from .errors import LedgerError, Refusal
from .limits import LONGEST_NAME

# Controls, lone surrogates, and the marks that would turn the rest of a line right to left.
_UNPRINTABLE = ("Cc", "Cs")
_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def clean_name(typed: str, taken: Iterable[str], field: str = "name") -> str:
    name = " ".join(typed.split())
    if len(name) > LONGEST_NAME:
        raise LedgerError(Refusal.LONG_NAME, field, limit=LONGEST_NAME)
    if any(unicodedata.category(each) in _UNPRINTABLE or each in _OVERRIDES for each in name):
        raise LedgerError(Refusal.UNPRINTABLE_NAME, field)
    if not _as_seen(name):
        raise LedgerError(Refusal.EMPTY_NAME, field)
    if _as_seen(name) in map(_as_seen, taken):
        raise LedgerError(Refusal.SAME_NAME, field, name=name)
    return name


def _as_seen(name: str) -> str:
    """Equal for names that differ only in case, encoding or invisible marks."""
    visible = "".join(each for each in name if unicodedata.category(each) != "Cf")
    return unicodedata.normalize("NFKC", visible).casefold().strip()
