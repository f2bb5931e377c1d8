"""Which database a server uses, and how it connects."""

import re
import sqlite3
from pathlib import Path
from typing import Any

import dj_database_url

from rummy_site.hosting.data_folder import SQLITE_FILE
from rummy_site.hosting.environment import SettingError

# Enough that a request waiting for the database doesn't hold up the others.
THREADS_PER_WORKER = 4

_POOL = {
    "min_size": 1,
    "max_size": THREADS_PER_WORKER,
    "timeout": 2,
    # The pool doubles its pauses until it gives up, and then the next request starts it afresh.
    "reconnect_timeout": 2,
}
_CONNECTION = {
    "connect_timeout": 3,
    # A machine that vanishes closes nothing. These notice it in about ten seconds.
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
    # The site asks the same few queries all night, and planning each costs more than running it.
    "server_side_binding": True,
    "prepare_threshold": 5,
}

_BACKPORTS: dict[tuple[int, ...], tuple[int, ...]] = {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}

_EXAMPLE = "postgres://USER:PASSWORD@HOST:PORT/NAME"
_LONGEST_NAME = 63
# An @ beyond the host means that a sign in the password was taken for the host's end.
_CUT_SHORT = re.compile(r"\w+://[^/?#]*[/?#].*@", re.DOTALL)


def sqlite_in(folder: Path) -> dict[str, Any]:
    is_racy = has_wal_reset_bug(sqlite3.sqlite_version_info)
    return {
        "ENGINE": "rummy_site.hosting.sqlite" if is_racy else "django.db.backends.sqlite3",
        "NAME": folder / SQLITE_FILE,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A writer that takes its lock at the start waits its turn; one that upgrades fails.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            # Without `fullfsync`, macOS calls a write done while it is still in the disk's cache.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        },
    }


def has_wal_reset_bug(version: tuple[int, ...]) -> bool:
    fixed_in = _BACKPORTS.get(version[:2], (3, 51, 3))
    return version < fixed_in


def postgresql_at(url: str) -> dict[str, Any]:
    database = _parse(url.strip())
    return database | {
        "ENGINE": "rummy_site.hosting.postgresql",
        "OPTIONS": _CONNECTION | database.get("OPTIONS", {}) | {"pool": dict(_POOL)},
    }


def _parse(url: str) -> dict[str, Any]:
    # No message quotes the URL: where it is malformed, any part of it may be the password.
    if not url.startswith(("postgres://", "postgresql://")):
        raise SettingError(f"DATABASE_URL must look like {_EXAMPLE}. Unset it to use SQLite.")
    try:
        database: dict[str, Any] = dict(dj_database_url.parse(url))
    except ValueError:
        database = {}
    if not database or _CUT_SHORT.match(url):
        raise SettingError(
            f"DATABASE_URL can't be read as {_EXAMPLE}. "
            "Check the port, and percent-encode any / ? # @ [ or ] in the password."
        )
    if not 0 < len(database["NAME"]) <= _LONGEST_NAME:
        raise SettingError(
            f"DATABASE_URL must end in a database's name, of up to {_LONGEST_NAME} characters."
        )
    return database
