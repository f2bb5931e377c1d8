"""The faces and backs of a made-up deck's cards."""

from PIL import Image, ImageDraw, ImageOps

from checker.hands import Card, Rank, Suit

from . import glyphs
from .decks import Deck, Face
from .jokers import joker
from .material import WORDS, lettering
from .printing import SOLID, Colour, any_colour, ornament, stamp, stamp_twice

_COURT_INKS = ((20, 20, 20), (190, 30, 35), (225, 180, 40), (30, 60, 150), (250, 250, 245))
_SIDES = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_SIDES, (-1, 0), (1, 0)]
_EIGHT = [*_SIDES, *((x, y / 3) for x, y in _SIDES)]
_PIP_PLACES: dict[int, list[tuple[float, float]]] = {
    2: [(0, -1), (0, 1)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: [*_SIDES],
    5: [*_SIDES, (0, 0)],
    6: [*_SIX],
    7: [*_SIX, (0, -0.5)],
    8: [*_SIX, (0, -0.5), (0, 0.5)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -0.66), (0, 0.66)],
}


def face(deck: Deck, card: Card) -> Face:
    if card.rank is None or card.suit is None:
        return joker(deck)
    picture = deck.blank()
    ink, pip = deck.inks[card.suit], _pip(deck, card.suit)
    if card.number > 10:
        _court(deck, picture, card, pip, ink)
    elif card.number == 1:
        _ace(deck, picture, pip, ink)
    else:
        _pips(deck, picture, card.number, pip, ink)
    rank, width = _rank(deck, card.rank)
    corners = deck.corners(deck.length, max(width, deck.pip_width))
    pip_width = deck.pip_width * deck.pip_widths[card.suit]
    for corner in corners:
        above = corner.centre - 1j * (deck.length - deck.rank_height) / 2
        below = corner.centre + 1j * (deck.length - deck.pip_height) / 2
        stamp_twice(picture, rank, ink, above, complex(width, deck.rank_height))
        stamp_twice(picture, pip, ink, below, complex(pip_width, deck.pip_height))
    return Face(picture, corners)


def back(deck: Deck) -> Face:
    chance = deck.chance
    picture = deck.blank()
    edge, step = deck.height * chance.uniform(0, 0.05), deck.height // chance.randint(4, 9)
    box = (edge, edge, deck.width - edge, deck.height - edge)
    ImageDraw.Draw(picture).rectangle(box, any_colour(chance, 0, 170))
    motif = ornament(deck.material, chance)
    for x in range(step // 2, deck.width, step):
        for y in range(step // 2, deck.height, step):
            stamp(picture, motif, deck.paper, complex(x, y), complex(step, step))
    maker = lettering(deck.font, chance.choice(WORDS))
    middle, size = complex(deck.width, deck.height) / 2, complex(deck.width * 0.6, step * 0.6)
    stamp(picture, SOLID, deck.paper, middle, size * 1.3 + step * 0.4j)
    stamp(picture, maker, any_colour(chance, 0, 90), middle, size)
    return Face(picture, [])


def _pip(deck: Deck, suit: Suit) -> Image.Image:
    if deck.pip_style % 10:
        return glyphs.pip(suit, deck.pip_style)
    return lettering(deck.material.symbols, "♠♥♦♣"[list(Suit).index(suit)])


def _rank(deck: Deck, rank: Rank) -> tuple[Image.Image, float]:
    """Its mask and its width."""
    if deck.rank_style is None:
        mask, eight = (lettering(deck.font, text, deck.bolder) for text in (str(rank), "8"))
    else:
        mask, eight = (glyphs.stroked_rank(r, deck.rank_style) for r in (rank, Rank.EIGHT))
    if rank == Rank.TEN:
        return mask, deck.ten_width
    return mask, deck.rank_width * min(1.22, mask.width / eight.width)


def _pips(deck: Deck, picture: Image.Image, number: int, pip: Image.Image, ink: Colour) -> None:
    size = complex(deck.large_pip * deck.pip_width / deck.pip_height, deck.large_pip)
    middle = complex(deck.width, deck.height) / 2
    across = max(size.real * 0.5, middle.real - deck.margin - size.real * 0.5)
    down = middle.imag - deck.top - deck.rank_height * 0.4 - size.imag / 2
    if deck.has_wide_pips:
        across += (deck.margin - deck.column) * 1.1
        down = middle.imag - deck.top - deck.length * 1.03 - size.imag / 2
    elif deck.has_pip_frame:
        ImageDraw.Draw(picture).rectangle(deck.inner_box(), (240, 228, 170), ink)
    for x, y in _PIP_PLACES[number]:
        turned = pip.rotate(180) if y > 0 else pip
        stamp(picture, turned, ink, middle + complex(x * across, y * down), size)


def _ace(deck: Deck, picture: Image.Image, pip: Image.Image, ink: Colour) -> None:
    chance, middle = deck.chance, complex(deck.width, deck.height) / 2
    if chance.random() < 0.6:
        stamp(picture, pip, ink, middle, deck.large_pip * chance.uniform(1, 1.5) * (0.9 + 1j))
        return
    size = (deck.width - 2 * deck.margin) * chance.uniform(0.7, 1) * (1 + 1.15j)
    stamp(picture, pip, ink, middle, size)
    stamp(picture, ornament(deck.material, chance), deck.paper, middle, size * 0.6)
    for line in (0.3j, 0.36j):
        words = lettering(deck.font, chance.choice(("PLAYING CARD CO.", "No. 808", "ACE 555")))
        stamp(picture, words, ink, middle + line * deck.height, size.real + 0.035j * deck.height)


def _court(deck: Deck, picture: Image.Image, card: Card, pip: Image.Image, ink: Colour) -> None:
    chance = deck.chance
    left, top, right, bottom = box = deck.inner_box()
    if deck.has_wide_pips:
        left, right = round(deck.column * 0.7), round(deck.width - deck.column * 0.7)
        box = left, top, right, bottom
    # Any figure goes with any rank, so that only the index says which card this is.
    figure = chance.choice(deck.material.courts)
    figure = figure.resize((right - left, bottom - top), Image.Resampling.BILINEAR)
    if chance.random() < 0.4:
        figure = ImageOps.mirror(figure)
    colours = figure.convert("RGB")
    if chance.random() < 0.3:
        colours = Image.merge("RGB", chance.sample(colours.split(), 3))
    colours = Image.blend(colours, Image.new("RGB", colours.size), chance.uniform(0, 0.45))
    picture.paste(colours, (left, top), figure)
    _embroider(deck, picture, box)
    if deck.has_court_frame:
        outline = chance.choice(((20, 20, 30), (40, 60, 150), ink))
        ImageDraw.Draw(picture).rectangle(box, None, outline, max(1, deck.height // 200))
    for corner in deck.corners(deck.length, 0):
        room = complex(2 * (deck.margin - deck.column) - 2, deck.length * 1.1)
        stamp_twice(picture, SOLID, deck.paper, corner.centre, room)
    size = deck.large_pip * chance.uniform(0.7, 1) * (0.85 + 1j)
    x = deck.margin + size.real * 0.6
    x = x if chance.random() < 0.7 else deck.width - x
    stamp_twice(picture, pip, ink, complex(x, top + size.imag * 0.62), size)


def _embroider(deck: Deck, picture: Image.Image, box: tuple[int, int, int, int]) -> None:
    """Bands of small shapes on a court's robes, which can pass for a joker's letters."""
    chance, (left, top, right, bottom) = deck.chance, box
    robes = picture.crop(box)
    for _ in range(chance.randint(0, 4)):
        band, ink = chance.sample(_COURT_INKS, 2)
        size = deck.height * chance.uniform(0.03, 0.08)
        start = complex(chance.uniform(0, right - left), chance.uniform(0, bottom - top))
        step = size * 1.1 * chance.choice((1j, 1j, 1, 0.7 + 0.7j, 0.7j - 0.7))
        end = start + step * 4
        line = (start.real, start.imag, end.real, end.imag)
        ImageDraw.Draw(robes).line(line, band, round(size * 1.3))
        shape = ornament(deck.material, chance)
        if chance.random() < 0.6:
            shape = lettering(deck.material.symbols, chance.choice("●○◆◉✿❖▲♠♥♦♣"))
        for number in range(4):
            stamp(robes, shape, ink, start + step * (number + 0.5), size * (1 + 1j))
    picture.paste(robes, box)
