"""How a hand is likely to end: a chance for each size of loss, and for each size of win.

Sizes go in eighths of a full count. A win's size is what the other seats pay on average.
"""

from collections.abc import Sequence

SIZES = tuple(eighths / 8 for eighths in range(9))
# The chances of the losses, and then of the wins.
Prospect = Sequence[float]


def certain(won: bool, size: float) -> Prospect:
    """Shared between the two sizes beside it, which keeps the mean exact."""
    shares = [max(1 - abs(min(size, 1) - each) / SIZES[1], 0.0) for each in SIZES]
    none = [0.0] * len(SIZES)
    return none + shares if won else shares + none


def chance_of_winning(prospect: Prospect) -> float:
    return sum(prospect[len(SIZES) :])
