import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from django.utils import translation

from checker.hands import Card, best_grouping, judge, parse_cards, parse_groups, resolve_rules
from games.table.shuffle import new_pack
from games.table.view import SeatView
from games.views.hand_state import hand_state, reading_of

MADE = "AS 2S 3S | 5H 6H PJ | 9S 9H 9D | QC QD QH QS"


def view_holding(cards, rules=None, **fields):
    view = SeatView(rules or resolve_rules(), Card("8C"), 0, tuple(cards), (), 50, (0, 1), {}, 0)
    return replace(view, **fields)


def state_of(text, rules=None, **fields):
    groups = parse_groups(text)
    return hand_state(view_holding(sum(groups, ()), rules, **fields), groups)


def laid(reading):
    return " | ".join(" ".join(group["cards"]) for group in reading["groups"])


def points(reading):
    return reading["status"]["points"]["least"], reading["status"]["points"]["as_laid"]


def test_each_group_is_labelled_and_none_is_called_wrong_before_a_show():
    state = state_of("AS 2S 3S | 5H 6H PJ | 9S 9H 9D | QC QC QH | KS")
    assert [(group["kind"], group["label"]) for group in state["groups"]] == [
        ("pure", "Pure sequence"),
        ("impure", "Impure sequence"),
        ("set", "Set"),
        ("unfinished", "Unfinished"),
        ("loose", "Loose"),
    ]


@pytest.mark.parametrize(
    ("text", "pure", "sequences", "least", "as_laid"),
    [
        (MADE, True, "2/2", 0, 0),
        ("AS 2S 3S | 5H 6H PJ | 9S 9H 9D | QC QD | QH QS", True, "2/2", 0, 40),
        ("AS 2S 3S | 5H 6H | 9S 9H 9D PJ | QC QD QH QS", True, "1/2", 0, 78),
        ("AS 2S | 3S | 5H 6H PJ | 9S 9H 9D | QC QD QH QS", False, "1/2", 0, 80),
    ],
)
def test_status_counts_the_best_grouping_and_the_cards_as_laid(
    text, pure, sequences, least, as_laid
):
    status = state_of(text)["status"]
    assert status["sequences"]["text"] == f"Sequences {sequences}"
    assert status["points"]["as_laid"] == as_laid
    assert (status["pure"]["met"], status["points"]["least"]) == (pure, least)
    assert status["points"]["note"] == (f"{as_laid} as laid out" if as_laid else "")


def test_status_takes_what_is_needed_from_the_rules():
    rules = replace(resolve_rules(), sequences_needed=3, pure_needed=2)
    status = state_of(MADE, rules)["status"]
    assert status["pure"] == {"met": False, "text": "Pure 1/2"}
    assert status["sequences"] == {"met": False, "text": "Sequences 2/3"}


def test_points_are_halved_only_while_a_deal_show_could_happen():
    text, rules = "AS 2S 4S | 2H 2D 2C | 10S 10H 10D | KC KD KH 7S", resolve_rules("online")
    assert points(state_of(text, rules, turn=1)) == (40, 40)
    assert points(state_of(text, rules, turn=0)) == (80, 80)


def test_a_drawn_hand_is_counted_after_its_best_discard():
    state = state_of(f"{MADE} KD")
    assert (state["drawn"], points(state)) == ("KD", (0, 0))
    assert state["status"]["points"]["note"] == "after the best discard"
    assert state["best"]["groups"][-1]["cards"] == ["KD"]
    assert state_of(MADE)["drawn"] is None


def test_the_card_just_picked_up_is_never_the_discard():
    state = state_of(f"{MADE} | KD", picked=Card("KD"))
    assert points(state) == (5, 10)  # QD KD PJ is a sequence, which leaves the 5 of hearts
    assert state["best"]["groups"][-1]["cards"] == ["6H"]


def test_sort_makes_a_group_of_each_suit_and_one_of_the_jokers():
    state = state_of("KD 8S 2S PJ AS 10H 2H 2S 3C 8H QD 4C 9H")
    assert laid(state["sorted"]) == "AS 2S 2S | 2H 9H 10H | QD KD | 3C 4C | 8S 8H PJ"


def test_state_is_json_with_a_face_for_each_card_held_and_no_other():
    with translation.override("hi"):
        state = json.loads(json.dumps(state_of(MADE)))
    assert set(state["faces"]) == set(parse_cards(MADE.replace("|", "")))
    assert state["groups"][0]["label"] == "प्योर सीक्वेंस"


@pytest.mark.parametrize("preset", ["standard", "online", "strict"])
def test_auto_arrange_keeps_every_card_and_counts_the_least(preset):
    rules, chance = resolve_rules(preset), Random(preset)
    for size in [13, 14] * 40:
        view = view_holding(chance.sample(new_pack(rules), size), rules)
        state = hand_state(view, [view.cards])
        least = best_grouping(view.cards, view.wild, rules).points
        groups = parse_groups(laid(state["best"]))
        assert Counter(sum(groups, ())) == Counter(view.cards)
        assert points(state["best"]) == (least, least)
        assert points(state["sorted"])[1] >= least
        assert reading_of(view, groups) == state["best"]


def test_a_show_is_offered_only_with_a_card_to_finish_with():
    assert state_of(MADE)["show"] is None
    assert state_of(f"{MADE} | KD", picked=Card("KD"))["show"] is None
    show = state_of(f"{MADE} | KD")["show"]
    assert show["finish"] == "KD"
    assert judge(show["groups"], Card("8C"), resolve_rules(), show["finish"]).valid


@pytest.mark.parametrize(
    ("text", "rules", "finishes"),
    [
        (f"{MADE} KD", {}, {"KD"}),
        (MADE.replace("3S", "3S 4S"), {}, {"AS", "4S", "QC", "QD", "QH", "QS"}),
        ("AS 2S | 3S | 5H 6H PJ | 9S 9H 9D | QC QD QH QS | KD", {}, set()),
        (f"{MADE} | 8D", {}, {"8D"}),
        (f"{MADE} | 8D", {"joker_finish": False}, set()),
    ],
)
def test_a_reading_lists_the_shows_that_these_very_groups_allow(text, rules, finishes):
    held = Counter(sum(parse_groups(text), ()))
    shows = state_of(text, replace(resolve_rules(), **rules))["status"]["shows"]
    assert {card for show in shows for card in held - Counter(sum(show, ()))} == finishes
