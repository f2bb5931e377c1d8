"""Which database a server uses, and how it connects."""

from pathlib import Path
from typing import Any

import dj_database_url


def sqlite_in(folder: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "rummy.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A writer that takes its lock at the start waits its turn; one that upgrades fails.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def postgresql_at(url: str) -> dict[str, Any]:
    database: dict[str, Any] = dict(dj_database_url.parse(url))
    pool = {"min_size": 1, "max_size": 4, "timeout": 3}
    return database | {"OPTIONS": {**database.get("OPTIONS", {}), "pool": pool}}
