"""Gets the database ready, however many servers are starting on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from django.core.management import CommandError, call_command
from django.db import Error, connection

from rummy_site.serving.logs import without_secrets

_MIGRATION_LOCK = int.from_bytes(b"rummy")


def migrate() -> None:
    """On SQLite, the caller's lock on the data folder is what keeps other servers waiting."""
    try:
        with _sole_use_of_schema():
            call_command("migrate", interactive=False, verbosity=0)
    except (Error, psycopg.Error) as error:
        name, cause = connection.settings_dict["NAME"], " ".join(str(error).split())
        hint = "" if connection.vendor == "sqlite" else " Check DATABASE_URL."
        cause = without_secrets(cause)
        raise CommandError(f"Can't use the database {name} ({cause}).{hint}") from error


def disconnect() -> None:
    """Neither a connection nor a pool's threads may be carried into a forked worker."""
    database: Any = connection
    database.close()
    if database.vendor == "postgresql":
        database.close_pool()


@contextmanager
def _sole_use_of_schema() -> Iterator[None]:
    if connection.vendor == "sqlite":
        yield
        return
    # Not from the pool: closing frees the lock, and a failure to connect comes with its cause.
    with psycopg.connect(**connection.get_connection_params(), autocommit=True) as holder:
        holder.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        yield
