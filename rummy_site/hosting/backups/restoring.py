"""Putting a backup in place of what a site holds, all at once or not at all."""

from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS as SITE
from django.db import connection
from django.db.models import Max, Model

from rummy_site.common.records.models import VERSIONS_IN_AN_ERA
from rummy_site.hosting.data_folder import sole_use_of
from rummy_site.hosting.database import migrate

from . import tables
from .archive import BackupError
from .staging import STAGE, staged
from .tables import Contents, Models
from .transactions import sole_writer_of


def restore(
    path: Path, *, replace: bool = False, outdated: bool = False
) -> tuple[Contents, datetime]:
    """What was restored, and when it was saved.

    `outdated` says that the site was in use after that, which `replace` takes for granted.
    """
    with staged(path) as made:
        with sole_use_of(settings.DATA_DIR):
            migrate()
        tables.check_not_later(tables.applied_migrations(SITE), "This database")
        models = tables.models_after(tables.known_migrations())
        with sole_writer_of(models.values()):
            if not replace:
                _check_empty(models)
            if replace or outdated:
                for kind in tables.RECORDS:
                    _start_new_era(models[kind])
            _copy_to_site(models)
        return tables.contents_of(STAGE, models), made


def _check_empty(models: Models) -> None:
    if any(held := tables.contents_of(SITE, models)):
        raise BackupError(
            f"This site already holds {held}. To delete them and restore, add --replace."
        )


def _start_new_era(kind: type[Model]) -> None:
    """Gives the staged records versions that no phone has seen.

    Phones know a state by its version. If a record counted up again through versions that it has
    had before, a phone could take the new state for the one it shows, or write on top of it.
    """
    in_backup = kind._base_manager.using(STAGE)
    latest = max(_latest_version(kind, database) for database in (SITE, STAGE))
    in_backup.update(version=(latest // VERSIONS_IN_AN_ERA + 1) * VERSIONS_IN_AN_ERA)


def _latest_version(kind: type[Model], database: str) -> int:
    found = kind._base_manager.using(database).aggregate(latest=Max("version", default=0))
    return int(found["latest"])


def _copy_to_site(models: Models) -> None:
    """In any order, since foreign keys are checked at the commit."""
    with connection.cursor() as cursor:
        for model in models.values():
            # Not TRUNCATE, which would stop readers, and show a running backup empty tables.
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")  # noqa: S608
    for model in models.values():
        tables.insert(SITE, model, tables.read_table(STAGE, model))
