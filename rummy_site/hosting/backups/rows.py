"""Whether a backup's values fit their columns. SQLite would store nearly anything."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import Any

from django.db import models

from rummy_site.common.records.models import VERSIONS_IN_AN_ERA

from .archive import StoredTable
from .tables import fields_of

# Leaves a version room for its next era in PostgreSQL's integer.
_LARGEST_COUNT = 2**31 - 2 * VERSIONS_IN_AN_ERA


def checked_rows(model: type[models.Model], table: StoredTable) -> Iterator[Sequence[Any]]:
    """Raises ValueError, TypeError or KeyError at the first row that doesn't fit."""
    fields = fields_of(model)
    checks = [(fields[name], _check_for(fields[name])) for name in table.fields]
    for row in table.rows:
        for (field, fits), value in zip(checks, row, strict=True):
            if not (field.null if value is None else fits(value)):
                raise ValueError(field.name)
        yield row


def _check_for(field: "models.Field[Any, Any]") -> Callable[[Any], bool]:
    match field:
        case models.ForeignKey():
            return _check_for(field.target_field)
        case models.BigIntegerField():
            return lambda value: type(value) is int
        case models.IntegerField():
            return lambda value: type(value) is int and abs(value) <= _LARGEST_COUNT
        case models.DateTimeField():
            return lambda value: datetime.fromisoformat(value).tzinfo is not None
        case models.CharField(max_length=int(longest)):
            return lambda value: type(value) is str and len(value) <= longest
        case models.TextField():
            return lambda value: type(value) is str
    return lambda value: not isinstance(value, list | dict)
