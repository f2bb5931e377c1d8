import json
from pathlib import Path

import pytest

from checker.api import examples
from checker.hands import CARDS, OPTIONS, PRESETS
from tests.checker.api.conftest import HAND, SHOW, detail, refusal

WORKED = json.loads((Path(__file__).parents[2] / "cases/worked_hands.json").read_text("utf-8"))


def cards_in(reply):
    grouped = [card for group in reply["groups"] for card in group["cards"]]
    return sorted(grouped + reply["loose"] + ([reply["discard"]] if reply["discard"] else []))


@pytest.mark.parametrize("written", [str, str.split], ids=["text", "list"])
@pytest.mark.parametrize("case", WORKED["losing_hands"], ids=lambda case: case["cards"])
def test_worked_hands_get_their_published_counts(score, case, written):
    reply = score(cards=written(case["cards"]), wild=case["wild"]).json()
    assert (reply["points"], reply["raw_points"]) == (case["points"], case["raw_points"])
    assert cards_in(reply) == sorted(case["cards"].split())


@pytest.mark.parametrize("case", WORKED["declarations"], ids=lambda case: case["groups"])
def test_worked_declarations_get_their_published_verdicts(check, case):
    reply = check(groups=case["groups"], wild=case["wild"]).json()
    assert reply["valid"] is case["valid"]
    assert reply["points"] == (0 if case["valid"] else 80)
    assert sorted(fault["code"] for fault in reply["faults"]) == sorted(case["faults"])
    assert reply["best"]["points"] == case["best_points"]


def test_an_extra_card_gets_the_best_discard(score):
    reply = score(cards=f"{HAND} KS").json()
    assert (reply["discard"], reply["points"]) == ("3D", 2)
    assert cards_in(reply) == sorted([*HAND.split(), "KS"])


def test_null_wild_leaves_only_printed_jokers(score):
    assert score(wild=None).json()["raw_points"] == 75


def test_deal_show_halves_the_count_only_under_that_rule(score):
    assert score(deal_show=True, rules="online").json()["points"] == 12
    assert score(rules="online").json()["points"] == 25
    assert score(deal_show=True).json()["points"] == 25


def test_chosen_rules_win_over_the_preset(score):
    rules = {"preset": "online", "deal_show": False, "full_count": 20}
    assert score(deal_show=True, rules=rules).json()["points"] == 20


def test_groups_may_be_one_text_or_texts_or_lists(check):
    texts = SHOW.split("|")
    expected = check().json()
    assert expected["valid"]
    assert check(groups=texts).json() == expected
    assert check(groups=[text.lower().split() for text in texts]).json() == expected


def test_best_is_the_score_reply_for_the_same_cards(check, score):
    groups = "3H 4H 5H | 10S JS PJ | 7C 7C 7D | KD KS KH KC"
    reply = check(groups=groups).json()
    assert reply["best"] == score(cards=groups.replace("|", "")).json()
    assert [(fault["code"], fault["group"]) for fault in reply["faults"]] == [("repeated_suit", 2)]


def test_a_joker_finish_is_a_fault_of_the_whole_hand_under_strict_rules(check):
    [fault] = check(finish="9S", rules="strict").json()["faults"]
    assert (fault["code"], fault["group"]) == ("joker_finish", None)


def test_rules_lists_presets_that_can_be_sent_back(client, score):
    reply = client.get("/api/v1/rules/").json()
    assert reply["presets"].keys() == PRESETS.keys()
    assert reply["options"].keys() == OPTIONS.keys()
    for name, values in reply["presets"].items():
        cards = CARDS[::2][: values["hand_size"]]
        by_values, by_name = (score(cards=cards, rules=rules).json() for rules in (values, name))
        assert by_values["points"] == by_name["points"]


@pytest.mark.parametrize(
    ("fields", "code", "attr", "quoted"),
    [
        ({"cards": "4H 5X"}, "unreadable_card", "cards", "5X"),
        ({"cards": ["4H", "5H 6H"]}, "unreadable_card", "cards", "5H 6H"),
        ({"cards": "4H 1H"}, "ambiguous_card", "cards", "1H"),
        ({"cards": "4H 5H"}, "wrong_card_count", "cards", "13"),
        ({"cards": HAND.replace("5H 6H", "4H 4H")}, "too_many_copies", "cards", "4 of hearts"),
        ({"cards": 7}, "invalid", "cards", "list"),
        ({"cards": [["4H"]]}, "invalid", "cards", "list"),
        ({"cards": ["4H"] * 200}, "too_many_items", "cards", "100"),
        ({"cards": "4h " * 700}, "too_long", "cards", "2000"),
        ({"wild": "9X"}, "unreadable_card", "wild", "9X"),
        ({"wild": ""}, "invalid", "wild", "null"),
        ({"wild": True}, "invalid", "wild", "null"),
        ({"rules": "casino"}, "unknown_preset", "rules", "casino"),
        ({"rules": ["strict"]}, "invalid", "rules", "preset"),
        ({"rules": {"preset": {}}}, "invalid", "rules", "preset"),
        ({"rules": {"frist_drop": 10}}, "unknown_rule", "rules.frist_drop", "frist_drop"),
        ({"rules": {"decks": 10**400}}, "bad_rule_value", "rules.decks", "3"),
        ({"rules": {"decks": True}}, "bad_rule_value", "rules.decks", "3"),
        ({"rules": {"decks": [2]}}, "bad_rule_value", "rules.decks", "3"),
        ({"rule": "strict"}, "unknown_field", "rule", "rules"),
        ({"deal_show": "perhaps"}, "invalid", "deal_show", "boolean"),
    ],
)
def test_bad_input_names_its_field_and_cause(score, fields, code, attr, quoted):
    response = score(**fields)
    assert refusal(response) == (400, code, attr)
    assert quoted in detail(response)


@pytest.mark.parametrize(
    ("fields", "code", "attr"),
    [
        ({"groups": "3H 4H 5H"}, "wrong_card_count", "groups"),
        ({"groups": [*SHOW.split("|"), []]}, "empty_group", "groups"),
        ({"groups": {"3H": "4H"}}, "invalid", "groups"),
        ({"finish": "2D 3D"}, "unreadable_card", "finish"),
        ({"finish": "3H", "rules": {"decks": 1}}, "too_many_copies", "finish"),
    ],
)
def test_an_impossible_show_is_bad_input_and_not_a_wrong_show(check, fields, code, attr):
    assert refusal(check(**fields)) == (400, code, attr)


def test_leaving_out_the_wild_card_is_an_error(client):
    response = client.post("/api/v1/hands/score/", {"cards": HAND}, "application/json")
    assert refusal(response) == (400, "required", "wild")


def test_documented_examples_are_accepted_and_get_the_documented_replies(score, check):
    for post, documented in ((score, examples.SCORE), (check, examples.CHECK)):
        replies = {e.name: post(**e.value) for e in documented if e.request_only}
        assert {reply.status_code for reply in replies.values()} == {200}
        for example in (e for e in documented if e.response_only):
            assert replies[example.name].json() == example.value


def test_a_show_as_one_text_is_split_at_its_marks_and_a_list_is_judged_as_sent(check):
    groups = ["3H 4H 5H", "10S JS PJ", "7C 7S 7D", "KD KS KH KC"]
    assert check(groups="\n".join(groups), wild="9").json()["valid"]
    assert refusal(check(groups=" ".join(groups), wild="9")) == (400, "groups_not_marked", "groups")
    assert check(groups=[", ".join(groups)], wild="9").json()["points"] == 80
