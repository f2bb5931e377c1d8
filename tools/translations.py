"""Keeps the Hindi catalogue in step with the source."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import polib

CATALOGUE = Path("locale/hi/LC_MESSAGES/django.po")
_NOT_SOURCE = [".*", "tests", "node_modules", "build", "dist", "docs"]
_PLURAL_FORMS = 2
_PLACEHOLDER = re.compile(r"%%|%(?:\(\w+\))?[-#0+]?\d*(?:\.\d+)?[sdifr]|\{\w*\}")


def extract(root: Path) -> None:
    """Merge the source's messages into the catalogue."""
    command = [sys.executable, "-m", "django", "makemessages", "-l", "hi", "--no-wrap"]
    command += ["--add-location", "file", *(f"--ignore={name}" for name in _NOT_SOURCE)]
    environment = os.environ.copy()
    environment.pop("DJANGO_SETTINGS_MODULE", None)
    subprocess.run([*command, "-v0"], cwd=root, env=environment, check=True)


def update(root: Path) -> None:
    extract(root)
    catalogue = polib.pofile(root / CATALOGUE, wrapwidth=0)
    for entry in catalogue.obsolete_entries():
        catalogue.remove(entry)
    # A date would change the file on every run.
    catalogue.metadata.pop("POT-Creation-Date", None)
    catalogue.save()


def problems(root: Path) -> Iterator[str]:
    """One line for each message that is missing, stale, fuzzy or has the wrong placeholders."""
    wanted = _messages_in_source(root)
    entries = polib.pofile(root / CATALOGUE)
    kept = {_name(entry): entry for entry in entries if not entry.obsolete}
    yield from (f"missing: {name}" for name in sorted(wanted - kept.keys()))
    yield from (f"stale: {name}" for name in sorted(kept.keys() - wanted))
    yield from (f"stale: {_name(entry)}" for entry in entries.obsolete_entries())
    for name, entry in kept.items():
        if name in wanted and (flaw := _flaw(entry)):
            yield f"{flaw}: {name}"


def _messages_in_source(root: Path) -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "source"
        shutil.copytree(root, copy, ignore=shutil.ignore_patterns(*_NOT_SOURCE, "*.po", "*.pyc"))
        extract(copy)
        return {_name(entry) for entry in polib.pofile(copy / CATALOGUE)}


def _name(entry: polib.POEntry) -> str:
    parts = (entry.msgctxt, entry.msgid, entry.msgid_plural)
    return " | ".join(repr(part) for part in parts if part)


def _flaw(entry: polib.POEntry) -> str | None:
    if entry.msgid_plural:
        forms = [entry.msgstr_plural.get(index, "") for index in range(_PLURAL_FORMS)]
        # "One card" may become "%(count)s पत्ता", since Hindi uses that form for none as well.
        originals = [[entry.msgid, entry.msgid_plural], [entry.msgid_plural]]
    else:
        forms, originals = [entry.msgstr], [[entry.msgid]]
    if entry.fuzzy:
        return "fuzzy"
    if not all(form.strip() for form in forms):
        return "missing"
    for form, choices in zip(forms, originals, strict=True):
        if _placeholders(form) not in map(_placeholders, choices):
            return "placeholders differ"
    return None


def _placeholders(text: str) -> tuple[set[str], list[str]]:
    """The named ones, which may move or repeat, and the unnamed ones in their order."""
    found = [piece for piece in _PLACEHOLDER.findall(text) if piece != "%%"]
    named = {piece for piece in found if re.match(r"%\(|\{\w", piece)}
    return named, [piece for piece in found if piece not in named]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["check", "update"])
    action = parser.parse_args().action
    if not shutil.which("xgettext"):
        sys.exit("Finding the messages needs GNU gettext. Install it and try again.")
    if action == "update":
        update(Path.cwd())
    if found := list(problems(Path.cwd())):
        print(*found, sep="\n")
        sys.exit(f"{len(found)} to fix in {CATALOGUE}. `make messages` brings its list up to date.")
    print("The Hindi catalogue is complete.")


if __name__ == "__main__":
    main()
