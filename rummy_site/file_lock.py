"""A lock between processes. Building the wheel uses it too, so it needs only Python's library."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def file_lock(path: Path, *, wait_seconds: float) -> Iterator[None]:
    """Raises sqlite3.OperationalError if another holder outlasts the wait."""
    # SQLite's lock works on every system, and goes when its process dies.
    with closing(sqlite3.connect(path, timeout=wait_seconds)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
