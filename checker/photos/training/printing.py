"""Putting ink on a picture."""

from random import Random

from PIL import Image

from .material import ORNAMENTS, Material, lettering

Colour = tuple[int, int, int]
SOLID = Image.new("L", (1, 1), 255)


def any_colour(chance: Random, low: int = 0, high: int = 255) -> Colour:
    return chance.randint(low, high), chance.randint(low, high), chance.randint(low, high)


def stamp(
    picture: Image.Image, mask: Image.Image, ink: Colour, centre: complex, size: complex
) -> None:
    """Prints the mask, stretched to a width and a height."""
    width, height = max(1, round(size.real)), max(1, round(size.imag))
    corner = round(centre.real - width / 2), round(centre.imag - height / 2)
    picture.paste(ink, corner, mask.resize((width, height), Image.Resampling.BILINEAR))


def stamp_twice(
    picture: Image.Image, mask: Image.Image, ink: Colour, centre: complex, size: complex
) -> None:
    """Once more, upside down, on the card's other half."""
    stamp(picture, mask, ink, centre, size)
    stamp(picture, mask.rotate(180), ink, complex(*picture.size) - centre, size)


def ornament(material: Material, chance: Random) -> Image.Image:
    return lettering(material.emoji, chr(chance.choice(ORNAMENTS)), 1)
