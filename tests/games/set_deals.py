"""What the tests of set deals share, in CPython and in Pyodide."""

from django.utils import timezone

PINNED_DAY = "2027-01-26"
# A program that puts every public step of a week's deals, and of the first game, in `week`.
A_WEEKS_PLAY = """
from games.set_deals import played_by_hard
names = ["first", *(f"2027-01-0{day}" for day in range(1, 8))]
steps = (step for name in names for step in played_by_hard(name).history)
week = " ".join(f"{step.seat}:{step.act}:{step.card}" for step in steps)
"""
WEEKS_DIGEST = "c0150e0076b892e5971bee9518cba413788a96be18e67655f83cf91353c31d65"


def today():
    """It stays today somewhere for twelve hours more, so no test fails at midnight."""
    return timezone.now().date().isoformat()
