"""A private PostgreSQL on loopback. `python -m tests.postgres COMMAND` runs a command on one."""

import os
import shutil
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

import psycopg

from tests.servers import free_port


def programs_folder():
    """Debian keeps the server's programs off PATH."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    found = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((path.parent for path in found), key=lambda at: float(at.parent.name), default=None)


class Postgres:
    """Runs for the length of a `with` block, and leaves nothing behind."""

    def __init__(self):
        self.port = free_port()
        self._numbers = count(1)
        self._as_root = hasattr(os, "geteuid") and os.geteuid() == 0

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="rummy-postgres-"))
        if self._as_root:
            shutil.chown(self.folder, "postgres")
        self._run("initdb", "--username=rummy", "--auth=trust", "-EUTF8", "--no-locale", "-N")
        self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
        self._run("pg_ctl", "start", "--log", self.folder / "log", "--options", options)

    def stop(self, mode="fast"):
        """The mode "immediate" is a crash."""
        self._run("pg_ctl", "stop", "--mode", mode)

    def url(self, name="postgres"):
        return f"postgres://rummy@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        """The address of an empty one."""
        name = f"site_{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, program, *arguments):
        user = ["runuser", "-u", "postgres", "--"] if self._as_root else []  # it refuses root
        command = [*user, programs_folder() / program, *arguments, "--pgdata", self.folder / "data"]
        subprocess.run(command, cwd=self.folder, stdout=subprocess.DEVNULL, check=True)


if __name__ == "__main__":
    if not programs_folder():
        sys.exit("PostgreSQL's server is not installed.")
    with Postgres() as postgres:
        environment = os.environ | {"DATABASE_URL": postgres.new_database()}
        sys.exit(subprocess.call(sys.argv[1:], env=environment))
