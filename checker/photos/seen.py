"""What the reader says about one physical card."""

from dataclasses import dataclass

from checker.hands import Card

MAX_CARDS = 60

# An index's centre and size, as fractions of the upright picture: x, y, width, height.
Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class SeenCard:
    card: Card
    sure: bool
    alternatives: tuple[Card, ...]  # Likeliest first.
    box: Box
    group: int  # Cards that lie together share a number, from 0 in reading order.
