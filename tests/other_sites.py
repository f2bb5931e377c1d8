"""Pointing this thread at another database, to play several sites in one process."""

from contextlib import contextmanager

import dj_database_url
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.utils import ConnectionHandler

from rummy_site.hosting.database_settings import sqlite_in


def database_of(folder, variables=None):
    """The one that a command would use, given this data folder and `either_database`."""
    if variables:
        # With no pool, because Django would share one among all that have the same alias.
        return dj_database_url.parse(variables["DATABASE_URL"], conn_max_age=None)
    folder.mkdir(exist_ok=True)
    return sqlite_in(folder)


@contextmanager
def using(database):
    usual = connections[DEFAULT_DB_ALIAS]
    other = ConnectionHandler({DEFAULT_DB_ALIAS: dict(database)})[DEFAULT_DB_ALIAS]
    connections[DEFAULT_DB_ALIAS] = other
    try:
        yield
    finally:
        other.close()
        connections[DEFAULT_DB_ALIAS] = usual
