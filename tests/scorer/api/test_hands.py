import pytest

from tests.checker.api.conftest import detail, refusal
from tests.scorer.api.conftest import CARDS, column, results

SUNIL_ON_36 = results(25, 80, "won", 80, 25, 36, 25)
OTHER_CARDS = CARDS.replace("4S", "KS")


def test_the_pool_evening(evening):
    sheet = evening.sheet
    assert column(sheet) == [75, 156, 100, 181, 125, 167, 201, 181]
    assert sheet["pot"] == "1000.00"
    starts = [(line["kind"], line["totals"][line["player"]]) for line in sheet["lines"]]
    assert starts == [("rejoin", 131), ("rejoin", 131), ("arrival", 131)]
    third = sheet["hands"][2]
    assert (third["totals"]["p2"], third["went_out"]) == (240, ["p2", "p4"])
    assert [p["name"] for p in sheet["players"] if p["must_play"]] == ["Amit", "Dev"]
    assert [p["name"] for p in sheet["players"] if p["out"]] == ["Kavya"]
    assert refusal(evening.send("rejoins/", player="p7")) == (400, "entry_closed", "player")


@pytest.mark.parametrize(
    ("choice", "totals"), [("keep", [156, 181, 140, 181]), ("recompute", [129, 154, 140, 154])]
)
def test_a_correction_asks_first_and_does_what_it_showed(evening, choice, totals):
    before = evening.sheet
    asked = evening.send("hands/2/", "put", results=SUNIL_ON_36)
    assert refusal(asked) == (409, "needs_decision", None)
    assert evening.do("hands/2/preview/", results=SUNIL_ON_36)["choices"] == asked.json()["choices"]
    assert evening.get().json() == before
    sheet = evening.do("hands/2/", "put", results=SUNIL_ON_36, on_conflict=choice)
    assert column(sheet)[1::2] == totals
    assert sheet["players"] == asked.json()["choices"][choice]["players"]
    assert evening.do("undo/")["players"] == before["players"]


def test_the_scorer_is_told_before_a_rejoin_is_cancelled(start):
    scorer = start(players=list("ABCDEFG"), entry=100)
    scorer.play("won", 80, 2, 2, 2, 2, 2)
    scorer.play("won", 40, 2, 2, 2, 2, 2)
    scorer.do("rejoins/", player="p2")
    choices = scorer.send("hands/2/", "delete").json()["choices"]
    assert (choices["keep"]["pot"], choices["recompute"]["pot"]) == ("800.00", "700.00")
    assert "The pot would go from 800 to 700." in choices["recompute"]["effects"]
    sheet = scorer.do("hands/2/", "delete", on_conflict="recompute")
    assert (sheet["pot"], sheet["hand_count"], sheet["lines"][0]["void"]) == ("700.00", 1, True)
    assert scorer.play("won", 2, 2, 2, 2, 2, 2)["hands"][-1]["number"] == 3


def test_a_wrong_show_stops_a_pool_hand_with_no_winner(start):
    sheet = start().play("wrong_show", "first_drop", "first_drop")
    assert (column(sheet), column(sheet, "wins")) == ([80, 20, 20], [0, 0, 0])


def test_neither_a_loser_on_0_nor_an_empty_cell_is_the_winner(start):
    scorer = start(out_at=61)
    scorer.play(60, 2, "won")
    scorer.play(60, 2, "won")
    assert column(scorer.play(None, 0, "won"), "wins") == [0, 0, 3]


@pytest.mark.parametrize(
    ("cap", "sent", "points"), [(100, 100, 100), (80, "२५", 25), (80, 25.0, 25)]
)
def test_a_count_is_read_as_people_write_it(start, cap, sent, points):
    sheet = start(rules={"full_count": cap}).play("won", {"result": "lost", "points": sent}, 2)
    assert column(sheet) == [0, points, 2]


@pytest.mark.parametrize(
    ("cap", "result", "code", "field"),
    [
        (100, {"points": 101}, "impossible_points", "points"),
        *((80, {"points": n}, "impossible_points", "points") for n in (81, 1, -5)),
        *((80, {"points": n}, "invalid", "points") for n in (2.5, True, "", "2 5", "2_5", [])),
        (80, {}, "missing_points", "points"),
        (80, {"point": 25}, "unknown_field", "point"),
        (80, {"result": "first_drop", "points": 25}, "fixed_points", "points"),
        (80, {"cards": "5H 6H"}, "wrong_card_count", "cards"),
        (80, {"cards": CARDS, "points": 30}, "points_differ_from_cards", "points"),
        (80, {"cards": CARDS, "groups": OTHER_CARDS}, "cards_differ_from_groups", "groups"),
        (80, {"points": 30, "value_points": 10}, "no_value_cards", "value_points"),
    ],
)
def test_a_bad_result_is_named_and_changes_nothing(start, cap, result, code, field):
    scorer = start(rules={"full_count": cap})
    sent = results("won", {"result": "lost", **result}, 2)
    response = scorer.send("hands/", results=sent, wild="7")
    assert refusal(response) == (400, code, f"results.p2.{field}")
    assert scorer.get().json() == scorer.sheet


def test_cards_and_groups_may_both_be_given_for_one_hand(start):
    counted = {"result": "lost", "cards": CARDS}
    shown = {**counted, "groups": " | ".join(reversed(CARDS.split()))}
    _, alone, both = column(start().play("won", counted, shown, wild="7"))
    assert both == alone > 0


def test_cards_need_the_wild_card_and_stay_attached(start):
    scorer, counted = start(), {"result": "lost", "cards": CARDS}
    no_wild = scorer.send("hands/", results=results("won", counted, 2))
    assert refusal(no_wild) == (400, "required", "wild")
    scorer.play("won", counted, 2, wild="7")
    result = scorer.get("hands/1/").json()["results"]["p2"]
    assert (result["points"], result["cards"]) == (22, CARDS.split())


def test_results_from_a_reply_can_be_sent_back(start):
    scorer = start(format="points")
    [hand] = scorer.play("won", {"result": "lost", "cards": CARDS}, 30, wild="7")["hands"]
    hand["results"]["p3"]["points"] = 40
    sheet = scorer.do("hands/1/", "put", results=hand["results"], wild=hand["wild"])
    assert [result["change"] for result in sheet["hands"][0]["results"].values()] == [62, -22, -40]
    stale_count = scorer.send("hands/1/", "put", results=hand["results"], wild="K")
    assert refusal(stale_count) == (400, "points_differ_from_cards", "results.p2.points")
    assert scorer.do("hands/1/", "put", results=results("won", 2, 3))["hands"][0]["wild"] == "7"


def test_cards_can_be_kept_with_a_hand_that_a_wrong_show_stopped(start):
    scorer = start(format="points", rules={"preset": "home", "wrong_show_pays": "everyone"})
    paplu = {"result": "lost", "points": 0, "cards": CARDS}
    sheet = scorer.play("wrong_show", paplu, 0, wild="4H")
    assert column(sheet) == [-170, 100, 70]
    sheet = scorer.do("hands/1/", "put", results=results("wrong_show", 0, paplu), wild="4H")
    assert column(sheet) == [-170, 70, 100]
    for figure, code in (
        ("points", "hand_was_stopped"),
        ("value_points", "points_differ_from_cards"),
    ):
        sent = results("wrong_show", {**paplu, figure: 25}, 0)
        response = scorer.send("hands/", results=sent, wild="4H")
        assert refusal(response) == (400, code, f"results.p2.{figure}")


def test_cards_can_be_kept_where_a_wrong_show_stopped_a_hand_that_has_a_winner(start):
    loser = {"result": "lost", "points": 0, "cards": CARDS}
    stopping = start(format="points", rules="strict")
    assert column(stopping.play("wrong_show", loser, "won", wild="7")) == [-160, 80, 80]
    playing_on = start(format="points")
    response = playing_on.send("hands/", results=results("wrong_show", loser, "won"), wild="7")
    assert refusal(response) == (400, "points_differ_from_cards", "results.p2.points")


def test_a_preview_saves_nothing(start):
    scorer = start()
    preview = scorer.do("hands/preview/", results=results("won", "middle_drop", 7))
    assert (column(preview), preview["hand"]["number"]) == ([0, 40, 7], 1)
    assert scorer.get().json() == scorer.sheet


def test_a_missing_result_is_named_in_hindi(start):
    response = start().send("hands/", results=results("won", 2), headers={"Accept-Language": "hi"})
    assert detail(response) == "Meena का नतीजा अभी बाक़ी है।"


def test_a_hand_that_is_not_there_is_a_404(start):
    scorer = start()
    for response in (
        scorer.get(f"hands/{10**30}/"),
        scorer.send("hands/1/", "delete"),
        scorer.send("hands/1/", "put", results=results("won", 2, 2)),
    ):
        assert refusal(response) == (404, "unknown_hand", None)


def test_pages_of_hands_hold_each_hand_once(start):
    scorer = start(format="points")
    assert scorer.get("hands/").json()["results"] == []
    for _ in range(53):
        scorer.play("won", 2, 3)
    sheet = scorer.do("hands/7/", "delete")
    first = scorer.get("hands/").json()
    second = scorer.client.get(first["next"]).json()
    hands = first["results"] + second["results"]
    assert [hand["number"] for hand in hands] == [n for n in range(1, 54) if n != 7]
    assert (first["count"], second["next"], sheet["hands"]) == (52, None, hands[-50:])
    assert scorer.get("hands/?page=3").status_code == 404


def test_a_show_sent_as_text_must_mark_its_groups_but_a_list_is_taken_as_sent(start):
    scorer, show = start(), "3H 4H 5H 10S JS PJ 8C 8S 8D KD KS KH KC"
    unmarked = results({"result": "won", "groups": show}, 2, 3)
    response = scorer.send("hands/", results=unmarked, wild="7")
    assert refusal(response) == (400, "groups_not_marked", "results.p1.groups")
    scorer.play({"result": "won", "groups": [show]}, 2, 3, wild="7")
    wrong_anyway = {"result": "wrong_show", "groups": CARDS}
    assert scorer.play("won", wrong_anyway, 3, wild="7")["hand_count"] == 2


def test_more_copies_than_the_decks_hold_bring_a_warning(start):
    scorer, held = start(rules={"decks": 1}), {"result": "lost", "cards": CARDS}
    assert "warnings" not in scorer.play("won", held, 3, wild="7")
    warning = scorer.play("won", held, held, wild="7")["warnings"][0]
    assert warning.startswith("5 of hearts: in hand 2, Raj and Meena hold 2 between them")
