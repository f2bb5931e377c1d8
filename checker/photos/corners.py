"""The corner indices in a picture: the detector's spots, read and checked by the classifier."""

import cmath
import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean, median

import numpy as np
from PIL import Image

from .detection import Spot, find_spots
from .naming import Reading, read_at
from .networks import Networks
from .poses import Cropper, Floats, Pose

WORTH_A_LOOK = 0.2
MOST_RETRIES = 16  # Of each kind, for the hottest spots. It bounds the time of a crowded picture.
# Further looks at an unclear index, each a shift and a change of its pose.
OTHER_LOOKS = ((0, 0.1), (0, -0.1), (0.02, 0.08j), (-0.02, -0.08j))

# What counts for and against a spot's being an index, in logits. The networks alone are too
# easily persuaded by real cloth and real court pictures, which they have seen little of.
HEAT_WEIGHT = 2.0
SUSPICION = 1.8
RANK_WEIGHT = 2.0  # For the logarithm of the likeliest rank's chance.
SIZE_WEIGHT = 12.0  # For the logarithm of its size against the others', past a leeway.
SIZE_LEEWAY, JOKER_SIZE_LEEWAY = 0.2, 0.45
CLEAR = 5.0


@dataclass(frozen=True)
class Corner:
    pose: Pose
    evidence: float  # The logit that this is an index at all.
    chances: Floats  # For each of CARDS.
    reach: complex  # How far across and down its card's centre is, in pixels.
    side: float  # The logit that the card lies to the index's right.

    @property
    def is_joker(self) -> bool:
        return bool(self.chances[-1] > 0.5)


def find_corners(networks: Networks, picture: Image.Image) -> list[Corner]:
    """The clearest first."""
    spots, cropper = find_spots(networks.detector, picture), Cropper(picture)
    found = _read_spots(spots, partial(read_at, networks.classifier, cropper))
    corners: list[Corner] = []
    for corner in sorted(_held_to_one_size(found), key=lambda corner: -corner.evidence):
        if corner.evidence > 0 and not any(_overlaps(kept, corner) for kept in corners):
            corners.append(corner)
    return corners


def _read_spots(spots: list[Spot], read: Callable[[list[Pose]], list[Reading]]) -> list[Corner]:
    """A first look corrects each pose, and a second names the card."""
    firsts = read([spot.pose for spot in spots])
    unseen = [n for n, first in enumerate(firsts) if first.presence < 0.5][:MOST_RETRIES]
    for n, turned in zip(unseen, read([spots[n].pose.upside_down() for n in unseen]), strict=True):
        firsts[n] = max(firsts[n], turned, key=lambda reading: reading.presence)

    kept = [n for n, first in enumerate(firsts) if first.presence >= WORTH_A_LOOK]
    looks = [[second] for second in read([firsts[n].pose for n in kept])]
    for each in [each for each in looks if _is_unclear(each[0])][:MOST_RETRIES]:
        each.extend(read([each[0].pose.moved(*look) for look in OTHER_LOOKS]))
    return [_corner(spots[n], each) for n, each in zip(kept, looks, strict=True)]


def _is_unclear(reading: Reading) -> bool:
    return reading.presence > 0.5 and reading.presence * float(reading.chances.max()) < 0.97


def _corner(spot: Spot, looks: list[Reading]) -> Corner:
    presence = min(0.999, max(0.001, fmean(look.presence for look in looks)))
    chances = np.mean([look.chances for look in looks], axis=0)
    rank = max(float(chances[-1]), float(chances[:-1].reshape(4, 13).sum(axis=0).max()))
    evidence = (
        math.log(presence / (1 - presence))
        + HEAT_WEIGHT * spot.heat
        + RANK_WEIGHT * math.log(rank)
        - SUSPICION
    )
    side = (spot.side + fmean(look.side for look in looks)) / 2
    return Corner(looks[0].pose, evidence, chances, spot.reach, side)


def _held_to_one_size(corners: list[Corner]) -> list[Corner]:
    """One deck's indices are all one size, but for the tilt of the camera."""
    sizes = [
        corner.pose.size for corner in corners if corner.evidence > CLEAR and not corner.is_joker
    ]
    if len(sizes) < 3:
        return corners
    usual = median(sizes)

    def oddness(corner: Corner) -> float:
        leeway = JOKER_SIZE_LEEWAY if corner.is_joker else SIZE_LEEWAY
        return max(0, abs(math.log(corner.pose.size / usual)) - leeway)

    return [replace(c, evidence=c.evidence - SIZE_WEIGHT * oddness(c)) for c in corners]


def _overlaps(clearer: Corner, other: Corner) -> bool:
    apart = clearer.pose.local(other.pose.centre)
    # A joker's long word can be found twice, one find below the other.
    length = 1.6 if clearer.is_joker and other.is_joker else 0.6
    # Indices that lie this close are a fan's, and so nearly parallel.
    is_askew = abs(cmath.phase(other.pose.frame / clearer.pose.frame)) > 0.25
    return abs(apart.real) < (0.36 if is_askew else 0.18) and abs(apart.imag) < length
