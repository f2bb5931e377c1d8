"""The hand's labels and the coach, under 10 and 21 cards and with value cards."""

import pytest

from checker.hands import PRESETS, Card, judge, parse_cards
from games.coach.advice import advise
from games.coach.hints import hint
from games.sentences import reason_sentence
from games.views.hand_state import hand_state
from tests.games.test_arranging import points, state_of, view_holding

TWENTY_ONE = PRESETS["twenty_one"]
CUT = Card("8C")
SIX_DUBLEES = "AS AS | 4S 4S | QS QS | 2H 2H | 6H 6H | KH KH"
SHOWS = {
    "Three tunnelas": "AS AS AS | 5H 5H 5H | KD KD KD | 4S 7S 10S 2H 9H QH 3D 6D 10D 2C 5C JC | QS",
    "Eight dublees": f"{SIX_DUBLEES} | 3D 3D | JD JD | 7S 10H 5C 9D 10C | 7D",
    "Eight jokers": "8S 8H 8D 8D 7C 9C PJ PJ | AS 4S 7S 10S 2H 5H JH 3D 6D QD KC KC 3H | 9D",
}


def chips(reading):
    status = reading["status"]
    return [status[name]["text"] for name in ("pure", "sequences", "special") if status[name]]


def test_ten_cards_need_only_a_pure_sequence():
    state = state_of("AS 2S 3S | 9S 9H 9D | QC QD QH QS", PRESETS["ten"])
    assert (chips(state), points(state)) == (["Pure made"], (0, 0))


def test_dublees_are_labelled_counted_and_laid_out_once_they_limit_the_count():
    state = state_of(f"{SIX_DUBLEES} | 3D 4D 5D | JD 7S 10H 5C 9D 10C", TWENTY_ONE)
    assert [group["label"] for group in state["groups"][:6]] == ["Dublee"] * 6
    assert chips(state) == ["Pure 1/3", "Dublees 6/8"]
    assert (points(state), points(state["best"]), points(state["sorted"])[1]) == (
        (2, 2),
        (2, 2),
        120,
    )


@pytest.mark.parametrize("name", SHOWS)
def test_a_special_show_is_named_and_auto_arrange_makes_it(name):
    state = state_of(SHOWS[name], TWENTY_ONE)
    assert chips(state) == chips(state["best"]) == [name]
    assert points(state) == points(state["best"]) == (0, 0)
    *groups, (finish,) = [group["cards"] for group in state["best"]["groups"]]
    assert judge(groups, CUT, TWENTY_ONE, finish).valid


@pytest.mark.parametrize("name", SHOWS)
def test_the_coach_declares_a_special_show_and_says_which(name):
    view = view_holding(parse_cards(SHOWS[name].replace("|", "")), TWENTY_ONE)
    hinted, advice = hint(view), advise(view.cards, CUT, TWENTY_ONE)
    assert judge(hinted.move.groups, CUT, TWENTY_ONE, hinted.move.card).special_show
    assert reason_sentence(hinted, view).startswith(f"{name} are a show")
    assert (advice.move, advice.reason) == (hinted.move, hinted.reason)


def test_value_cards_are_marked_only_where_they_pay():
    view = view_holding(parse_cards(SHOWS["Eight jokers"].replace("|", "")), TWENTY_ONE)
    assert hand_state(view, [view.cards])["valued"] == ("7C", "8C", "9C")
    assert hand_state(view, [view.cards], value_cards_pay=False)["valued"] == ()
