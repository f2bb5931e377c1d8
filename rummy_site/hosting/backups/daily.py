"""A folder that holds a backup for each day."""

import re
from pathlib import Path

from django.utils import timezone

from .archive import BackupError, is_backup

_NAME = re.compile(r"rummy-\d{4}-\d\d-\d\d\.gz", re.ASCII)


def todays_backup(folder: Path) -> Path:
    return folder / f"rummy-{timezone.now():%Y-%m-%d}.gz"


def delete_older(latest: Path, keep: int) -> list[Path]:
    """Leaves `keep` daily backups in its folder, and gives those that went.

    `latest` is one of them whatever its date, since the clock may have gone back.
    """
    try:
        daily = filter(_is_daily, latest.parent.iterdir())
        others = [path for path in daily if not path.samefile(latest)]
        older = sorted(others, reverse=True)[keep - 1 :]
        for path in older:
            path.unlink(missing_ok=True)
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}"
        raise BackupError(f"Can't delete the older backups ({cause}).") from error
    return older


def _is_daily(path: Path) -> bool:
    """The name alone is not enough to delete by."""
    if not _NAME.fullmatch(path.name) or path.is_symlink() or not path.is_file():
        return False
    return is_backup(path)
