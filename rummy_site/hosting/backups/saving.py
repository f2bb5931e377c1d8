"""Making a backup."""

from pathlib import Path

from django.db import DEFAULT_DB_ALIAS as SITE
from django.utils import timezone

from . import archive, tables
from .archive import BackupError
from .tables import Contents, Migration
from .transactions import snapshot


def back_up(path: Path) -> Contents:
    """Takes the database as it is, so it can be run between an upgrade and its migrations."""
    with snapshot():
        migrations = _migrations_of_site()
        models = tables.models_after(migrations)
        contents = tables.contents_of(SITE, models)
        header = archive.Header(timezone.now(), sorted(map(".".join, migrations)))
        try:
            archive.write(path, header, (tables.read_table(SITE, each) for each in models.values()))
        except OSError as error:
            raise BackupError(f"Can't write {path} ({error.strerror}).") from error
    return contents


def _migrations_of_site() -> set[Migration]:
    applied = tables.applied_migrations(SITE)
    if {app for app, _name in applied} != set(tables.KEPT_APPS):
        raise BackupError(
            "This database holds no site. Set RUMMY_DATA_DIR or DATABASE_URL as for `serve`."
        )
    tables.check_not_later(applied, "This database")
    return applied
