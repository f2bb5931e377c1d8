"""Which corners belong to one physical card.

Names alone would merge twins, and places alone would merge a fan's neighbours, so both must agree.
Costs and fits are logarithms of odds.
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
TURN_SPREAD, SIZE_SPREAD, CENTRE_SPREAD = 0.12, 0.15, 0.27
SIDE_WEIGHT = 1.6
FOUR_CORNERS = 1.5  # The cost of supposing a deck with four indices, as most have two.
GOOD_FIT = 3.8  # Of corners in just the right places, names aside.
CLOSE_CALL = 2.0
# The chances that a clear corner is still the other suit of its colour, or any other card.
OTHER_SUIT, OTHER_CARD = 0.006, 0.0005


@dataclass(frozen=True)
class PhysicalCard:
    corners: tuple[Corner, ...]  # The clearest first.
    doubtful_join: bool  # It may be two twins, or another corner of some other card.

    @property
    def chances(self) -> Floats:
        return _agreed(self.corners)

    @property
    def centre(self) -> complex:
        return sum(_centre(corner, corner.side > 0) for corner in self.corners) / len(self.corners)

    @property
    def presence(self) -> float:
        return 1 / (1 + math.exp(-sum(corner.evidence for corner in self.corners)))


def join(corners: list[Corner]) -> list[PhysicalCard]:
    """The corners come clearest first, and so do the cards."""
    costs = np.zeros((len(corners), len(corners)))
    pairs = list(combinations(range(len(corners)), 2))
    for one, other in pairs:
        costs[one, other] = costs[other, one] = _misfit(corners[one], corners[other])

    def fit(one: list[int], other: list[int]) -> float:
        between = costs[np.ix_(one, other)]
        # The worst pair counts for half, since one pair in the same corner shows two cards.
        places = GOOD_FIT - float(between.mean() + between.max()) / 2
        mine, theirs = (_agreed(tuple(corners[number] for number in card)) for card in (one, other))
        return places + math.log(mine @ theirs * len(mine)) if len(one + other) <= 4 else -math.inf

    near = {pair: fit([pair[0]], [pair[1]]) for pair in pairs if costs[pair] < 12}
    cards = {number: [number] for number in range(len(corners))}
    for one, other in sorted(near, key=lambda pair: -near[pair]):
        if cards[one] is not cards[other] and fit(cards[one], cards[other]) > 0:
            both = sorted(cards[one] + cards[other])
            cards |= dict.fromkeys(both, both)

    def is_close_call(card: list[int]) -> bool:
        if len(card) == 2 and fit(card[:1], card[1:]) < CLOSE_CALL:
            return True
        clearer = [cards[one] for one, other in near if other in card and cards[one][0] < card[0]]
        return any(fit(card, other) > -CLOSE_CALL for other in clearer)

    return [
        PhysicalCard(tuple(corners[number] for number in card), is_close_call(card))
        for first, card in cards.items()
        if card[0] == first
    ]


def _agreed(corners: tuple[Corner, ...]) -> Floats:
    together: Floats = np.prod([_softened(corner.chances) for corner in corners], axis=0)
    return together / float(together.sum())


def _softened(chances: Floats) -> Floats:
    """The classifier is surer of itself than real decks allow."""
    # Spades, hearts, diamonds, clubs: reversed, each suit meets the other of its colour.
    other_suit = np.append(chances[:-1].reshape(4, 13)[::-1], 0)
    return np.asarray(chances + OTHER_SUIT * other_suit + OTHER_CARD / len(chances))


def _misfit(one: Corner, other: Corner) -> float:
    ratio = other.pose.frame / one.pose.frame
    same_way_up = ratio.real > 0
    difference = cmath.log(ratio if same_way_up else -ratio)
    shape = _cost(difference.imag / TURN_SPREAD) + _cost(difference.real / SIZE_SPREAD)
    if same_way_up:
        # Twins side by side in a sorted hand are nearer than a card's two top corners.
        apart = abs(one.pose.centre - other.pose.centre) / max(one.reach.real + other.reach.real, 1)
        shape += FOUR_CORNERS + 30 * max(0, 0.75 - apart)
    way = max((abs(one.reach) + abs(other.reach)) / 2, one.pose.size)
    return shape + min(
        _cost(abs(_centre(one, left) - _centre(other, other_left)) / way / CENTRE_SPREAD)
        + _side_cost(one, left)
        + _side_cost(other, other_left)
        for left, other_left in product((True, False), repeat=2)
        # Two indices that are the same way up are on opposite sides.
        if not same_way_up or left != other_left
    )


def _cost(spreads: float) -> float:
    """Gentler than a bell curve far out, since a tilted camera moves corners a long way."""
    return 5 * math.log1p(spreads**2 / 9)


def _side_cost(corner: Corner, is_left: bool) -> float:
    return math.log1p(math.exp(SIDE_WEIGHT * (-corner.side if is_left else corner.side)))


def _centre(corner: Corner, is_left: bool) -> complex:
    reach = corner.reach if is_left else -corner.reach.conjugate()
    return corner.pose.centre + reach * corner.pose.frame / corner.pose.size
