"""Pips, and ranks as card makers draw them and text fonts don't: a narrow 10, a flat-topped 3."""

from functools import cache
from random import Random

from PIL import Image, ImageFilter, ImageOps

from checker.hands import Rank, Suit

from .material import rendered

_SIX = (
    "M85 18C60-15 5-5 5 80V108C5 177 95 177 95 108C95 42 5 42 5 108",
    "M72 0C30 10 5 50 5 108C5 177 95 177 95 108C95 42 5 42 5 108",
    "M92 32C88-12 5-14 5 42V118C5 174 95 174 95 118V102C95 48 5 48 5 102",
)
_NOUGHT = "M46 40C46-13 122-13 122 40V120C122 173 46 173 46 120Z"
_RING = "M8 42C8-14 88-14 88 42V115C88 171 8 171 8 115Z"
_ROUND = "M48 0C108 0 108 158 48 158C-12 158-12 0 48 0Z"

# For each rank: the ways to draw it in a box of 100 by 160, and its serifs.
_STROKES: dict[str, tuple[tuple[str, ...], str]] = {
    "A": (
        ("M8 160L50 0L92 160M22 112H78", "M8 160L42 0H58L92 160M20 118H80"),
        "M-10 160H30M70 160H110",
    ),
    "2": (
        (
            "M5 42C5-14 95-14 95 42C95 85 5 105 5 160H95",
            "M8 45C4-14 92-14 92 40C92 66 70 88 8 160H95",
            "M8 45V38C8-13 92-13 92 38C92 95 8 75 8 135V160H95",
        ),
        "M95 160V128",
    ),
    "3": (
        (
            "M8 0H90L42 62C110 52 112 160 48 160C25 160 10 150 5 128",
            "M8 28V0H90L40 64C80 58 95 78 95 110C95 176 5 174 5 122",
            "M8 32C15-12 90-12 90 38C90 65 65 76 40 76C70 76 95 90 95 118C95 172 12 172 5 126",
        ),
        "",
    ),
    "4": (("M72 160V0L0 115H102", "M72 160V0H64L0 104V112H104"), "M46 160H98"),
    "5": (
        (
            "M88 0H16L10 72C40 42 95 52 95 106C95 172 18 172 5 130",
            "M90 0H10V74C30 46 92 44 92 96V118C92 174 8 174 8 122",
        ),
        "",
    ),
    "6": (_SIX, ""),
    "7": (("M5 0H95C60 55 42 100 40 160", "M5 0H95L34 160", "M5 0H95L44 160M22 160H66"), "M5 0V32"),
    "8": (
        (
            "M50 72C-2 72-2 0 50 0C102 0 102 72 50 72C-10 72-10 160 50 160C110 160 110 72 50 72Z",
            "M50 0C100 0 105 55 50 76C-15 100 0 160 50 160C100 160 115 100 50 76C-5 55 0 0 50 0Z",
        ),
        "",
    ),
    "9": (_SIX, ""),
    "10": (
        (
            f"M0 0V160{_NOUGHT}",
            f"M4 0V160{_NOUGHT}",
            f"M-18 24L2 0V160{_NOUGHT}",
            f"M-20 14L0 0V160M-20 160H20{_NOUGHT}",
            "M0 0V160M82 0C134 0 134 160 82 160C30 160 30 0 82 0Z",
        ),
        "",
    ),
    "J": (
        ("M75 0V118C75 174 5 174 5 118V102", "M72 0V122C72 170 16 170 8 132"),
        "M44 0H104",
    ),
    "Q": (
        (
            f"{_RING}M50 112L102 168",
            f"{_RING}M-8 112C50 85 55 165 108 158",
            f"{_RING}M48 158C55 180 80 184 100 174",
            f"{_RING}M12 122C60 90 62 178 104 170",
            f"{_ROUND}M52 112L104 166",
            f"{_ROUND}M22 136C55 95 66 190 106 168",
        ),
        "",
    ),
    "K": (
        ("M15 0V160M88 0L15 100M42 65L90 160", "M15 0V160M86 0L20 80L90 160"),
        "M-8 0H38M-8 160H38M64 0H108M66 160H112",
    ),
}


@cache
def stroked_rank(rank: Rank, style: int) -> Image.Image:
    """The rank as a mask. Ranks of one style share their weight and their serifs."""
    chance = Random(style)
    width, has_serifs = chance.uniform(15, 33), chance.random() < 0.7
    cap, join = chance.choice(("square", "butt", "round")), chance.choice(("miter", "round"))
    ways, serifs = _STROKES[rank]
    path = Random(f"{style}{rank}").choice(ways) + (serifs if has_serifs else "")
    mask = _mask(
        f'<path d="{path}" fill="none" stroke="#000" stroke-width="{width}" stroke-linecap="{cap}"'
        f' stroke-linejoin="{join}" stroke-miterlimit="1.6"/>',
        "-45 -30 200 240",
    )
    return mask.rotate(180) if rank == Rank.NINE else mask


@cache
def pip(suit: Suit, style: int) -> Image.Image:
    draw = {Suit.SPADES: _spade, Suit.HEARTS: _heart, Suit.DIAMONDS: _diamond, Suit.CLUBS: _club}
    half = draw[suit](Random(f"{style}{suit}"))
    both = f'<g stroke="#000">{half}<g transform="scale(-1 1)">{half}</g></g>'
    mask = _mask(both, "-130 -130 260 260")
    if style % 3:
        return mask
    # Small print spreads: it fills a club's notches and blunts a spade's point.
    spread = ImageOps.expand(mask, 16).filter(ImageFilter.GaussianBlur(2 + style % 4))
    mask = spread.point(lambda value: min(255, max(0, (value - 70) * 8)))
    return mask.crop(mask.getbbox())


def _mask(shapes: str, view_box: str) -> Image.Image:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{shapes}</svg>'
    mask = rendered(svg, height=128).getchannel("A")
    return mask.crop(mask.getbbox())


# Each of these draws the right half of a pip that reaches from -100 to 100.


def _diamond(chance: Random) -> str:
    waist = chance.choice((50, chance.uniform(32, 53)))
    return f'<path d="M0-100Q{waist} {-waist} 100 0Q{waist} {waist} 0 100Z"/>'


def _heart(chance: Random) -> str:
    between = chance.uniform
    shoulder = between(-55, -35)
    return (
        f'<path d="M0 {between(-68, -38)}C{between(8, 25)} -122 100 -118 100 {shoulder}'
        f'C100 {shoulder + between(30, 55)} {between(18, 52)} {between(30, 55)} 0 100Z"/>'
    )


def _spade(chance: Random) -> str:
    between = chance.uniform
    hip, foot = between(8, 35), between(60, 90)
    return (
        f'<path d="M0-100C{between(15, 50)} {between(-62, -40)} 100 {hip - between(30, 55)}'
        f' 100 {hip}C100 {foot} {between(15, 35)} {foot} 0 {between(20, 48)}Z"/>{_stem(chance)}'
    )


def _club(chance: Random) -> str:
    radius, low = chance.uniform(39, 53), chance.uniform(10, 34)
    side, top = 100 - radius, radius * chance.uniform(0.92, 1.08)
    neck = chance.choice((chance.uniform(6, 22), chance.uniform(18, 40)))
    return (
        f'<circle cy="{top - 100}" r="{top}"/><circle cx="{side}" cy="{low}" r="{radius}"/>'
        f'<path d="M0-50H{neck}V{low - neck - 8}H{side}V{low + neck * 0.8}H0Z"/>{_stem(chance)}'
    )


def _stem(chance: Random) -> str:
    neck, foot = chance.uniform(2, 11), chance.uniform(14, 46)
    return f'<path d="M0 0H{neck}Q{neck + chance.uniform(0, 8)} 85 {foot} 100H0Z"/>'
