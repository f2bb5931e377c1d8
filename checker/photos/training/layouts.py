"""How cards lie: in fans, rows, groups and heaps. Lengths are in card heights."""

import cmath
import math
from dataclasses import dataclass
from random import Random

from .decks import Deck


@dataclass(frozen=True)
class Place:
    centre: complex
    turn: float  # Clockwise, in radians.
    group: int = 0

    def point(self, local: complex) -> complex:
        return self.centre + local * cmath.rect(1, self.turn)


def fan(deck: Deck, chance: Random, count: int) -> list[Place]:
    """Cards turned about a point near their feet, often so tightly that an index is half hidden."""
    width = deck.width / deck.height
    pivot = complex(width * chance.uniform(-0.5, 0.15), chance.uniform(0.25, 0.6))
    if chance.random() < 0.35:
        pivot += 1j * chance.uniform(0, 1.5)
    radius = pivot.imag + 0.5 - (deck.top + deck.length * 0.7) / deck.height
    step = min(deck.margin / deck.height * chance.uniform(0.75, 1.7) / radius, 3.3 / count)
    unevenness = chance.uniform(0.03, 0.28)
    places, turn = [], -step * count / 2
    for _ in range(count):
        slip = complex(chance.gauss(0, 0.02), chance.gauss(0, 0.09)) * unevenness
        places.append(Place((slip - pivot) * cmath.rect(1, turn) + pivot, turn))
        turn += step * max(0.45, chance.gauss(1, unevenness))
    if deck.has_four_corners and chance.random() < 0.3:  # In a left hand.
        return [Place(-place.centre.conjugate(), -place.turn) for place in places]
    return places


def run(deck: Deck, chance: Random, count: int) -> list[Place]:
    """Cards that overlap sideways, downwards or both."""
    across = deck.margin / deck.height * chance.uniform(0.85, 2.6)
    down = (deck.top + deck.length) / deck.height * chance.uniform(0.95, 1.5)
    step = chance.choice(
        (across, across, complex(across, down * chance.uniform(-0.3, 0.8)), down * 1j)
    )
    wobble = chance.uniform(0, 0.05)
    return [
        Place(
            step * (number - count / 2 + chance.gauss(0, wobble * 2))
            + 1j * chance.gauss(0, wobble / 2),
            chance.gauss(0, wobble),
        )
        for number in range(count)
    ]


def groups(deck: Deck, chance: Random, count: int) -> list[Place]:
    """A show: runs or small fans, side by side in one or more lines."""
    lay, longest = chance.choice((run, run, fan)), chance.choice((4, 4, 5, 8))
    line_length = chance.uniform(2.2, 4.5)
    places: list[Place] = []
    x = y = line_height = 0.0
    while left := count - len(places):
        group = lay(deck, chance, left if left <= longest else chance.randint(3, longest))
        tilt = Place(0, chance.gauss(0, 0.12))
        group = [Place(tilt.point(place.centre), place.turn + tilt.turn) for place in group]
        low, high = bounds(deck, group)
        if x > line_length - (high - low).real / 2:
            x, y, line_height = 0, y + line_height + chance.uniform(-0.05, 0.25), 0
        number = places[-1].group + 1 if places else 0
        places += [Place(p.centre - low + complex(x, y), p.turn, number) for p in group]
        x += (high - low).real + chance.uniform(0.02, 0.35)
        line_height = max(line_height, (high - low).imag)
    return places


def two_fans(deck: Deck, chance: Random, count: int) -> list[Place]:
    """A large hand, held as one fan in front of another."""
    drop = 1j * chance.uniform(0.3, 0.7)
    front = [Place(p.centre + drop, p.turn, 1) for p in fan(deck, chance, count // 2)]
    return [*fan(deck, chance, count - len(front)), *front]


def grid(deck: Deck, chance: Random, count: int) -> list[Place]:
    """Cards in rows, apart or just touching."""
    columns, wobble = chance.randint(3, 7), chance.uniform(0, 0.1)
    across = deck.width / deck.height * chance.uniform(0.7, 1.25)
    down = chance.uniform(0.85, 1.2)
    return [
        Place(
            complex(number % columns * across, number // columns * down)
            + complex(chance.gauss(0, wobble / 2), chance.gauss(0, wobble / 2)),
            chance.gauss(0, wobble),
            number // columns,
        )
        for number in range(count)
    ]


def heap(deck: Deck, chance: Random, count: int) -> list[Place]:
    """Cards thrown down at any angle."""
    side, apart = math.sqrt(count) * chance.uniform(0.55, 0.95), chance.randint(1, 8)
    places: list[Place] = []
    for _ in range(count):
        spots = [complex(chance.random() * 1.2, chance.random() / 1.2) * side for _ in range(apart)]
        spot = max(spots, key=lambda s: min((abs(s - p.centre) for p in places), default=0))
        places.append(Place(spot, chance.uniform(0, math.tau)))
    return places


def outline(deck: Deck, place: Place) -> list[complex]:
    """A card's corners, clockwise from the top left."""
    half = complex(deck.width / deck.height, 1) / 2
    return [place.point(p) for p in (-half, half.conjugate(), half, -half.conjugate())]


def bounds(deck: Deck, places: list[Place]) -> tuple[complex, complex]:
    points = [point for place in places for point in outline(deck, place)]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


# Each layout's share of the scenes.
SHARES = {fan: 38, two_fans: 5, groups: 19, run: 6, grid: 8, heap: 24}
