"""The rates are above what ten phones send, and are the ones in the manual."""

import re

import pytest
from django.conf import settings

from rummy_site.common import rates
from rummy_site.common.rates import (
    ADVICE,
    CREATING,
    HANDS,
    IMPORTING,
    PHOTOS,
    READING,
    UPLOADS,
    Rate,
)

PHONES = 10
EVENING = 4 * 3600


def refusals(rate, every, at_a_time):
    """All the phones send at the same instant, which is the worst for a bucket."""
    full_at, refused = 0, 0
    for beat in range(int(EVENING / every)):
        for _ in range(PHONES * at_a_time(beat)):
            full_at, wait = rate.spend(full_at, beat * every)
            refused += bool(wait)
    return refused


# tests/browser/test_limits.py shows that a tap costs at most one count and one piece of advice.
@pytest.mark.parametrize(
    ("rate", "every", "each", "at_first"),
    [
        (HANDS, 1, 2, 60),
        (ADVICE, 1, 2, 60),
        (READING, 2, 1, 60),
        (READING.costing(5), 10, 1, 12),
        (PHOTOS, 20, 1, 12),
        (CREATING, 30, 1, 12),
        (IMPORTING, 300, 1, 6),
        (UPLOADS, 300, 2, 12),  # Putting a sheet online sends its file twice.
    ],
)
def test_ten_busy_phones_never_meet_a_rate(rate, every, each, at_first):
    assert not refusals(rate, every, lambda beat: each if beat else at_first)


def test_twice_as_many_phones_would():
    assert refusals(CREATING, 30, lambda beat: 2)


def test_the_manual_gives_the_rates_of_the_code():
    manual = (settings.BASE_DIR / "docs" / "security.md").read_text("utf-8").replace(",", "")
    rows = re.findall(
        r"^\| (\w+) \|.*\| (\d+) \| (\d+) \| (Each process|All)", manual, re.MULTILINE
    )
    written = {
        Rate(name.lower(), int(at_once), int(each), shared=where == "All")
        for name, at_once, each, where in rows
    }
    assert written == {rate for rate in vars(rates).values() if isinstance(rate, Rate)}
