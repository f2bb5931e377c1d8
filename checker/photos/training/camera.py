"""What light and a phone's camera do to a scene."""

from random import Random

import cv2
import numpy as np

from checker.photos.poses import Floats, Pixels

from .backgrounds import clouds


def photograph(scene: Pixels, chance: Random, index_length: float) -> bytes:
    """The scene as a JPEG file. Blur is kept to what leaves an index of this length legible."""
    pixels = _blurred(_lit(scene, chance), chance, index_length)
    if chance.random() < 0.7:
        cv2.setRNGSeed(chance.getrandbits(31))
        noise = cv2.randn(np.empty(pixels.shape[:2], np.int8), 0, chance.uniform(1, 7))
        pixels = cv2.add(pixels, cv2.merge([noise] * 3), dtype=cv2.CV_8U)
    if chance.random() < 0.4:
        strength = chance.uniform(0.3, 1.3)
        soft = cv2.GaussianBlur(pixels, (0, 0), chance.uniform(0.8, 1.8))
        pixels = cv2.addWeighted(pixels, 1 + strength, soft, -strength, 0)
    quality = [cv2.IMWRITE_JPEG_QUALITY, chance.randint(40, 95)]
    return bytes(cv2.imencode(".jpg", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), quality)[1])


def _lit(scene: Pixels, chance: Random) -> Pixels:
    height, width = scene.shape[:2]
    small = width // 2, height // 2  # Light is smooth, so half the detail is enough.
    light = np.exp(clouds(chance, 3, 3, *small) * chance.uniform(0, 0.25))
    warmth = chance.gauss(0.02, 0.1)
    tint = np.exp([warmth, chance.gauss(0, 0.03), -warmth * 1.4]) * chance.uniform(0.55, 1.12)
    channels = [light * float(share) for share in tint]
    if chance.random() < 0.45:
        shade, depth, blue = (
            _shade(chance, *small),
            chance.uniform(0.25, 0.77),
            chance.uniform(0, 0.2),
        )
        depths = (depth, depth * (1 - blue / 2), depth * (1 - blue))
        channels = [c * (1 - shade * d) for c, d in zip(channels, depths, strict=True)]
    gain = cv2.resize(cv2.convertScaleAbs(cv2.merge(channels), alpha=160), (width, height))
    pixels: Pixels = cv2.multiply(scene, gain, scale=1 / 160)
    if chance.random() < 0.3:
        glare = np.clip(clouds(chance, 5, 5, *small) - 0.7, 0, 1) * chance.uniform(60, 170)
        veil = cv2.merge([cv2.resize(glare.astype(np.uint8), (width, height))] * 3)
        pixels = cv2.add(pixels, cv2.multiply(veil, 255 - pixels, scale=1 / 255))
    haze = chance.choice((0, 0, chance.uniform(0, 45)))
    curve = haze + (255 - haze) * np.linspace(0, 1, 256) ** chance.uniform(0.75, 1.4)
    return np.asarray(cv2.LUT(pixels, curve.astype(np.uint8)))


def _shade(chance: Random, width: int, height: int) -> Floats:
    """Shadows of a hand, a phone or a window's bars, mostly with hard edges."""
    bumps = clouds(chance, chance.randint(2, 7), chance.randint(2, 7), width, height)
    hardness = chance.choice((3, 15, 60, 200))
    return np.clip((bumps - chance.uniform(-0.5, 0.6)) * hardness, 0, 1)


def _blurred(pixels: Pixels, chance: Random, index_length: float) -> Pixels:
    spread = index_length * chance.uniform(0, 0.045) * chance.uniform(0.3, 1)
    pixels = cv2.GaussianBlur(pixels, (0, 0), max(0.3, spread))
    if chance.random() < 0.15:
        reach = max(1, round(index_length * chance.uniform(0.02, 0.06)))
        trail = np.zeros((2 * reach + 1,) * 2, np.float32)
        x, y = chance.choice(((0, chance.randint(0, 2 * reach)), (chance.randint(0, 2 * reach), 0)))
        cv2.line(trail, (x, y), (2 * reach - x, 2 * reach - y), 1)
        pixels = cv2.filter2D(pixels, -1, trail / trail.sum())
    return pixels
