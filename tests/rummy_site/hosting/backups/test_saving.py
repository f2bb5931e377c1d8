import errno
import os
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.apps import apps
from django.core.management import CommandError
from django.db import connection

from rummy_site.hosting.backups import tables
from scorer.models import Sheet
from tests.other_sites import database_of, using
from tests.rummy_site.hosting.backups.conftest import SAMPLE, every_row, run
from tests.scorer.factories import make_sheet, play_many


def test_every_table_is_backed_up_but_the_rate_limits():
    left_out = {model._meta.app_label for model in apps.get_models()} - set(tables.KEPT_APPS)
    assert left_out == {"limits"}


def test_backup_is_of_one_moment_and_holds_no_writer_up(site, tmp_path, monkeypatch):
    busy, read_table = play_many(make_sheet("points"), 1), tables.read_table
    before = every_row()

    def write():
        with using(site):
            play_many(Sheet.find(busy.id), 1)
            make_sheet()

    def read_after_a_write(*arguments):
        with ThreadPoolExecutor() as another_phone:
            another_phone.submit(write).result()
        return read_table(*arguments)

    with monkeypatch.context() as patched:
        patched.setattr(tables, "read_table", read_after_a_write)
        said = run("backup", tmp_path / "backup")
    assert said == f"Saved 1 club, 11 sheets and 10 games in {tmp_path / 'backup'}.\n"
    assert Sheet.find(busy.id).version > busy.version
    with using(database_of(tmp_path / "copy")):
        run("restore", tmp_path / "backup")
        assert every_row() == before


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes.")
def test_backup_takes_the_place_of_an_earlier_one_and_is_private(sqlite_site, tmp_path):
    file = tmp_path / "backup"
    file.write_bytes(SAMPLE.read_bytes())
    file.chmod(0o644)
    run("backup", file)
    assert file.read_bytes() != SAMPLE.read_bytes()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_full_disk_leaves_the_earlier_backup_and_no_draft(sqlite_site, tmp_path, monkeypatch):
    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    file = tmp_path / "backup"
    file.write_bytes(SAMPLE.read_bytes())
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(CommandError, match=r"Can't write .*backup \(No space left on device\)"):
        run("backup", file)
    assert file.read_bytes() == SAMPLE.read_bytes()
    assert {path.name for path in tmp_path.iterdir()} == {"backup", "site"}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("site/rummy.sqlite3", "exists and is not a backup"),
        ("nowhere/backup", "No such file or directory"),
    ],
)
def test_wrong_place_is_refused(sqlite_site, tmp_path, name, cause):
    with pytest.raises(CommandError, match=cause):
        run("backup", tmp_path / name)


def test_database_with_no_site_is_not_backed_up(tmp_path, databases_allowed):
    with using(database_of(tmp_path)), pytest.raises(CommandError, match="holds no site"):
        run("backup", tmp_path / "backup")
    assert not (tmp_path / "backup").exists()


def test_database_of_a_later_release_is_neither_saved_nor_replaced(sqlite_site, tmp_path):
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO django_migrations VALUES (999, 'games', '0999_x', '2030-01-01')"
        )
    for command in (["backup", tmp_path / "backup"], ["restore", SAMPLE, "--replace"]):
        with pytest.raises(CommandError, match=r"later release \(migration games.0999_x\)"):
            run(*command)
