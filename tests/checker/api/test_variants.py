import pytest

from tests.checker.api.conftest import detail, refusal
from tests.checker.variants import (
    EIGHT_DUBLEES,
    EIGHT_JOKERS,
    SEVEN_DUBLEES,
    THREE_TUNNELAS,
    ungrouped,
)


@pytest.mark.parametrize(
    ("show", "name", "value"),
    [
        (EIGHT_DUBLEES, "eight_dublees", 10),
        (THREE_TUNNELAS, "three_tunnelas", 0),
        (EIGHT_JOKERS, "eight_jokers", 100),
    ],
)
def test_special_show_is_named_and_costs_nothing(score, check, show, name, value):
    counted = score(cards=ungrouped(show), rules="twenty_one").json()
    judged = check(groups=show, rules="twenty_one").json()
    for reply in (counted, judged):
        assert (reply["special_show"], reply["points"], reply["value_points"]) == (name, 0, value)
    assert (judged["valid"], judged["faults"]) == (True, [])


def test_seven_dublees_are_a_wrong_show_that_says_why(check):
    reply = check(groups=SEVEN_DUBLEES, rules="twenty_one").json()
    assert (reply["points"], reply["special_show"], reply["best"]["points"]) == (120, None, 2)
    assert reply["groups"][0]["kind"] == "dublee"
    assert reply["faults"][0]["message"].endswith("needs eight, and this one has only 7.")


def test_21_cards_lack_pure_sequences_rather_than_sequences(check):
    show = "2S 3S 4S | 5H 6H PJ | " + EIGHT_JOKERS.split("|")[1] + " KH 7D"
    faults = check(groups=show, rules="twenty_one").json()["faults"]
    assert faults[-1]["message"] == "A show needs 3 pure sequences, and this one has only 1."


@pytest.mark.parametrize("call", ["score", "check"])
def test_bare_rank_is_refused_on_wild_where_the_suit_matters(request, call):
    reply = request.getfixturevalue(call)(wild="9", rules="home")
    assert refusal(reply) == (400, "wild_needs_suit", "wild")
    assert "such as 9H" in detail(reply)


@pytest.mark.parametrize(("kind", "cause"), [("paplu", "must be a joker"), ("marriage", "three")])
def test_value_cards_that_are_not_jokers_are_refused(score, kind, cause):
    reply = score(rules={"value_cards": kind})
    assert refusal(reply) == (400, "value_cards_not_jokers", "rules.value_cards")
    assert cause in detail(reply)
