"""Joining corners, without the networks. A card here is 3 index lengths wide and 4 high."""

import cmath

import numpy as np
import pytest

from checker.hands import CARDS, Card
from checker.photos.corners import Corner
from checker.photos.joining import join
from checker.photos.poses import Pose

LENGTH = 40
REACH = (1.3 + 1.7j) * LENGTH


def corner(name, where, centre=0, turn=0.0):
    """`name` is a card, or each likely card's chance. `where` is such as "top left"."""
    chances = np.zeros(len(CARDS), np.float32)
    for card, chance in ({name: 1} if isinstance(name, str) else name).items():
        chances[Card(card).place] = chance
    heading = cmath.rect(-1 if "bottom" in where else 1, turn)
    is_left = where in ("top left", "bottom right")
    reach = REACH if is_left else -REACH.conjugate()
    pose = Pose(centre * LENGTH - reach * heading, heading * LENGTH)
    return Corner(pose, 8, chances, REACH, 4 if is_left else -4)


def names(*corners):
    return [CARDS[card.chances.argmax()] for card in join(list(corners))]


@pytest.mark.parametrize("other", ["top right", "bottom left", "bottom right"])
@pytest.mark.parametrize("turn", [0, 2.2])
def test_any_two_corners_of_a_card_are_one_card(other, turn):
    assert names(corner("7H", "top left", turn=turn), corner("7H", other, turn=turn)) == ["7H"]


@pytest.mark.parametrize("step", [0.4, 1.3, 3.2, 1.2j])
def test_twins_that_show_the_same_corner_are_two_cards(step):
    assert names(corner("7H", "top left"), corner("7H", "top left", step)) == ["7H", "7H"]


def test_a_twin_under_a_whole_card_is_not_its_third_corner():
    whole = corner("JH", "top left"), corner("JH", "bottom right")
    assert names(*whole, corner("JH", "top left", -0.6)) == ["JH", "JH"]


def test_neighbours_in_a_fan_are_not_joined_by_place_alone():
    assert names(corner("6H", "top left"), corner("7H", "bottom right", 0.3)) == ["6H", "7H"]


def test_a_clear_corner_settles_an_unclear_one():
    [card] = join([corner("8C", "top left"), corner({"8S": 0.7, "8C": 0.3}, "bottom right")])
    assert card.chances[Card("8C").place] > 0.97


def test_corners_that_may_be_one_card_or_two_are_doubtful():
    steps = np.arange(0, 6, 0.25)
    joined = [join([corner("7H", "top left"), corner("7H", "bottom right", s)]) for s in steps]
    counts = [len(cards) for cards in joined]
    doubts = [any(card.doubtful_join for card in cards) for cards in joined]
    parted = counts.index(2)
    assert doubts[parted - 1 : parted + 1] == [True, True]
    assert (doubts[0], doubts[-1]) == (False, False)
