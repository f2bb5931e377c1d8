"""What Linux's /proc says of a process."""

import os
from contextlib import suppress
from pathlib import Path


def children(pid):
    found = []
    for entry in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if int(_stat(entry.name)[1]) == pid:
                found.append(int(entry.name))
    return sorted(found)


def cpu_seconds(pids):
    ticks = 0
    for pid in pids:
        with suppress(OSError):
            ticks += sum(map(int, _stat(pid)[11:13]))
    return ticks / os.sysconf("SC_CLK_TCK")


def megabytes(pid):
    """Resident memory, with all that the process shares. 0 once it has gone."""
    try:
        return int(_stat(pid)[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6
    except OSError:
        return 0


def _stat(pid):
    """The fields after the name, which may hold spaces."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
