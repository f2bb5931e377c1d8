"""Which corners belong to one physical card.

Names alone would merge twins, and places alone would merge a fan's neighbours, so both must agree.
"""

import cmath
import math
from dataclasses import dataclass
from itertools import combinations, product

import numpy as np

from .corners import Corner
from .poses import Floats

# How far two corners of one card usually disagree: about its angle, in radians, about their own
# size, as a logarithm, and about its centre, as a share of the way there.
TURN_SPREAD, SIZE_SPREAD, CENTRE_SPREAD = 0.2, 0.2, 0.25
# The logarithm of the odds that two corners in just the right places are one card's, names aside.
GOOD_FIT = 4.0
MISREAD = 0.0005  # The chance that a clear corner still has the wrong name.


@dataclass(frozen=True)
class PhysicalCard:
    corners: tuple[Corner, ...]  # The clearest first.
    doubtful_join: bool  # It may be two twins, or another corner of some other card.

    @property
    def chances(self) -> Floats:
        agreed: Floats = np.prod([corner.chances + MISREAD for corner in self.corners], axis=0)
        return agreed / float(agreed.sum())

    @property
    def presence(self) -> float:
        return 1 / (1 + math.exp(-sum(corner.evidence for corner in self.corners)))

    @property
    def centre(self) -> complex:
        return sum(_centre(c, c.side > 0) for c in self.corners) / len(self.corners)


def join(corners: list[Corner]) -> list[PhysicalCard]:
    fits = np.zeros((len(corners), len(corners)))
    for one, other in combinations(range(len(corners)), 2):
        fits[one, other] = fits[other, one] = _fit(corners[one], corners[other])

    def fit(one: list[int], other: list[int]) -> float:
        return float(fits[np.ix_(one, other)].mean()) if len(one + other) <= 4 else -math.inf

    cards = {number: [number] for number in range(len(corners))}
    pairs = sorted(zip(*np.nonzero(np.triu(fits) > 0), strict=True), key=lambda pair: -fits[pair])
    for one, other in pairs:
        if cards[one] is not cards[other] and fit(cards[one], cards[other]) > 0:
            both = sorted(cards[one] + cards[other])
            cards |= dict.fromkeys(both, both)
    distinct = [card for number, card in cards.items() if card[0] == number]
    return [
        PhysicalCard(
            tuple(corners[number] for number in card),
            any(other[0] < card[0] and fit(card, other) > -3 for other in distinct)
            or (len(card) == 2 and fits[card[0], card[1]] < 2),
        )
        for card in distinct
    ]


def _fit(one: Corner, other: Corner) -> float:
    """The logarithm of the odds that the two are corners of one card."""
    ratio = other.pose.frame / one.pose.frame
    same_way_up = ratio.real > 0
    difference = cmath.log(ratio if same_way_up else -ratio)
    shape = _cost(difference.imag / TURN_SPREAD) + _cost(difference.real / SIZE_SPREAD)
    way = (abs(one.reach) + abs(other.reach)) / 2
    place = min(
        _cost(abs(_centre(one, left) - _centre(other, other_left)) / way / CENTRE_SPREAD) * 1.5
        + _side_cost(one, left)
        + _side_cost(other, other_left)
        for left, other_left in product((True, False), repeat=2)
        # Two indices that are the same way up are on opposite sides.
        if not same_way_up or left != other_left
    )
    same_name = float(one.chances @ other.chances) + MISREAD / 53
    return GOOD_FIT + math.log(same_name * 53) - shape - place


def _cost(spreads: float) -> float:
    """Gentler than a bell curve far out, since a tilted camera bends cards a long way."""
    return 5 * math.log1p(spreads**2 / 9)


def _side_cost(corner: Corner, is_left: bool) -> float:
    return float(np.logaddexp(0, -corner.side if is_left else corner.side))


def _centre(corner: Corner, is_left: bool) -> complex:
    reach = corner.reach if is_left else -corner.reach.conjugate()
    return corner.pose.centre + reach * corner.pose.frame / corner.pose.size
