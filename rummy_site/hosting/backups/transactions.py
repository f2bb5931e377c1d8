"""Long transactions beside a site that is serving. Here the two databases differ."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress

from django.db import OperationalError, connection, transaction
from django.db.models import AutoField, Model

_TRIES_TO_LOCK = 100


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read in the block is of one moment, and no writer waits."""
    if connection.vendor == "postgresql":
        with transaction.atomic():
            _run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            _lift_time_limits()
            yield
    else:
        _run("BEGIN DEFERRED")  # `atomic` would take the write lock.
        try:
            yield
        finally:
            connection.connection.rollback()


@contextmanager
def sole_writer_of(models: Collection[type[Model]]) -> Iterator[None]:
    """One transaction. Writers wait for it, and readers see the old rows until it ends."""
    with transaction.atomic():  # On SQLite this takes the write lock.
        if connection.vendor == "postgresql":
            _lift_time_limits()
            _lock(models)
        yield
        if connection.vendor == "postgresql":
            for model in models:
                _move_sequence_past_rows(model)


def _lift_time_limits() -> None:
    _run("SET LOCAL statement_timeout = 0")
    _run("SET LOCAL idle_in_transaction_session_timeout = 0")


def _lock(models: Collection[type[Model]]) -> None:
    """Writes take tables in several orders, so this lets go before it can deadlock with one."""
    lock = f"LOCK TABLE {', '.join(map(_table, models))} IN EXCLUSIVE MODE"
    _run("SET LOCAL lock_timeout = '100ms'")
    for _ in range(_TRIES_TO_LOCK):
        with suppress(OperationalError), transaction.atomic():
            _run(lock)
            _run("SET LOCAL lock_timeout = 0")
            return
    _run(lock)


def _move_sequence_past_rows(model: type[Model]) -> None:
    """Never backwards, because a sequence stays where it was put even after a rollback."""
    if isinstance(key := model._meta.pk, AutoField):
        sequence = f"pg_get_serial_sequence('{_table(model)}', '{key.column}')"
        highest = f"(SELECT max({key.column}) FROM {_table(model)})"  # noqa: S608
        _run(f"SELECT setval({sequence}, greatest(nextval({sequence}), {highest}))")


def _table(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)


def _run(sql: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(sql)
