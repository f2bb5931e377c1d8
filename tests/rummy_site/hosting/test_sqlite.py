import sqlite3
from contextlib import closing

import pytest
from django.db.utils import ConnectionHandler

from rummy_site.hosting.database_settings import has_wal_reset_bug, sqlite_in
from rummy_site.hosting.sqlite import base

LOG_BYTES = 64 * 1024


@pytest.fixture
def database(tmp_path, monkeypatch, django_db_blocker):
    monkeypatch.setattr(base, "LONGEST_LOG_BYTES", LOG_BYTES)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 51, 2))
    database = ConnectionHandler({"default": sqlite_in(tmp_path)})["default"]
    with django_db_blocker.unblock(), closing(database):
        database.cursor().execute("CREATE TABLE hands (scores)")
        yield database


def write(database):
    database.cursor().execute("BEGIN IMMEDIATE")
    database.cursor().execute("INSERT INTO hands VALUES (zeroblob(20000))")
    database.commit()


def pragma(database, name):
    return database.connection.execute(f"PRAGMA {name}").fetchone()[0]


def test_the_versions_with_the_wal_reset_bug():
    with_it = [(3, 40, 1), (3, 44, 5), (3, 45, 0), (3, 50, 6), (3, 51, 2)]
    without = [(3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 53, 0)]
    assert [each for each in with_it + without if has_wal_reset_bug(each)] == with_it


def test_commits_reach_the_disk_itself(database):
    assert (pragma(database, "synchronous"), pragma(database, "fullfsync")) == (2, 1)


def test_nobody_can_write_during_a_checkpoint_and_the_log_stays_short(database, tmp_path):
    could_write, log_sizes = [], []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(tmp_path / "rummy.sqlite3", timeout=0)) as other:
                try:
                    could_write.append(bool(other.execute("BEGIN IMMEDIATE")))
                except sqlite3.OperationalError:
                    could_write.append(False)

    database.connection.set_trace_callback(try_to_write)
    for _ in range(20):
        write(database)
        log_sizes.append((tmp_path / "rummy.sqlite3-wal").stat().st_size)
    assert pragma(database, "wal_autocheckpoint") == 0
    assert set(could_write) == {False}
    assert max(log_sizes) < 2 * LOG_BYTES
