from dataclasses import replace
from random import Random

import pytest

from checker.hands import PRESETS, Card, judge, parse_cards
from games.bots.levels import BOTS, Level
from games.table.moves import DRAW_OPEN, Act
from games.table.view import SeatView

RULES = PRESETS["twenty_one"]
SEVEN_DUBLEES = "AS AS 4S 4S JS JS 3H 3H QH QH 6D 6D KD KD 9S 7H 10H 2D 10D 2C 5C"


def seat_with(cards, open_card="QC"):
    return SeatView(RULES, Card("8C"), 0, parse_cards(cards), (Card(open_card),), 90, (0, 1), {}, 0)


def test_hard_plays_on_with_seven_dublees_and_keeps_them():
    hard, view = BOTS[Level.HARD](Random(0)), seat_with(SEVEN_DUBLEES)
    assert hard.choose(view).act is Act.DRAW_CLOSED
    drawn = replace(view, cards=(*view.cards, Card("KC")))
    assert drawn.cards.count(hard.choose(drawn).card) == 1


@pytest.mark.parametrize("level", Level)
def test_every_level_takes_a_special_show(level):
    bot = BOTS[level](Random(0))
    assert bot.choose(seat_with(SEVEN_DUBLEES, "5C")) == DRAW_OPEN
    show = bot.choose(seat_with(f"{SEVEN_DUBLEES} 5C"))
    assert judge(show.groups, Card("8C"), RULES, show.card).special_show == "eight_dublees"
