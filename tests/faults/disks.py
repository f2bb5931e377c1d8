"""Two ways to leave a database no room, neither of which fills the machine's own disk."""

import errno
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
import pytest

from .site import with_children

_MEGABYTES = 32


@contextmanager
def small_disk():
    """A tmpfs of the test's own. It is not in pytest's folder, which `postgres` can't enter."""
    with tempfile.TemporaryDirectory(prefix="rummy-disk-") as folder:
        mount = ["mount", "-t", "tmpfs", "-o", f"size={_MEGABYTES}m", "tmpfs", folder]
        if subprocess.run(mount, capture_output=True, check=False).returncode:
            pytest.skip("Mounting a small disk is not allowed here.")
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def database_on(disk, postgres):
    """The address of a database whose tables and indexes are there. Its WAL is not."""
    shutil.chown(disk, postgres.folder.owner())
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute(f"CREATE TABLESPACE small LOCATION '{disk}'")
        connection.execute("CREATE DATABASE cramped TABLESPACE small")
        try:
            yield postgres.url("cramped")
        finally:
            connection.execute("DROP DATABASE cramped WITH (FORCE)")
            connection.execute("DROP TABLESPACE small")


@contextmanager
def filled(disk):
    ballast = disk / "ballast"
    with ballast.open("wb", buffering=0) as file, pytest.raises(OSError) as full:  # noqa: PT011, PT012
        for _ in range(_MEGABYTES + 1):
            file.write(bytes(2**20))
    assert full.value.errno == errno.ENOSPC
    try:
        yield
    finally:
        ballast.unlink()


@contextmanager
def no_file_may_be_written(site, postgres):
    """A file-size limit of nothing. PostgreSQL stops at that, as when its WAL's disk is full."""
    if site.url:
        pid_file = postgres.folder / "data" / "postmaster.pid"
        pids = with_children(int(pid_file.read_text().split()[0]))
    else:
        pids = [pid for server in site.servers for pid in server.pids]
    _limit_file_size(pids, 0)
    try:
        yield
    finally:
        if site.url:
            with suppress(subprocess.CalledProcessError):
                postgres.stop("immediate")
            postgres.start()
        else:
            _limit_file_size(pids, "unlimited")


def _limit_file_size(pids, size):
    for pid in pids:
        with suppress(FileNotFoundError):
            # In a container, even root may limit only the processes of its own user.
            owner = Path(f"/proc/{pid}").stat()
            user = {"user": owner.st_uid, "group": owner.st_gid} if os.geteuid() == 0 else {}
            subprocess.run(["prlimit", f"--pid={pid}", f"--fsize={size}:"], check=False, **user)
