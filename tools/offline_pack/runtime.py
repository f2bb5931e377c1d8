"""Pyodide: fetched with npm, and run under node to make bytecode for its own Python."""

import base64
import hashlib
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

VERSION = "314.0.8"
_SHA512 = "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
# With no network, npm's own retries would hold `make serve` up for minutes.
_NPM_OPTIONS = (
    "--prefer-offline",
    "--fetch-retries=0",
    "--fetch-timeout=30000",
    "--ignore-scripts",
)
_LONGEST_RUN = 300  # seconds


class CannotBuild(Exception):
    """The message names the cause in a few words."""


def download(folder: Path) -> None:
    """Make this folder, holding the pinned runtime."""
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        run("npm", "pack", f"pyodide@{VERSION}", *_NPM_OPTIONS, folder=Path(scratch))
        package = Path(scratch, f"pyodide-{VERSION}.tgz")
        if not package.exists() or _checksum(package) != _SHA512:
            raise CannotBuild(f"npm's pyodide {VERSION} does not have the pinned checksum.")
        draft = Path(scratch, "runtime")
        draft.mkdir()
        with tarfile.open(package) as archive:
            for name in _FILES:
                if member := archive.extractfile(f"package/{name}"):
                    (draft / name).write_bytes(member.read())
        draft.replace(folder)


def run(program: str, *arguments: str | Path, folder: Path) -> None:
    found = shutil.which(program)
    if not found:
        raise CannotBuild(f"{program} is not installed.")
    try:
        result = subprocess.run(
            [found, *arguments],
            cwd=folder,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_LONGEST_RUN,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise CannotBuild(f"{program} failed ({error}).") from error
    if result.returncode:
        cause = result.stderr.strip().partition("\n")[0][:200] or f"status {result.returncode}"
        raise CannotBuild(f"{program} failed ({cause}).")


def _checksum(path: Path) -> str:
    return base64.b64encode(hashlib.sha512(path.read_bytes()).digest()).decode()
