"""The rates, and the arithmetic of spending from one.

Each is set above what ten busy phones behind one address send; docs/security.md shows the sums.
"""

from dataclasses import dataclass
from math import ceil

__all__ = ["ADVICE", "CREATING", "HANDS", "IMPORTING", "UPLOADS", "Rate"]


@dataclass(frozen=True)
class Rate:
    """A token bucket. A client's whole state is one number: when its bucket will be full again."""

    name: str
    at_once: int
    each_minute: int

    def spend(self, full_at: float, now: float) -> tuple[float, int]:
        """The new `full_at`, and 0; or, from an empty bucket, the old one and seconds to wait."""
        interval = 60 / self.each_minute
        owed = max(full_at - now, 0)
        # Rounded, so that the error in a sum of floats never costs the last call.
        wait = round(owed - (self.at_once - 1) * interval, 3)
        return (full_at, ceil(wait)) if wait > 0 else (now + owed + interval, 0)


# Counted in each process, by requests.
HANDS = Rate("hands", at_once=600, each_minute=1200)
ADVICE = Rate("advice", at_once=600, each_minute=1200)
UPLOADS = Rate("uploads", at_once=200, each_minute=60)

# Shared between servers, and counted by the sheets and games that are really made.
CREATING = Rate("creating", at_once=120, each_minute=20)
IMPORTING = Rate("importing", at_once=60, each_minute=2)
