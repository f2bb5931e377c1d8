"""A made-up photo of a hand, with every index labelled."""

import cmath
import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw

from checker.hands import CARDS, PRINTED_JOKER, Card
from checker.photos.poses import Floats, Pose

from . import faces, layouts
from .backgrounds import background
from .camera import photograph
from .decks import Corner, Deck, Face
from .examples import Example, Index
from .layouts import Place
from .material import Material

Layout = Callable[[Deck, Random, int], list[Place]]

LONGEST_SIDE = 1000
_SKIN = ((235, 190, 165), (205, 150, 115), (165, 110, 75), (110, 72, 50))
_NO_CARD = 255


def draw_scene(material: Material, seed: str, layout: Layout | None = None) -> Example:
    chance = Random(seed)
    layout = layout or chance.choices(list(layouts.SHARES), list(layouts.SHARES.values()))[0]
    is_held = layout in (layouts.fan, layouts.two_fans)
    card_height = math.exp(chance.uniform(math.log(115), math.log(290 if is_held else 230)))
    deck = Deck(material, chance, round(card_height * 1.35))
    count = 13 if is_held and chance.random() < 0.7 else chance.randint(8, 22 if is_held else 15)
    places = layout(deck, chance, count)
    scene = _Scene(deck, chance, places, card_height)
    if is_held:
        scene.add_hand(behind=True)
    laid: list[tuple[Card, Face, Floats, int]] = []
    for card, place in zip(_hand(chance, count), places, strict=True):
        is_face_down = layout is layouts.heap and chance.random() < 0.05
        face = faces.back(deck) if is_face_down else faces.face(deck, card)
        laid.append((card, face, scene.add_card(face, place, len(laid)), place.group))
    if chance.random() < (0.7 if is_held else 0.1):
        scene.add_hand(behind=False)

    length = deck.length / deck.height * scene.card_height
    example = Example(photograph(scene.pixels, chance, length), length)
    groups = defaultdict(list)
    for number, (card, face, view, group) in enumerate(laid):
        if scene.label(example, card, face, view, number):
            groups[group].append(card)
    example.decoys += [scene.decoy_anywhere(length) for _ in range(4)]
    # A decoy may have fallen on another card's index.
    example.decoys = [decoy for decoy in example.decoys if example.has_no_index_at(decoy)]
    chance.shuffle(example.decoys)
    example.groups = list(groups.values())
    return example


def _hand(chance: Random, count: int) -> list[Card]:
    cards = chance.sample([*CARDS, *CARDS, *[PRINTED_JOKER] * 5], count)
    return sorted(cards, key=lambda card: card.place) if chance.random() < 0.3 else cards


def _through(view: Floats, points: list[complex]) -> list[complex]:
    pairs = np.array([[(point.real, point.imag) for point in points]], np.float32)
    return [complex(x, y) for x, y in cv2.perspectiveTransform(pairs, view)[0].tolist()]


def _pairs(points: list[complex]) -> Floats:
    return np.array([(point.real, point.imag) for point in points], np.float32)


class _Scene:
    def __init__(self, deck: Deck, chance: Random, places: list[Place], card_height: float) -> None:
        self.deck, self.chance = deck, chance
        low, high = layouts.bounds(deck, places)
        self._middle, self._span = (low + high) / 2, abs(high - low)
        self._foot = sum(place.point(0.35j) for place in places) / len(places)
        self._tilt = cmath.rect(chance.uniform(0, 0.5), chance.uniform(0, math.tau))
        self._squash = 1 - abs(self._tilt) * chance.uniform(0, 0.9)
        quarter = chance.randrange(4) * math.pi / 2
        self._turn = cmath.rect(1, quarter + chance.gauss(0, chance.choice((0.1, 0.3, 0.8))))

        seen = [self._seen(p) for place in places for p in layouts.outline(deck, place)]
        border = chance.uniform(-0.05, 0.35)
        start, end = _pairs(seen).min(0) - border, _pairs(seen).max(0) + border
        self.card_height = min(card_height, LONGEST_SIDE / float((end - start).max()))
        self._start = complex(*start)
        width, height = ((end - start) * self.card_height).astype(int)
        self.pixels = background(deck.material, chance, width, height)
        self._owners = np.full((height, width), _NO_CARD, np.uint8)

        self._shadow = chance.choice((0.05, 0.15, 0.3, 0.5)) * chance.uniform(0.6, 1.2)
        self._fall = cmath.rect(chance.uniform(0, 0.018), chance.uniform(0, math.tau))
        self._edge = round(255 * chance.uniform(0.55, 0.98))
        self._shape = Image.new("L", (deck.width, deck.height))
        self._radius = deck.height * chance.uniform(0.03, 0.06)
        self._box = (0, 0, deck.width - 1, deck.height - 1)
        ImageDraw.Draw(self._shape).rounded_rectangle(self._box, self._radius, 255)

    def _seen(self, point: complex) -> complex:
        """Where a tilted camera sees this point of the table."""
        way = self._tilt / abs(self._tilt)
        along = (point - self._middle) / way
        nearness = 1 + abs(self._tilt) * along.real / self._span
        return complex(along.real * self._squash, along.imag) / nearness * way * self._turn

    def _pixel(self, point: complex) -> complex:
        return (self._seen(point) - self._start) * self.card_height

    def add_card(self, face: Face, place: Place, number: int) -> Floats:
        """Lays the card on top, and returns the view from its face into the scene."""
        chance, (width, height) = self.chance, face.picture.size
        bent = [
            self._pixel(point + complex(chance.gauss(0, 0.005), chance.gauss(0, 0.005)))
            for point in layouts.outline(self.deck, place)
        ]
        flat = _pairs([0, width, complex(width, height), height * 1j])
        view: Floats = cv2.getPerspectiveTransform(flat, _pairs(bent))
        edge = tuple(value * self._edge // 255 for value in self.deck.paper)
        ImageDraw.Draw(face.picture).rounded_rectangle(self._box, self._radius, None, edge, 2)
        colours = cv2.convertScaleAbs(np.asarray(face.picture), alpha=chance.uniform(0.93, 1))
        self._paint(np.dstack([colours, np.asarray(self._shape)]), view, bent, number)
        return view

    def add_hand(self, behind: bool) -> None:
        """Fingers behind the cards, or a thumb in front of them."""
        chance = self.chance
        light = chance.uniform(0.75, 1.08)
        skin = [min(255, round(value * light)) for value in chance.choice(_SKIN)]
        finger = Image.new("RGBA", (40, 160), (*skin, 0))
        pen = ImageDraw.Draw(finger)
        pen.rounded_rectangle((0, 0, 39, 159), 20, (*skin, 255), tuple(v * 3 // 4 for v in skin), 3)
        nail = chance.choice((tuple(min(255, value + 25) for value in skin), (170, 30, 50)))
        pen.ellipse((9, 5, 31, 34), nail)
        for _ in range(4 if behind else 1):
            tip = self._foot + complex(chance.gauss(0, 0.15), chance.uniform(-0.3, 0.1))
            place, half = Place(tip, chance.gauss(0, 0.6)), chance.uniform(0.09, 0.14)
            ends = [-half, half, half + 1j, -half + 1j]
            outline = [self._pixel(place.point(point)) for point in ends]
            view = cv2.getPerspectiveTransform(_pairs([0, 40, 40 + 160j, 160j]), _pairs(outline))
            self._paint(np.asarray(finger), view, outline, _NO_CARD)

    def _paint(self, rgba: np.ndarray, view: Floats, outline: list[complex], owner: int) -> None:
        blur = round(self.card_height * 0.012) * 2 + 1
        left, top = np.maximum(_pairs(outline).min(0) - blur, 0).astype(int)
        right, bottom = np.maximum(_pairs(outline).max(0) + blur, 0).astype(int)
        under = self.pixels[top:bottom, left:right]
        if not under.size:
            return
        size = under.shape[1::-1]
        # OpenCV counts from a pixel's centre, and poses from its corner.
        into_box = np.array([[1, 0, -left - 0.5], [0, 1, -top - 0.5], [0, 0, 1]])
        from_face = np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]])
        warped = cv2.warpPerspective(rgba, into_box @ view @ from_face, size)
        alpha = cv2.extractChannel(warped, 3)
        fall = self._fall * self.card_height
        moved = cv2.warpAffine(alpha, np.array([[1, 0, fall.real], [0, 1, fall.imag]]), size)
        light = cv2.convertScaleAbs(cv2.blur(moved, (blur, blur)), alpha=-self._shadow, beta=255)
        kept = cv2.merge([cv2.multiply(light, 255 - alpha, scale=1 / 255)] * 3)
        # Warping has already faded the colours at the outline's straight edges.
        over = cv2.cvtColor(warped, cv2.COLOR_RGBA2RGB)
        over = cv2.min(over, cv2.merge([alpha] * 3))
        under[:] = cv2.add(cv2.multiply(under, kept, scale=1 / 255), over)
        self._owners[top:bottom, left:right][alpha > 127] = owner

    def label(self, example: Example, card: Card, face: Face, view: Floats, number: int) -> bool:
        """Adds the card's indices to the example, and says whether any can be read."""
        middle = complex(*face.picture.size) / 2
        before = len(example.indices)
        for corner, centre, down in _both_halves(face, middle):
            pose = _pose(view, centre, down)
            rank, pip = (
                self._share_seen(view, centre + down * at, corner.width, abs(down) * tall, number)
                for at, tall in ((-0.24, 0.5), (0.31, 0.36))
            )
            if rank >= 0.5 and rank + pip >= 0.85:
                example.indices.append(Index(card, pose, pose.local(*_through(view, [middle]))))
            elif rank >= 0.2:
                example.unclear.append(pose)
            elif pip > 0.5:
                example.decoys.append(pose)
        if card != PRINTED_JOKER:
            example.decoys.append(self._decoy(view, middle))
        return len(example.indices) > before

    def decoy_anywhere(self, index_length: float) -> Pose:
        between, (height, width) = self.chance.uniform, self._owners.shape
        frame = cmath.rect(index_length * math.exp(between(-1, 0.4)), between(0, math.tau))
        return Pose(complex(between(0, width), between(0, height)), frame)

    def _decoy(self, view: Floats, middle: complex) -> Pose:
        """Somewhere among a card's pips or on its picture, at any size."""
        between = self.chance.uniform
        inside = complex(middle.real * between(0.55, 1.45), middle.imag * between(0.3, 1.7))
        heading = self.chance.choice((1j, -1j, cmath.rect(1, between(0, math.tau))))
        return _pose(view, inside, self.deck.length * math.exp(between(-0.7, 0.8)) * heading)

    def _share_seen(
        self, view: Floats, centre: complex, width: float, height: float, number: int
    ) -> float:
        steps = (-0.42, -0.25, -0.08, 0.08, 0.25, 0.42)
        points = [centre + complex(x * width, y * height) for x in steps for y in steps]
        rows, columns = self._owners.shape
        return sum(
            0 <= p.real < columns
            and 0 <= p.imag < rows
            and int(self._owners[int(p.imag), int(p.real)]) == number
            for p in _through(view, points)
        ) / len(points)


def _both_halves(face: Face, middle: complex) -> Iterator[tuple[Corner, complex, complex]]:
    """Each index, with its centre and the way from its top to its foot."""
    for corner in face.corners:
        yield corner, corner.centre, corner.length * 1j
        yield corner, 2 * middle - corner.centre, corner.length * -1j


def _pose(view: Floats, centre: complex, down: complex) -> Pose:
    top, foot = _through(view, [centre - down / 2, centre + down / 2])
    return Pose((top + foot) / 2, (foot - top) / 1j)
