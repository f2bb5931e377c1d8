"""Django's SQLite backend, made to checkpoint only while nobody can write.

A checkpoint that starts just as another connection's commit resets the log can make a later one
skip committed pages (https://sqlite.org/wal.html#walresetbug). SQLite's automatic checkpoints take
no write lock, and its other modes go on without it when it is busy. So here a second connection
holds that lock. The last connection's checkpoint on closing has the file to itself.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from django.db.backends.sqlite3 import base

LONGEST_LOG_BYTES = 4 * 1024 * 1024  # about where SQLite itself would checkpoint
_SECONDS_FOR_THE_LOCK = 0.05  # A writer that has it will try after its own commit.


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        connection.execute("PRAGMA wal_autocheckpoint=0")
        # A log is cut back to this when it starts again, so a longer file needs a checkpoint.
        connection.execute(f"PRAGMA journal_size_limit={LONGEST_LOG_BYTES}")
        return connection

    def commit(self) -> None:
        super().commit()
        # The write is safe in the log, so a checkpoint that fails must not fail it.
        with suppress(OSError, sqlite3.Error):
            self._checkpoint_if_due(self.settings_dict["NAME"])

    def _checkpoint_if_due(self, file: str | Path) -> None:
        if Path(f"{file}-wal").stat().st_size > LONGEST_LOG_BYTES:
            with closing(sqlite3.connect(file, timeout=_SECONDS_FOR_THE_LOCK)) as lock_holder:
                lock_holder.execute("BEGIN IMMEDIATE")
                self.connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
