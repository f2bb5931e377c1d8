"""Telling a database that is away or full from a mistake in the code."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import Error, InterfaceError, OperationalError

# SQLite calls a mistake in a query an operational error too.
_SQLITE_OUTAGES = (
    "SQLITE_BUSY",
    "SQLITE_CANTOPEN",
    "SQLITE_FULL",
    "SQLITE_IOERR",
    "SQLITE_READONLY",
)
# What a PostgreSQL standby says, and a hosted one whose disk is nearly full.
_READ_ONLY = "25006"
# PostgreSQL hangs up after these, whatever the error.
_LAST_WORDS = ("FATAL", "PANIC")
# Its storage layer calls a file that can't grow an internal error, unless the disk itself is full.
_STORAGE = "md.c"


def is_outage(error: BaseException) -> bool:
    """Whether the same request may succeed once the database is back or has room."""
    if not isinstance(error, Error):
        return False
    cause = error.__cause__
    if isinstance(cause, sqlite3.Error):
        return getattr(cause, "sqlite_errorname", "").startswith(_SQLITE_OUTAGES)
    if isinstance(error, OperationalError | InterfaceError):
        return True
    report = getattr(cause, "diag", None)  # psycopg's, which a phone can't import
    return report is not None and (
        report.sqlstate == _READ_ONLY
        or report.severity_nonlocalized in _LAST_WORDS
        or report.source_file == _STORAGE
    )


@contextmanager
def skipped_in_an_outage() -> Iterator[None]:
    """For work that a page can do without."""
    try:
        yield
    except Error as error:
        if not is_outage(error):
            raise
