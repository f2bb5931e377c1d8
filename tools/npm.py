"""Files from a pinned npm package, fetched when needed so that none is committed."""

import base64
import hashlib
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tools.programs import CannotBuild, run

# With no network, npm's own retries would hold `make serve` up for minutes.
_NPM_OPTIONS = (
    "--prefer-offline",
    "--fetch-retries=0",
    "--fetch-timeout=30000",
    "--ignore-scripts",
)


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    sha512: str
    files: tuple[str, ...]

    def download(self, folder: Path) -> None:
        """Make this folder, holding the files. It appears whole or not at all."""
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, "files")
            draft.mkdir()
            with tarfile.open(self._fetch(Path(scratch))) as archive:
                for name in self.files:
                    if member := archive.extractfile(f"package/{name}"):
                        (draft / name).write_bytes(member.read())
            draft.replace(folder)

    def _fetch(self, folder: Path) -> Path:
        run("npm", "pack", f"{self.name}@{self.version}", *_NPM_OPTIONS, folder=folder)
        archive = folder / f"{self.name}-{self.version}.tgz"
        if not archive.exists() or _checksum(archive) != self.sha512:
            raise CannotBuild(
                f"npm's {self.name} {self.version} does not have the pinned checksum."
            )
        return archive


def _checksum(path: Path) -> str:
    return base64.b64encode(hashlib.sha512(path.read_bytes()).digest()).decode()
