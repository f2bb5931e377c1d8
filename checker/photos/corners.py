"""The corner indices in a picture: the detector's spots, read and checked by the classifier."""

import math
from dataclasses import dataclass
from statistics import median

import numpy as np
from PIL import Image

from .detection import Spot, find_spots, is_same_spot
from .naming import Reading, read_at
from .networks import Network, Networks
from .poses import Cropper, Floats, Pose

WORTH_A_LOOK = 0.03
LEAST_PRESENCE = 0.5
CLEAR = 0.9
# One deck's indices are all one size, but for the tilt of the camera.
MOST_SIZE_RATIO = 1.75
# Further looks at an unclear index, each a shift and a change of its pose.
_OTHER_LOOKS = ((0, 0.1), (0, -0.1), (0.02, 0.08j), (-0.02, -0.08j))


@dataclass(frozen=True)
class Corner:
    pose: Pose
    presence: float
    chances: Floats
    reach: complex  # How far across and down its card's centre is, in pixels.
    side: float  # The logit that the card lies to the index's right.

    @property
    def clarity(self) -> float:
        return self.presence * float(self.chances.max())


def find_corners(networks: Networks, picture: Image.Image) -> list[Corner]:
    """The clearest first."""
    spots, cropper = find_spots(networks.detector, picture), Cropper(picture)
    firsts = read_at(networks.classifier, cropper, [spot.pose for spot in spots])
    found = [
        corner
        for spot, first in zip(spots, firsts, strict=True)
        if (corner := _corner(networks.classifier, cropper, spot, first))
    ]
    corners: list[Corner] = []
    for corner in sorted(found, key=lambda corner: -corner.clarity):
        if not any(_is_same_index(kept, corner) for kept in corners):
            corners.append(corner)
    return _of_one_size(corners)


def _corner(classifier: Network, cropper: Cropper, spot: Spot, first: Reading) -> Corner | None:
    if first.presence < LEAST_PRESENCE:
        [turned] = read_at(classifier, cropper, [spot.pose.upside_down()])
        first = max(first, turned, key=lambda reading: reading.presence)
    if first.presence < WORTH_A_LOOK:
        return None
    looks = read_at(classifier, cropper, [first.pose])
    pose = looks[0].pose
    if looks[0].presence > WORTH_A_LOOK and looks[0].presence * looks[0].chances.max() < 0.99:
        looks += read_at(classifier, cropper, [pose.moved(*look) for look in _OTHER_LOOKS])
    presence = sum(look.presence for look in looks) / len(looks)
    # The detector sees more of the surroundings, so its doubt counts too.
    odds = presence / (1.0001 - presence) * math.exp(min(0, spot.heat) * 1.5)
    if odds / (1 + odds) < LEAST_PRESENCE:
        return None
    chances = np.mean([look.chances for look in looks], axis=0)
    side = (spot.side + sum(look.side for look in looks) / len(looks)) / 2
    return Corner(pose, odds / (1 + odds), chances, spot.reach, side)


def _is_same_index(clearer: Corner, other: Corner) -> bool:
    apart = clearer.pose.local(other.pose.centre)
    # A joker's long word can be found twice, one find below the other.
    length = 1.6 if clearer.chances[-1] > 0.5 < other.chances[-1] else 0.6
    return is_same_spot(clearer.pose, other.pose) or (
        abs(apart.real) < 0.17 and abs(apart.imag) < length
    )


def _of_one_size(corners: list[Corner]) -> list[Corner]:
    sizes = [corner.pose.size for corner in corners if corner.clarity > CLEAR]
    if len(sizes) < 3:
        return corners
    usual = median(sizes)
    return [
        corner
        for corner in corners
        if max(corner.pose.size / usual, usual / corner.pose.size) < MOST_SIZE_RATIO
        or corner.clarity > 0.99
    ]
