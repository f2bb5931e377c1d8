import pytest

from checker.hands import Card, best_grouping, judge, parse_cards, parse_groups, resolve_rules

NINE = Card("9C")
SHOWS = {
    "three_tunnelas": "2S 2S 2S | 5H 5H 5H | PJ PJ PJ | KH QC KS 2D 3C 7H 6S 7D 8S AH 4C JD",
    "eight_dublees": (
        "2S 2S | 5H 5H | JD JD | KH KH | QC QC | 3C 3C | 7D 7D | PJ PJ | AH 4D 6C KS 8S"
    ),
    "eight_jokers": "9S 9H 9D 9C 8C 10C PJ PJ | QC KD 3C 3H 7D 2D 2S 5S AH 4D 6C KS JH",
}


def rules(**chosen):
    return resolve_rules("twenty_one", chosen)


def count(text, had_turn=True, **chosen):
    return best_grouping(
        parse_cards(text.replace("|", "")), NINE, rules(**chosen), had_turn=had_turn
    )


def verdict(text, finish=None, **chosen):
    return judge(parse_groups(text), NINE, rules(**chosen), finish)


@pytest.mark.parametrize("name", SHOWS)
def test_a_special_show_is_valid_and_named_whatever_the_other_cards_are(name):
    shown = verdict(SHOWS[name])
    assert (shown.valid, shown.special_show, shown.points) == (True, name, 0)


@pytest.mark.parametrize("name", SHOWS)
def test_a_loser_who_could_make_one_is_declarable(name):
    best = count(SHOWS[name], valid_loser=2)
    assert (best.declarable, best.special_show, best.points) == (True, name, 2)


@pytest.mark.parametrize("name", SHOWS)
def test_the_discard_of_22_cards_keeps_the_show(name):
    best = count(SHOWS[name] + " 3S")
    assert best.special_show == name
    assert judge(best.as_shown, NINE, rules(), best.discard).valid


@pytest.mark.parametrize("name", SHOWS)
def test_a_special_show_is_judged_as_it_lies(name):
    shown = verdict(SHOWS[name].replace(" |", "", 1))
    assert (shown.valid, shown.points, shown.best.declarable) == (False, 120, True)


@pytest.mark.parametrize("name", SHOWS)
def test_a_forbidden_joker_finish_spoils_a_special_show(name):
    assert verdict(SHOWS[name], Card("9S"), joker_finish=False).codes == ("joker_finish",)


@pytest.mark.parametrize("name", ["three_tunnelas", "eight_dublees"])
def test_no_joker_stands_in_for_an_identical_card(name):
    hand = SHOWS[name].replace("2S", "9H", 1)
    assert not verdict(hand).valid
    assert not count(hand).declarable


def test_three_tunnelas_need_tunnelas_to_be_played():
    assert not verdict(SHOWS["three_tunnelas"], tunnelas=False).valid
    assert not count(SHOWS["three_tunnelas"], tunnelas=False).declarable


def test_13_cards_have_no_special_show():
    groups = parse_groups("2S 2S 2S | 5H 5H 5H | JD JD JD | KH QC 4S 7D")
    assert not judge(groups, NINE, resolve_rules(chosen={"decks": 3})).valid


@pytest.mark.parametrize(
    ("others", "points"), [("7D 2D 8S 5S", 120), ("7D 7D 8S 5S", 2), ("7D 7D 8S 8S", 2)]
)
def test_six_or_seven_dublees_pay_at_most_2(others, points):
    assert count(f"2S 2S 5H 5H JD JD KH KH QC QC {others} AH 4D 6C KS 10H 3C JS").points == points
