"""Compiles the translations without gettext. The wheel's build uses it too, so: no Django."""

import os
from pathlib import Path

import polib


def compile_catalogues(locale_folder: Path) -> None:
    """Bring each .mo file up to date with its .po file."""
    for source in locale_folder.glob("*/LC_MESSAGES/*.po"):
        target = source.with_suffix(".mo")
        compiled = polib.pofile(source).to_binary()
        if not target.exists() or target.read_bytes() != compiled:
            # Another process may be reading the old file.
            draft = source.with_suffix(f".{os.getpid()}.mo")
            draft.write_bytes(compiled)
            draft.replace(target)
