"""Where a corner index lies in a picture, and the upright crop of it.

Points are complex numbers, x + yj with y downwards, so turning and scaling is one product.
"""

import cmath
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Pixels = NDArray[np.uint8]
Floats = NDArray[np.float32]

CROP_WIDTH, CROP_HEIGHT = 48, 64
CROP_INDEX_LENGTH = 44
INDEX_WIDTH = 0.45  # Of its length, on a typical deck.


@dataclass(frozen=True)
class Pose:
    centre: complex
    # Points to the index's right, and is as long as the index: from rank's top to pip's foot.
    frame: complex

    @property
    def size(self) -> float:
        return abs(self.frame)

    def point(self, local: complex) -> complex:
        """The place in the picture that is so many index lengths right of, and below, this."""
        return self.centre + self.frame * local

    def local(self, point: complex) -> complex:
        return (point - self.centre) / self.frame

    def moved(self, shift: complex = 0, change: complex = 0) -> "Pose":
        """`change` holds the logarithm of the growth, and the turn as its imaginary part."""
        return Pose(self.point(shift), self.frame * cmath.exp(change))

    def upside_down(self) -> "Pose":
        return Pose(self.centre, -self.frame)

    def scaled(self, factor: float) -> "Pose":
        return Pose(self.centre * factor, self.frame * factor)

    def extent(self) -> tuple[float, float]:
        """The width and height of the level box around the index."""
        across, down = abs(self.frame.real), abs(self.frame.imag)
        return across * INDEX_WIDTH + down, down * INDEX_WIDTH + across


class Cropper:
    """Cuts upright crops from one picture."""

    def __init__(self, picture: Image.Image) -> None:
        self._reduced = {1: picture}

    def crops(self, poses: Iterable[Pose]) -> Pixels:
        return np.stack([self.crop(pose) for pose in poses])

    def crop(self, pose: Pose, slant: complex = 1) -> Pixels:
        """`slant` stretches and shears the crop's rows, as a tilted camera does."""
        # Sampling a much larger index directly would skip its thin strokes.
        factor = max(1, round(pose.size / CROP_INDEX_LENGTH - 0.2))
        if factor not in self._reduced:
            self._reduced[factor] = self._reduced[1].reduce(factor)
        step = pose.frame / CROP_INDEX_LENGTH / factor
        right, down = step * slant, step * 1j
        start = pose.centre / factor - right * CROP_WIDTH / 2 - down * CROP_HEIGHT / 2
        crop = self._reduced[factor].transform(
            (CROP_WIDTH, CROP_HEIGHT),
            Image.Transform.AFFINE,
            (right.real, down.real, start.real, right.imag, down.imag, start.imag),
            Image.Resampling.BILINEAR,
            fillcolor=(110, 110, 110),
        )
        return np.asarray(crop)
