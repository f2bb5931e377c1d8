"""A made-up deck's design: its shape, its inks, and the size and style of its indices."""

from dataclasses import dataclass
from random import Random

from PIL import Image

from checker.hands import Suit

from .material import Material
from .printing import Colour, any_colour

STYLES = 300  # Of stroked ranks and of pips. Each is drawn once and kept.
_PIP_WIDTHS = {"S": (0.82, 1), "H": (0.88, 1.05), "D": (0.78, 1), "C": (0.95, 1.12)}


@dataclass(frozen=True)
class Corner:
    """An index on the upper half of a face, in the face's pixels. The lower half repeats it."""

    centre: complex
    length: float
    width: float


@dataclass(frozen=True)
class Face:
    picture: Image.Image
    corners: list[Corner]


class Deck:
    def __init__(self, material: Material, chance: Random, height: int) -> None:
        self.material, self.chance = material, chance
        between = chance.uniform
        self.height, self.width = height, round(height * between(0.62, 0.73))
        self.has_four_corners = chance.random() < 0.35
        self._choose_inks()

        is_jumbo = chance.random() < 0.1
        self.length = height * (between(0.26, 0.36) if is_jumbo else between(0.135, 0.245))
        gap, rank_share = between(0.03, 0.17), between(0.48, 0.64)
        self.rank_height = self.length * (1 - gap) * rank_share
        self.pip_height = self.length * (1 - gap) * (1 - rank_share)
        self.rank_width = self.rank_height * between(0.52, 0.88)
        self.pip_width = self.pip_height * between(0.72, 1.08)
        self.pip_widths = {suit: between(*_PIP_WIDTHS[suit]) for suit in Suit}
        self.ten_width = self.rank_width * between(1, 1.6)
        widest = max(self.rank_width * 1.15, self.pip_width)
        self.column = height * between(0.012, 0.045) + widest / 2
        self.top = height * between(0.025, 0.06)
        self.margin = self.column + widest / 2 + height * between(0, 0.025)

        self.font = chance.choice(chance.choice(material.plain_families))
        self.bolder = chance.choice((0, 0, 1, 2))
        self.rank_style = chance.randrange(STYLES) if chance.random() < 0.45 else None
        self.pip_style = chance.randrange(STYLES)
        self.large_pip = height * between(0.13, 0.2) * (0.7 if is_jumbo else 1)
        # Many decks with small indices print their pips under them, not beside them.
        self.has_wide_pips = self.length < height * 0.19 and chance.random() < 0.4
        self.has_court_frame = chance.random() < 0.8
        self.has_pip_frame = chance.random() < (0.6 if is_jumbo else 0.06)

    def _choose_inks(self) -> None:
        chance, number = self.chance, self.chance.randint
        self.paper: Colour = (number(238, 255), number(236, 253), number(222, 255))
        dark = number(5, 50)
        black = (dark, dark + number(0, 6), dark + number(0, 16))
        red = (number(140, 245), number(10, 60), number(15, 65))
        novelty = chance.random()
        if novelty < 0.04:
            self.paper, black = black, any_colour(chance, 190, 225)
            red = chance.choice((red, (number(190, 230), number(140, 180), number(40, 90))))
        elif novelty < 0.06:
            self.paper = (number(205, 240), number(170, 205), number(80, 140))
        self.inks = {suit: red if suit.is_red else black for suit in Suit}
        if novelty > 0.98:
            self.inks |= {Suit.CLUBS: (20, 120, 50), Suit.DIAMONDS: (30, 70, 190)}

    def blank(self) -> Image.Image:
        return Image.new("RGB", (self.width, self.height), self.paper)

    def corners(self, length: float, width: float) -> list[Corner]:
        columns = [self.column, self.width - self.column][: 1 + self.has_four_corners]
        return [Corner(complex(x, self.top + length / 2), length, width) for x in columns]

    def inner_box(self) -> tuple[int, int, int, int]:
        left, top = round(self.margin), round(self.top + self.rank_height * 0.45)
        return left, top, self.width - left, self.height - top
