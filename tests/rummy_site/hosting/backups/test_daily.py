import errno
import os
from datetime import UTC, datetime

import pytest
from django.core.management import CommandError
from django.utils import timezone

from tests.rummy_site.hosting.backups.conftest import SAMPLE, run

TODAY = "rummy-2027-03-15.gz"
EARLIER = ["rummy-2026-12-31.gz", "rummy-2027-03-13.gz", "rummy-2027-03-14.gz"]


@pytest.fixture
def folder(sqlite_site, tmp_path, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 3, 15, tzinfo=UTC))
    (folder := tmp_path / "daily").mkdir()
    for name in EARLIER:
        (folder / name).write_bytes(SAMPLE.read_bytes())
    return folder


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def test_folder_gets_a_backup_a_day_and_keeps_the_newest_when_asked(folder):
    assert run("backup", folder) == f"Saved 1 club, 10 sheets and 10 games in {folder / TODAY}.\n"
    assert names_in(folder) == [*EARLIER, TODAY]
    assert f"Deleted {folder / EARLIER[0]}." in run("backup", folder, "--keep", 2)
    assert names_in(folder) == [EARLIER[-1], TODAY]


def test_new_backup_stays_when_the_clock_has_gone_back(folder, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(1970, 1, 1, tzinfo=UTC))
    run("backup", folder, "--keep", 2)
    assert names_in(folder) == ["rummy-1970-01-01.gz", EARLIER[-1]]


def test_no_other_file_is_deleted(folder):
    for name in ("rummy-2020-01-01.gz.old", "my-rummy-2020-01-01.gz", "rummy-first.gz"):
        (folder / name).write_bytes(SAMPLE.read_bytes())
    (folder / "rummy-2020-01-02.gz").write_text("no backup")
    (folder / "rummy-2020-01-03.gz").mkdir()
    (folder / "rummy-2020-01-04.gz").symlink_to(SAMPLE)
    others = set(names_in(folder)) - set(EARLIER)
    run("backup", folder, "--keep", 1)
    assert set(names_in(folder)) == {*others, TODAY}


def test_nothing_is_deleted_without_a_new_backup(folder, monkeypatch):
    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(CommandError, match="1 or more"):
        run("backup", folder, "--keep", 0)
    with pytest.raises(CommandError, match="needs an existing folder"):
        run("backup", folder / TODAY, "--keep", 1)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(CommandError, match="No space left"):
        run("backup", folder, "--keep", 1)
    assert names_in(folder) == EARLIER
