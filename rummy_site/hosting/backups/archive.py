"""The backup file: JSON values, one to a line, in gzip, whose checksum shows any damage.

    {"format": "rummy-companion-backup", "format_version": 1, "made": "…", "migrations": […]}
    {"table": "scorer.sheet", "fields": ["id", "key", …]}
    ["3f9c…", "b41e…", …]
    …
    {"end": true}

The migrations say what shape the tables have, so a new one needs no new format version.
"""

import gzip
import json
import os
import re
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from io import BufferedIOBase, TextIOWrapper
from pathlib import Path
from typing import IO, Any, NamedTuple

FORMAT_VERSION = 1
_FORMAT = "rummy-companion-backup"
_OPENING = json.dumps({"format": _FORMAT}).removesuffix("}").encode()
_GZIP_MARK = b"\x1f\x8b"
_END = {"end": True}
_LONGEST_LINE = 16 * 2**20
_MIGRATION = re.compile(r"\w{1,100}\.\w{1,100}")
_FORMAT_VERSIONS = range(1, 1000)


class BackupError(Exception):
    """The message is one line for the person at the terminal."""


class Header(NamedTuple):
    made: datetime
    migrations: list[str]  # such as "scorer.0001_initial"


class StoredTable(NamedTuple):
    """`rows` is a stream, to be used up before the next table is asked for."""

    name: str
    fields: list[str]
    rows: Iterable[Sequence[Any]]


def write(path: Path, header: Header, tables: Iterable[StoredTable]) -> None:
    _check_replaceable(path)
    encode = json.JSONEncoder(ensure_ascii=False, default=str).encode
    with (
        _whole_or_not_at_all(path.resolve()) as file,
        TextIOWrapper(gzip.GzipFile("", "wb", 6, file), encoding="utf-8", newline="") as text,
    ):
        text.writelines(f"{encode(value)}\n" for value in _values(header, tables))


@contextmanager
def reading(path: Path) -> Iterator[tuple[Header, Iterator[StoredTable]]]:
    """The file is known to be whole only when its last table has been read."""
    try:
        with path.open("rb") as file, gzip.open(file) as text:
            if not (file.peek().startswith(_GZIP_MARK) and text.read(len(_OPENING)) == _OPENING):
                raise BackupError(f"{path} is not a backup of Rummy Companion.")
            header = _header(path, _parse(_OPENING + text.readline(_LONGEST_LINE)))
            yield header, _Tables(text)
    except EOFError as error:
        raise BackupError(f"{path} is cut off: its end is missing.") from error
    except (gzip.BadGzipFile, zlib.error, ValueError, TypeError, KeyError, OverflowError) as error:
        raise BackupError(f"{path} is damaged.") from error
    except OSError as error:
        raise BackupError(f"Can't read {path} ({error.strerror}).") from error


def _values(header: Header, tables: Iterable[StoredTable]) -> Iterator[Any]:
    yield {"format": _FORMAT, "format_version": FORMAT_VERSION, **header._asdict()}
    for table in tables:
        yield {"table": table.name, "fields": table.fields}
        yield from table.rows
    yield _END


def _parse(line: bytes) -> Any:
    if len(line) >= _LONGEST_LINE:
        raise ValueError("The line is too long.")
    try:
        return json.loads(line)
    except RecursionError as error:
        raise ValueError("The line is nested too deeply.") from error


def _header(path: Path, values: dict[str, Any]) -> Header:
    """Both the version and the migrations may be quoted at the terminal."""
    if type(version := values["format_version"]) is not int or version not in _FORMAT_VERSIONS:
        raise ValueError("That is no version.")
    if version > FORMAT_VERSION:
        raise BackupError(f"{path} is from a later release (format {version}). Upgrade this one.")
    migrations = values["migrations"]
    if not (isinstance(migrations, list) and all(map(_MIGRATION.fullmatch, migrations))):
        raise ValueError("Those are no migrations.")
    return Header(datetime.fromisoformat(values["made"]), migrations)


class _Tables(Iterator[StoredTable]):
    def __init__(self, text: BufferedIOBase) -> None:
        self._text = text
        self._advance()

    def __next__(self) -> StoredTable:
        if self._value != _END:
            return StoredTable(self._value["table"], self._value["fields"], self._rows())
        if self._text.read(1):  # Reading past the end also has gzip compare its checksum.
            raise ValueError("There is more after the end.")
        raise StopIteration

    def _rows(self) -> Iterator[list[Any]]:
        while isinstance(self._advance(), list):
            yield self._value

    def _advance(self) -> Any:
        if not (line := self._text.readline(_LONGEST_LINE)):
            raise EOFError
        self._value = _parse(line)
        return self._value


def _check_replaceable(path: Path) -> None:
    """A slip of the hand must not put the backup in place of, say, the database."""
    if path.exists() and not (path.is_file() and (not path.stat().st_size or is_backup(path))):
        raise BackupError(f"{path} exists and is not a backup. Name another file.")


def is_backup(path: Path) -> bool:
    try:
        with gzip.open(path) as text:
            return text.read(len(_OPENING)) == _OPENING
    except (gzip.BadGzipFile, zlib.error, EOFError):
        return False


@contextmanager
def _whole_or_not_at_all(path: Path) -> Iterator[IO[bytes]]:
    """A temporary file is for its owner's eyes only, and stays so under its new name."""
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".rummy-backup-", suffix=".draft")
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    """So that the new name outlasts a power cut. Windows can't open a folder."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
