"""Finding what may be corner indices, at every size."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from . import networks
from .networks import BLOCK, CELL, Network
from .poses import Pose

# The detector knows one range of sizes, so it sees the picture with each of these longest sides,
# until the indices that it is sure of are large enough.
SIDES = (230, 360, 550, 840, 1280)
LARGE_ENOUGH = 28
MOST_ENLARGED = 2.6
# Heat is a logit. The reader takes what is warm; training takes cooler spots too, as decoys.
LEAST_HEAT, WARM, HOT = -2.0, -1.4, 1.0
MOST_SPOTS = 130  # Bounds the classifier's work on any picture.
SAME_SPOT = 0.14  # Index lengths. Neighbours in a tight fan are not much further apart.


@dataclass(frozen=True)
class Spot:
    pose: Pose
    heat: float
    reach: complex  # How far across and down its card's centre is, in pixels.
    side: float  # The logit that the card lies to the index's right.


def find_spots(detector: Network, picture: Image.Image) -> list[Spot]:
    """The hottest first."""
    spots: list[Spot] = []
    for side in SIDES:
        scale = side / max(picture.size)
        if scale > MOST_ENLARGED:
            break
        spots += [spot for spot in spots_at(detector, picture, scale) if spot.heat > WARM]
        sizes = sorted(spot.pose.size * scale for spot in spots if spot.heat > HOT)
        if len(sizes) >= 5 and sizes[len(sizes) // 5] >= LARGE_ENOUGH:
            break
    kept: list[Spot] = []
    for spot in sorted(spots, key=lambda spot: -spot.heat):
        if len(kept) < MOST_SPOTS and not any(_is_same_spot(k.pose, spot.pose) for k in kept):
            kept.append(spot)
    return kept


def _is_same_spot(one: Pose, other: Pose) -> bool:
    apart = one.local(other.centre)
    is_alike = abs(other.frame / one.frame - 1) < 0.35
    return is_alike and math.hypot(apart.real, apart.imag / 2) < SAME_SPOT


def spots_at(detector: Network, picture: Image.Image, scale: float) -> list[Spot]:
    width, height = (max(1, round(side * scale)) for side in picture.size)
    pixels = np.asarray(picture.resize((width, height), Image.Resampling.BILINEAR, reducing_gap=2))
    pixels = np.pad(pixels, ((0, -height % BLOCK), (0, -width % BLOCK), (0, 0)), "edge")
    maps = detector(pixels[None])[0]
    heat = maps[networks.HEAT]
    around = sliding_window_view(np.pad(heat, 1, "edge"), (3, 3))
    rows, columns = np.nonzero(heat > LEAST_HEAT)
    is_peak = heat[rows, columns] >= around[rows, columns].max((1, 2))
    peaks = sorted(zip(rows[is_peak], columns[is_peak], strict=True), key=lambda at: -heat[at])
    spots = []
    for row, column in peaks[:MOST_SPOTS]:
        values = maps[:, row, column].tolist()
        length = networks.USUAL_LENGTH * math.exp(values[networks.LOG_LENGTH])
        centre = (complex(column + 0.5, row + 0.5) + complex(*values[networks.OFFSET])) * CELL
        heading = complex(*values[networks.HEADING]) or 1
        pose = Pose(centre, heading / abs(heading) * length).scaled(1 / scale)
        reach = complex(*values[networks.REACH]) * pose.size
        spots.append(Spot(pose, values[networks.HEAT], reach, values[networks.SIDE]))
    return spots
