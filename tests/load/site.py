"""A filled database and a real server on it, for the length of a `with` block."""

import json
import resource
import sys
import tempfile
import threading
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.postgres import Postgres
from tests.servers import manage, serving

from . import processes


@dataclass(frozen=True)
class Site:
    port: int
    sheets: list[dict]
    games: list[dict]
    server: int
    postgres: int | None

    def workers(self):
        return processes.children(self.server)

    def cpu_seconds(self):
        """Of the workers and of PostgreSQL together."""
        database = processes.children(self.postgres) if self.postgres else []
        return processes.cpu_seconds([*self.workers(), *database])


@contextmanager
def running_site(database, *, workers, sheets, viewers, games, times=1):
    """With `times` above 1, the database also holds copies that nobody has open."""
    variables = {"DJANGO_SETTINGS_MODULE": "tests.load.settings", "RUMMY_RATE_LIMITS": "off"}
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="rummy-load-")))
        postmaster = None
        if database == "postgresql":
            postgres = stack.enter_context(Postgres())
            variables["DATABASE_URL"] = postgres.new_database()
            postmaster = int((postgres.folder / "data" / "postmaster.pid").read_text().split()[0])
        people = _populate(folder, variables, sheets, viewers, games, times)
        server, port = stack.enter_context(serving(folder, "--workers", workers, **variables))
        _allow_a_socket_for_every_phone()  # Only now, so that the server gets no help from it.
        threading.Thread(target=_pass_on_log, args=[server.stdout], daemon=True).start()
        yield Site(port, people["sheets"], people["games"], server.pid, postmaster)


def _populate(folder, variables, *sizes):
    """In another process, which leaves the generator without Django."""
    file = folder / "people.json"
    code = f"from tests.load.population import populate; populate({str(file)!r}, *{sizes})"
    with manage(folder, "shell", "--command", code, **variables) as shell:
        output = shell.stdout.read()
    if shell.returncode:
        sys.exit(output)
    return json.loads(file.read_text())


def _allow_a_socket_for_every_phone():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _pass_on_log(lines):
    """A pipe that nobody reads would fill, and stop the server."""
    try:
        for line in lines:
            print("server:", line, end="", file=sys.stderr)
    except ValueError:  # closed as the server stops
        return
