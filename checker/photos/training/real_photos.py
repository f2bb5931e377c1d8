"""Learning from real photos, whose labels don't say which way up an index is."""

import cmath
import math
from io import BytesIO
from statistics import median

from PIL import Image

from checker.hands import PRINTED_JOKER, Card
from checker.photos.corners import find_corners
from checker.photos.joining import join
from checker.photos.labels import LabelledPhoto
from checker.photos.naming import Reading, read_at
from checker.photos.networks import Networks
from checker.photos.poses import INDEX_WIDTH, Cropper, Pose
from checker.photos.seen import Box

from .examples import Example, Index

TURNS = 16


def example_of(photo: LabelledPhoto, networks: Networks) -> Example | None:
    """The networks so far find each index's pose, helped by the labels. None if they can't."""
    picture, file = photo.picture(), BytesIO()
    picture.save(file, "PNG", compress_level=1)
    example = Example(file.getvalue(), 0)
    if photo.boxes is None:
        _add_by_name(example, picture, photo.cards, networks)
    else:
        _add_by_box(example, picture, photo.boxes, networks)
    if not example.indices:
        return None
    example.index_length = median(index.pose.size for index in example.indices)
    return example


def _add_by_box(
    example: Example, picture: Image.Image, boxes: list[tuple[Card, Box]], networks: Networks
) -> None:
    cropper = Cropper(picture)
    for card, box in boxes:
        guesses = [_pose_in(box, picture, turn * math.tau / TURNS) for turn in range(TURNS)]
        best = max(read_at(networks.classifier, cropper, guesses), key=lambda r: _fit(r, card))
        [best] = read_at(networks.classifier, cropper, [best.pose])
        # A poor fit may be a wrong label. A joker's box holds its whole word, not just the start.
        if _fit(best, card) > 0.15 and card != PRINTED_JOKER:
            example.indices.append(Index(card, best.pose))
        else:
            example.unclear += _covering(box, picture)


def _add_by_name(
    example: Example, picture: Image.Image, cards: list[Card], networks: Networks
) -> None:
    """Each corner is taken as the likeliest of the photo's own cards, which mends a wrong suit."""
    corners = find_corners(networks, picture)
    for corner in corners:
        chances = {card: float(corner.chances[card.place]) for card in cards}
        card = max(chances, key=lambda card: chances[card], default=None)
        if card and chances[card] > max(0.05, 0.9 * sum(chances.values())):
            example.indices.append(Index(card, corner.pose))
        else:
            example.unclear.append(corner.pose)
    # An index that was not found would be learned as background.
    if {index.card for index in example.indices} != set(cards) or len(join(corners)) < len(cards):
        example.indices.clear()


def _pose_in(box: Box, picture: Image.Image, turn: float) -> Pose:
    x, y, width, height = box
    around = width * picture.width + height * picture.height
    length = 0.92 * around / (abs(math.cos(turn)) + abs(math.sin(turn))) / (1 + INDEX_WIDTH)
    return Pose(complex(x * picture.width, y * picture.height), cmath.rect(length, turn))


def _covering(box: Box, picture: Image.Image) -> list[Pose]:
    """Poses along a box, so that whatever is found in it is not held against the detector."""
    x, y, width, height = box
    centre = complex(x * picture.width, y * picture.height)
    width, height = width * picture.width, height * picture.height
    along = width if width > height else height * 1j
    sizes = (max(width, height), math.sqrt(width * height))
    return [Pose(centre + along * step, size) for step in (-0.3, 0, 0.3) for size in sizes]


def _fit(reading: Reading, card: Card) -> float:
    """By rank alone, so that the hard suits stay in the lessons."""
    same_rank = reading.chances[:-1].reshape(4, 13)[:, card.number - 1]
    return reading.presence * float(same_rank.sum())
