"""Sheets that are near their end."""

from scorer.ledger import actions
from tests.scorer.factories import act, make_sheet, play

SEVEN = ("नानी", "Raj", "Meena", "Amit", "Priya", "Sunil", "Kavya")


def pool_of_three(**terms):
    """Totals 100, 100 and 150 at 201: drops left 4, 4 and 2."""
    sheet = make_sheet("pool", 3, out_at=201, **terms)
    sheet = play(sheet, p1="won", p2=50, p3=75)
    sheet = play(sheet, p1=50, p2="won", p3=75)
    return play(sheet, p1=50, p2=50, p3="won")


def pool_of_seven():
    """Raj and Amit rejoin after hand 3, and Kavya goes out in hand 5."""
    sheet = make_sheet("pool", SEVEN, out_at=201, entry=100_00, kitty=10_00)
    sheet = _play(sheet, "won", 80, "first_drop", 80, "first_drop", 42, "middle_drop")
    sheet = _play(sheet, "first_drop", 80, "won", 80, 25, 63, 25)
    sheet = _play(sheet, "first_drop", 80, 25, 50, "won", 25, 18)
    sheet = act(act(sheet, actions.rejoin, "p2"), actions.rejoin, "p4")
    sheet = _play(sheet, 25, "won", 25, 25, 50, 25, 34)
    return _play(sheet, "won", 25, 25, 25, 25, 12, 74)


def _play(sheet, *results):
    return play(sheet, **{f"p{seat}": result for seat, result in enumerate(results, 1)})
