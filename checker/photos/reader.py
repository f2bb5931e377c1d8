"""From an upright picture to the cards in it. docs/photos.md describes the method."""

import numpy as np
from PIL import Image

from checker.hands import CARDS

from .corners import find_corners
from .groups import groups_of
from .joining import PhysicalCard, join
from .networks import Networks, shipped
from .seen import MAX_CARDS, SeenCard

SURE = 0.95
MOST_ALTERNATIVES = 3
LEAST_ALTERNATIVE = 0.003


def read_cards(picture: Image.Image, networks: Networks | None = None) -> list[SeenCard]:
    """One item for each physical card, group by group. The picture is RGB."""
    cards = join(find_corners(networks or shipped(), picture))[:MAX_CARDS]
    return [
        _seen(card, number, picture)
        for number, group in enumerate(groups_of(cards))
        for card in group
    ]


def _seen(card: PhysicalCard, group: int, picture: Image.Image) -> SeenCard:
    chances = card.chances
    best, *others = np.argsort(-chances)[: 1 + MOST_ALTERNATIVES]
    sure = bool(chances[best] * card.presence >= SURE and not card.doubtful_join)
    pose = card.corners[0].pose
    width, height = pose.extent()
    box = np.array([pose.centre.real, pose.centre.imag, width, height]) / (picture.size * 2)
    return SeenCard(
        card=CARDS[best],
        sure=sure,
        alternatives=tuple(CARDS[other] for other in others if chances[other] > LEAST_ALTERNATIVE),
        box=tuple(box.clip(0, 1).tolist()),
        group=group,
    )
