"""How often one address may ask. A view names its rate, and a server does the counting.

Each rate is above what ten busy phones behind one address send; docs/security.md shows the sums.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps
from math import ceil
from typing import Any, Self

from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import ngettext

View = Callable[..., HttpResponseBase]
Charge = Callable[[], None]  # spends from a rate


@dataclass(frozen=True)
class Rate:
    """A token bucket. A client's whole state is one number: when its bucket will be full again."""

    name: str
    at_once: float
    each_minute: float
    shared: bool = False  # between servers, so counted in the database

    @property
    def seconds_to_fill(self) -> float:
        return self.at_once * 60 / self.each_minute

    def costing(self, tokens: int) -> Self:
        """The same bucket, for a call that takes this many tokens from it."""
        return replace(self, at_once=self.at_once / tokens, each_minute=self.each_minute / tokens)

    def spend(self, full_at: float, now: float) -> tuple[float, int]:
        """The new `full_at`, and 0; or, from an empty bucket, the old one and seconds to wait."""
        interval = 60 / self.each_minute
        owed = max(full_at - now, 0)
        # Rounded, so that the error in a sum of floats never costs the last call.
        wait = round(owed - (self.at_once - 1) * interval, 3)
        return (full_at, ceil(wait)) if wait > 0 else (now + owed + interval, 0)


# Counted by requests.
HANDS = Rate("hands", at_once=600, each_minute=1200)
ADVICE = Rate("advice", at_once=600, each_minute=1200)
# Reading a file is work, even when it is refused and makes no sheet.
UPLOADS = Rate("uploads", at_once=200, each_minute=60)
# Each takes about half a second of a core.
PHOTOS = Rate("photos", at_once=120, each_minute=30)

# Counted by the length of the sheet that is read.
READING = Rate("reading", at_once=600, each_minute=300)

# Counted by the sheets and games that are really made.
CREATING = Rate("creating", at_once=120, each_minute=20, shared=True)
IMPORTING = Rate("importing", at_once=60, each_minute=2, shared=True)


class TooFast(Exception):
    status_code = 429

    def __init__(self, wait: int) -> None:
        sentence = ngettext(
            "Too many requests have come from your network. Try again in %(seconds)d second.",
            "Too many requests have come from your network. Try again in %(seconds)d seconds.",
            wait,
        )
        self.wait, self.detail = wait, sentence % {"seconds": wait}
        super().__init__(self.detail)


def spend(request: HttpRequest, rate: Rate) -> None:
    """Raises TooFast. A server's middleware sets `count_against`; a phone counts nothing."""
    if (count := getattr(request, "count_against", None)) and (wait := count(rate)):
        raise TooFast(wait)


def rate_limited(rate: Rate, only_method: str | None = None) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if only_method in (None, request.method):
                spend(request, rate)
            return view(request, *args, **kwargs)

        limited.rate = rate  # type: ignore[attr-defined]
        return limited

    return decorate
