"""A backup, unpacked into a scratch SQLite database and migrated there.

So the whole file is checked before the site is touched, and an old one is brought up to date by
the very migrations that an old site would run.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import DEFAULT_DB_ALIAS, IntegrityError, OperationalError, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.utils import ConnectionHandler

from rummy_site.hosting.data_folder import writing_to

from . import archive, tables
from .archive import BackupError
from .rows import checked_rows
from .tables import Migration, Models

STAGE = "stage"  # the scratch database's alias


@contextmanager
def staged(path: Path) -> Iterator[datetime]:
    """Gives the time at which the backup was made."""
    with _scratch_database():
        try:
            made = _unpack(path)
        except OperationalError as error:
            raise BackupError(f"Can't unpack {path} in {settings.DATA_DIR} ({error}).") from error
        yield made


def _unpack(path: Path) -> datetime:
    with archive.reading(path) as (header, stored):
        migrations = {_migration(name) for name in header.migrations}
        tables.check_not_later(migrations, str(path))
        if {app for app, _name in migrations} != set(tables.KEPT_APPS):
            raise ValueError("An app is missing.")
        _migrate_to(migrations)
        _load(tables.models_after(migrations), stored)
    _migrate_to(tables.known_migrations())
    return header.made


def _migration(label: str) -> Migration:
    app, name = label.split(".")
    return app, name


@contextmanager
def _scratch_database() -> Iterator[None]:
    # In the data folder, since the system's temporary one may be held in memory.
    with writing_to(settings.DATA_DIR):
        scratch = TemporaryDirectory(prefix="restoring-", dir=settings.DATA_DIR)
    with scratch as folder:
        database = {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": Path(folder) / "stage.sqlite3",
            "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"},
        }
        connections[STAGE] = ConnectionHandler({DEFAULT_DB_ALIAS: {}, STAGE: database})[STAGE]
        try:
            yield
        finally:
            connections[STAGE].close()
            del connections[STAGE]


def _migrate_to(migrations: set[Migration]) -> None:
    executor = MigrationExecutor(connections[STAGE])
    graph = executor.loader.graph
    earlier = {each for key in migrations for each in graph.forwards_plan(key)[:-1]}
    executor.migrate(sorted(migrations - earlier))


def _load(models: Models, stored: Iterable[archive.StoredTable]) -> None:
    """Raises ValueError or KeyError unless the file has just these tables, and its rows fit."""
    awaited = dict(models)
    try:
        with transaction.atomic(STAGE):
            for table in stored:
                model = awaited.pop(table.name)
                if sorted(table.fields) != sorted(tables.fields_of(model)):
                    raise KeyError(table.fields)
                tables.insert(STAGE, model, table._replace(rows=checked_rows(model, table)))
    except (IntegrityError, ValidationError) as error:
        raise ValueError(error) from error
    if awaited:
        raise KeyError(*awaited)
