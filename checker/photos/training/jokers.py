"""Printed jokers, of which no two need be alike."""

from PIL import Image

from .decks import Corner, Deck, Face
from .material import lettering
from .printing import any_colour, ornament, stamp, stamp_twice

_START_OF_WORD = 0.6  # A long word is found by its start, which is all that a fan shows of it.


def joker(deck: Deck) -> Face:
    picture = deck.blank()
    chance, middle = deck.chance, complex(deck.width, deck.height) / 2
    room = complex(deck.width - 2 * deck.margin, deck.height * 0.55)
    if chance.random() < 0.4:
        figure = chance.choice(deck.material.courts).resize((int(room.real), int(room.imag)))
        picture.paste(figure, (int(deck.margin), int(deck.height * 0.22)), figure)
    for _ in range(chance.randint(1, 4)):
        shape, ink = ornament(deck.material, chance), any_colour(chance, 0, 220)
        stamp(picture, shape, ink, middle, room * chance.uniform(0.6, 1))
    ink = chance.choice([*deck.inks.values(), any_colour(chance, 0, 170)])
    mask, size = _joker_mark(deck)
    # Where an index is, and how long, must follow from the mark alone, or it can't be learned.
    if size.imag > size.real * 1.5:
        corners = deck.corners(size.imag * _START_OF_WORD, size.real)
    else:
        is_heading = size.real > size.imag * 2
        columns = [middle.real] if is_heading else [c.centre.real for c in deck.corners(0, 0)]
        y = deck.top + size.imag / 2
        corners = [Corner(complex(x, y), size.imag * 2, size.real) for x in columns]
    for corner in corners:
        centre = complex(corner.centre.real, deck.top + size.imag / 2)
        stamp_twice(picture, mask, ink, centre, size)
    return Face(picture, corners)


def _joker_mark(deck: Deck) -> tuple[Image.Image, complex]:
    """What names a joker, and its size: a column of letters, a word, or a sign."""
    chance = deck.chance
    font, bolder = chance.choice(chance.choice(deck.material.families)), chance.randint(0, 2)
    width = deck.rank_width * chance.uniform(0.6, 1.05)
    word = lettering(font, chance.choice(("JOKER", "Joker")), bolder)
    kind = chance.random()
    if kind < 0.07:
        return word, complex(deck.width * chance.uniform(0.5, 0.75), deck.height * 0.11)
    length = deck.height * chance.uniform(0.24, 0.36 if deck.has_four_corners else 0.48)
    if kind < 0.18:
        return word.rotate(chance.choice((90, 270)), expand=True), complex(width, length)
    star = lettering(deck.material.symbols, chance.choice("★★✪☆✯"))
    letters = [lettering(font, letter, bolder) for letter in "JOKER"]
    if kind < 0.25:
        return star, deck.rank_width * (1.15 + 1.15j)
    if kind < 0.29:
        return _column([letters[0], star]), complex(deck.rank_width, deck.length * 1.1)
    return _column([star, *letters] if kind < 0.4 else letters), complex(width, length)


def _column(masks: list[Image.Image]) -> Image.Image:
    column = Image.new("L", (64, 76 * len(masks) - 12))
    for row, mask in enumerate(masks):
        width = min(64, 64 * mask.width // mask.height)
        column.paste(mask.resize((width, 64)), (32 - width // 2, 76 * row))
    return column
