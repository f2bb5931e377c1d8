"""What the cards lie on: tables, patterned cloth, newspaper and clutter."""

from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw

from checker.photos.poses import Floats, Pixels

from .material import WORDS, Material, lettering
from .printing import any_colour, ornament, stamp

SIDE = 384


def background(material: Material, chance: Random, width: int, height: int) -> Pixels:
    pale = chance.randint(170, 250)
    base = chance.choice(
        (any_colour(chance), any_colour(chance, 0, 90), (pale, pale, pale - 8), (150, 105, 65))
    )
    tile = Image.new("RGB", (SIDE, SIDE), base)
    for draw in chance.sample((_stripes, _motifs, _print, _clutter), chance.choice((0, 1, 1, 2))):
        draw(tile, material, chance)
    grain = clouds(chance, chance.choice((4, 12, 60, 190)), chance.choice((4, 60, 190)), SIDE, SIDE)
    if chance.random() < 0.2:  # Wool, cane or stone: dark pits all over.
        pits = clouds(chance, chance.randint(25, 90), chance.randint(25, 90), SIDE, SIDE)
        grain = grain * 0.3 - np.clip(pits, 0, 2) * 2.2
    grained = np.asarray(tile) * (1 + grain * chance.uniform(0, 0.22))[..., None]
    view = cv2.getRotationMatrix2D((0, 0), chance.uniform(0, 360), chance.uniform(0.9, 2.4))
    pixels: Pixels = cv2.warpAffine(
        cv2.convertScaleAbs(grained), view, (width, height), borderMode=cv2.BORDER_REFLECT
    )
    return pixels


def clouds(chance: Random, across: int, down: int, width: int, height: int) -> Floats:
    """Smooth noise, with so many bumps across and down."""
    bumps = np.random.default_rng(chance.getrandbits(32)).standard_normal((down, across), "f")
    smooth: Floats = cv2.resize(bumps, (width, height), interpolation=cv2.INTER_CUBIC)
    return smooth


def _anywhere(chance: Random) -> complex:
    return complex(chance.uniform(0, SIDE), chance.uniform(0, SIDE))


def _stripes(tile: Image.Image, material: Material, chance: Random) -> None:
    pen, step = ImageDraw.Draw(tile, "RGBA"), chance.randint(5, 50)
    colour, width = (*any_colour(chance), chance.randint(60, 255)), chance.randint(1, step // 2)
    is_checked = chance.random() < 0.6
    for at in range(0, SIDE, step):
        pen.line((at, 0, at, SIDE), colour, width)
        if is_checked:
            pen.line((0, at, SIDE, at), colour, width)


def _motifs(tile: Image.Image, material: Material, chance: Random) -> None:
    step = chance.randint(16, 70)
    for layer in range(chance.randint(1, 3)):
        size = round(step * chance.uniform(0.4, 1.1))
        motif, ink = ornament(material, chance).resize((size, size)), any_colour(chance)
        for x in range(-layer * step // 2, SIDE, step):
            for y in range(-layer * step // 2, SIDE, step):
                tile.paste(ink, (x, y), motif)


def _print(tile: Image.Image, material: Material, chance: Random) -> None:
    """Letters and digits that are no index, as on a keyboard or a score sheet."""
    font, size = chance.choice(material.families)[0], chance.randint(7, 22)
    ink, paper = chance.choice((((20, 20, 20), (235, 235, 230)), ((230, 230, 230), (30, 30, 30))))
    start, step = _anywhere(chance) / 2, size * chance.uniform(1.1, 2.5)
    for row in range(chance.randint(2, 7)):
        for column in range(12):
            at = start + complex(column, row) * step
            half = step * 0.46
            box = (at.real - half, at.imag - half, at.real + half, at.imag + half)
            ImageDraw.Draw(tile).rectangle(box, paper)
            if chance.random() < 0.3:
                stamp(tile, lettering(font, chance.choice(WORDS)), ink, at, step * (0.8 + 0.25j))
            else:
                sign = lettering(font, chance.choice("AJQK0123456789ERSTaegm#%&"))
                stamp(tile, sign, ink, at, size * (0.7 + 1j))


def _clutter(tile: Image.Image, material: Material, chance: Random) -> None:
    pen = ImageDraw.Draw(tile)
    for _ in range(chance.randint(3, 25)):
        start = _anywhere(chance)
        end = start + _anywhere(chance) * chance.uniform(0.05, 0.5)
        shape = chance.choice((pen.ellipse, pen.rectangle, pen.line))
        shape((start.real, start.imag, end.real, end.imag), any_colour(chance))
        stamp(tile, ornament(material, chance), any_colour(chance), _anywhere(chance), 30 + 30j)
