"""The folder that holds the database, the secret key and the collected static files."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

from rummy_site.hosting.environment import SettingError

SQLITE_FILE = "rummy.sqlite3"


class DataFolderError(SettingError):
    """The data folder can't be used."""


def data_folder() -> Path:
    chosen = os.environ.get("RUMMY_DATA_DIR")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return user_data_path("rummy-companion", appauthor=False)


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Make the folder, and explain any failure to write in it."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        yield
    except OSError as error:
        cause = "it is a file" if folder.is_file() else error.strerror or error
        raise DataFolderError(
            f"Can't write to the data folder {folder} ({cause}). "
            "Set RUMMY_DATA_DIR to a folder that you can write to."
        ) from error


@contextmanager
def sole_use_of(folder: Path) -> Iterator[None]:
    """Keep other processes that are setting the folder up waiting until the block ends."""
    with writing_to(folder), FileLock(folder / "setup.lock", timeout=120):
        yield


def read_only_part(folder: Path) -> Path | None:
    """SQLite opens what it can't write to without a word, and fails only at the first score."""
    parts = [folder, *folder.glob(f"{SQLITE_FILE}*")]
    return next((part for part in parts if not os.access(part, os.W_OK) and part.exists()), None)


def check_writable(folder: Path) -> None:
    with writing_to(folder):
        if part := read_only_part(folder):
            raise PermissionError(f"{'it' if part == folder else part.name} is read-only")


def secret_key(folder: Path) -> str:
    """The key kept in the folder, generated on first use."""
    path = folder / "secret_key"
    with writing_to(folder):
        if not _holds_text(path):
            with sole_use_of(folder):
                if not _holds_text(path):
                    _write_privately(path, secrets.token_urlsafe(48))
        return path.read_text(encoding="utf-8").strip()


def _holds_text(path: Path) -> bool:
    return path.exists() and bool(path.read_bytes().strip())


def _write_privately(path: Path, text: str) -> None:
    """Write for the owner's eyes only, and so that no reader sees half of it."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(text)
    Path(draft.name).replace(path)
