"""How far a record has got, for those who follow it."""

from typing import NamedTuple


class Stamp(NamedTuple):
    """It rises with every change that a reader could see."""

    version: int
    touches: int = 0

    def __str__(self) -> str:
        return f"{self.version}.{self.touches}" if self.touches else str(self.version)

    def is_shown(self, version: str | None, touches: str | None) -> bool:
        """By a page that names these. One that names no touches doesn't follow them."""
        return version == str(self.version) and touches in (None, str(self.touches))
