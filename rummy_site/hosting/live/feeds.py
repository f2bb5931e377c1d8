"""How each database tells of a commit by any process, on a connection of the watcher's own."""

import json
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from django.db import connection

from rummy_site.common.records import Stamp
from rummy_site.common.records.commits import CHANNEL
from rummy_site.common.records.models import record_models
from rummy_site.hosting.database import own_connection

DELETED = Stamp(0)
_TOUCHES = 2**31  # A stamp goes to the database as one number, with its version above this.
_SECONDS_BETWEEN_LOOKS = 0.025
_SECONDS_OF_LISTENING = 0.1  # Then the watcher sees to records that are newly watched.


class Feed(ABC):
    def __init__(self, own: Any, pairs: str) -> None:
        """`pairs` is the database's SQL for the keys and values of a JSON object."""
        self._own, self._query = own, _changed_in(pairs)

    @abstractmethod
    def wait(self) -> set[str] | None:
        """After a moment, the ids of the records written since the last call; None for any."""

    def changed(self, known: dict[str, Stamp]) -> dict[str, Stamp]:
        """Of these records, those whose stamp is now another, each with that stamp."""
        sent = {name: version * _TOUCHES + touches for name, (version, touches) in known.items()}
        rows = self._own.execute(self._query, [json.dumps(sent)]).fetchall()
        return {name: Stamp(*divmod(number, _TOUCHES)) for name, number in rows}


@contextmanager
def open_feed() -> Iterator[Feed]:
    with closing(own_connection()) as own:
        yield _SqliteFeed(own) if connection.vendor == "sqlite" else _PostgresqlFeed(own)


class _SqliteFeed(Feed):
    def __init__(self, own: Any) -> None:
        super().__init__(own, "json_each(?)")
        self._data_version = self._read_data_version()

    def wait(self) -> set[str] | None:
        time.sleep(_SECONDS_BETWEEN_LOOKS)
        before, self._data_version = self._data_version, self._read_data_version()
        return set() if before == self._data_version else None

    def _read_data_version(self) -> object:
        return self._own.execute("PRAGMA data_version").fetchall()


class _PostgresqlFeed(Feed):
    def __init__(self, own: Any) -> None:
        super().__init__(own, "json_each_text(%s::json)")
        own.execute(f"LISTEN {CHANNEL}")

    def wait(self) -> set[str] | None:
        notices = self._own.notifies(timeout=_SECONDS_OF_LISTENING, stop_after=1)
        return {each.payload for each in notices}


def _changed_in(pairs: str) -> str:
    """The database compares, since fetching each row would mean a wait for Python's lock."""
    stamps = ", ".join(
        f"(SELECT version * {_TOUCHES} + touches FROM {model._meta.db_table} WHERE id = known.key)"  # noqa: S608
        for model in record_models()
    )
    now = f"COALESCE({stamps}, 0)"
    return (
        f"SELECT known.key, {now} FROM {pairs} AS known "  # noqa: S608
        f"WHERE {now} <> CAST(known.value AS bigint)"
    )
