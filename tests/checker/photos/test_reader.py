"""The shipped networks, on pictures of a deck that they were not trained on."""

from itertools import groupby

import pytest
from PIL import Image, ImageDraw

from checker.hands import CARDS, parse_cards
from checker.photos.networks import WEIGHTS
from checker.photos.reader import read_cards
from checker.photos.seen import MAX_CARDS
from tests.checker.photos import drawn

HAND = "AS 2S 3S 4H 5H 6H 7C 8C 9C 10D JD QD KS"
SHOW = "5H 6H 7H | 9C 9D 9S | JS QS KS AS | 2D 3D 4D"


def text_of(picture):
    groups = groupby(read_cards(picture), lambda seen: seen.group)
    return " | ".join(" ".join(seen.card for seen in group) for _, group in groups)


@pytest.mark.parametrize("turn", [0, 65, 180, 270])
def test_a_fan_is_read_from_left_to_right_at_any_rotation(turn):
    picture = drawn.fan(HAND).rotate(turn, Image.Resampling.BICUBIC, True, fillcolor=drawn.FELT)
    assert text_of(picture) == HAND


def test_a_small_picture_half_in_hard_shadow_is_read():
    picture = drawn.fan(HAND)
    ImageDraw.Draw(picture, "RGBA").polygon([(0, 0), (640, 0), (300, 850), (0, 850)], "#0009")
    assert text_of(picture.resize((500, 386))) == HAND


def test_a_fan_of_22_keeps_twins_and_jokers():
    hand = "AS AS 2S 5S PJ 3H 4H 4H 4H 9H KH 2D 6D 7D PJ QD 3C 8C 10C JC KC KC"
    assert text_of(drawn.fan(hand)) == hand


@pytest.mark.parametrize("corners", [2, 4])
def test_whole_twins_side_by_side_are_two_cards_and_their_corners_no_more(corners):
    assert text_of(drawn.runs("7H 7H 8H | | KC KC", corners, step=270)) == "7H 7H 8H | KC KC"


@pytest.mark.parametrize("corners", [2, 4])
def test_a_show_is_read_in_its_groups(corners):
    assert text_of(drawn.runs(SHOW, corners)) == SHOW


def test_a_box_is_the_centre_and_size_of_an_index():
    [seen] = read_cards(drawn.table([(parse_cards("7H")[0], (400, 600), 0)], size=(1000, 650)))
    assert (seen.card, seen.sure) == ("7H", True)
    assert seen.box == pytest.approx((299 / 1000, 474 / 650, 32 / 1000, 71 / 650), abs=0.012)


def test_a_card_whose_pip_is_covered_is_never_sure():
    picture = drawn.runs("5H 6H 7H")
    ImageDraw.Draw(picture).rectangle((114, 150, 150, 175), "#f4f2ec")
    assert [seen.card for seen in read_cards(picture) if seen.sure] == ["5H", "7H"]


@pytest.mark.parametrize("size", [(1, 1), (2000, 3), (640, 480)])
def test_a_picture_of_nothing_has_no_cards(size):
    assert read_cards(Image.new("RGB", size, drawn.FELT)) == []


def test_no_more_than_60_cards_are_listed():
    cards = enumerate([*CARDS[:52], *CARDS[:20]])
    placed = [(card, (150 + n % 24 * 60, 200 + n // 24 * 380), 0) for n, card in cards]
    assert len(read_cards(drawn.table(placed, size=(1700, 1200)))) == MAX_CARDS


def test_the_weights_are_under_5_mb():
    assert 0 < sum(file.stat().st_size for file in WEIGHTS.iterdir()) < 5_000_000
