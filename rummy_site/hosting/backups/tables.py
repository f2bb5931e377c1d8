"""Which tables a backup holds, their shape after any migration, and rows in and out of them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from django.db import connections
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, Model

from rummy_site.hosting.backups.archive import BackupError, StoredTable

# What other apps store, such as the counts behind rate limits, is of the moment.
KEPT_APPS = ("scorer", "games")
RECORDS = ("scorer.sheet", "games.game", "scorer.club")
_ROWS_AT_ONCE = 500
_CHARACTERS_AT_ONCE = 2**23  # A small damaged file can unpack into many huge rows.

Migration = tuple[str, str]  # its app and its name
Models = dict[str, type[Model]]  # by label, such as "scorer.sheet"


class Contents(NamedTuple):
    sheets: int
    games: int
    clubs: int = 0

    def __str__(self) -> str:
        clubs = f"{counted(self.clubs, 'club')}, " if self.clubs else ""
        return f"{clubs}{counted(self.sheets, 'sheet')} and {counted(self.games, 'game')}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def contents_of(database: str, models: Models) -> Contents:
    """A database that has not been migrated yet may have no table of clubs."""
    kinds = [models[kind] for kind in RECORDS if kind in models]
    return Contents(*(kind._base_manager.using(database).count() for kind in kinds))


def known_migrations() -> set[Migration]:
    return {key for key in MigrationLoader(None).graph.nodes if key[0] in KEPT_APPS}


def applied_migrations(database: str) -> set[Migration]:
    applied = MigrationRecorder(connections[database]).applied_migrations()
    return {key for key in applied if key[0] in KEPT_APPS}


def check_not_later(migrations: set[Migration], holder: str) -> None:
    if unknown := migrations - known_migrations():
        name = ".".join(min(unknown))
        raise BackupError(f"{holder} is from a later release (migration {name}). Upgrade this one.")


def models_after(migrations: Collection[Migration]) -> Models:
    state = MigrationLoader(None).project_state(sorted(migrations))
    models = state.apps.get_models(include_auto_created=True)
    return {each._meta.label_lower: each for each in models if each._meta.app_label in KEPT_APPS}


def fields_of(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    return {field.attname: field for field in model._meta.concrete_fields}


def read_table(database: str, model: type[Model]) -> StoredTable:
    names = list(fields_of(model))
    rows = model._base_manager.using(database).order_by("pk").values_list(*names)
    return StoredTable(model._meta.label_lower, names, rows.iterator(_ROWS_AT_ONCE))


def insert(database: str, model: type[Model], table: StoredTable) -> None:
    """In plain SQL, since `bulk_create` is slower and may fill in values of its own."""
    connection = connections[database]
    quote, fields = connection.ops.quote_name, [fields_of(model)[name] for name in table.fields]
    columns = ", ".join(quote(str(field.column)) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    sql = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({places})"  # noqa: S608

    def prepared(row: Sequence[Any]) -> list[Any]:
        pairs = zip(fields, row, strict=True)
        return [field.get_db_prep_value(value, connection) for field, value in pairs]

    with connection.cursor() as cursor:
        for batch in _batches(map(prepared, table.rows)):
            cursor.executemany(sql, batch)


def _batches(rows: Iterable[list[Any]]) -> Iterator[list[list[Any]]]:
    batch, characters = [], 0
    for row in rows:
        batch.append(row)
        characters += sum(len(value) for value in row if isinstance(value, str))
        if len(batch) == _ROWS_AT_ONCE or characters > _CHARACTERS_AT_ONCE:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch
