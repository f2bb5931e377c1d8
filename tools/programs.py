"""Running npm or node, with a failure told in a few words."""

import shutil
import subprocess
from pathlib import Path

_LONGEST_RUN = 300  # seconds


class CannotBuild(Exception):
    """The message names the cause in a few words."""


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
