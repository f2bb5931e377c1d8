import json
from dataclasses import replace

import pytest

from checker.hands import parse_wild
from scorer import reads
from scorer.models import Sheet
from tests.scorer.factories import act

from .conftest import SHEETS, column, results

TWO_PAPLUS = "8H 8H 2S 3S 4S 5D 6D 9C 9D 9S KH KD 2C"  # when 7H is cut


def fault(response):
    assert response.status_code == 400, response.content
    [error] = response.json()["errors"]
    return error["code"], error["attr"]


def imported(client, export):
    return client.post(f"{SHEETS}import/", export, "application/json")


@pytest.fixture
def home(start):
    scorer = start(format="points", rules="home")
    won, lost = {"result": "won", "value_points": 10}, {"result": "lost", "cards": TWO_PAPLUS}
    scorer.play(won, lost, 30, wild="7H")
    return scorer


def test_value_points_come_back_with_the_change_that_they_bring(home):
    hand = home.sheet["hands"][0]["results"]
    values = [(each["value_points"], each["value_change"]) for each in hand.values()]
    assert values == [(10, -5), (25, 40), (0, -35)]
    count = hand["p2"]["points"]
    assert column(home.sheet) == [count + 25, 40 - count, -65]
    before = column(home.sheet)
    assert column(home.do("hands/1/", "put", results=hand, wild="7H")) == before


def test_value_points_that_the_cards_do_not_hold_are_refused(home):
    hand = home.sheet["hands"][0]["results"]
    hand["p2"]["value_points"] = 10
    refused = home.send("hands/1/", "put", results=hand, wild="7H")
    assert fault(refused) == ("points_differ_from_cards", "results.p2.value_points")


def test_an_impossible_figure_is_refused_with_the_possible_ones(home):
    refused = home.send("hands/", results=results({"result": "won", "value_points": 50}, 5, 5))
    assert fault(refused) == ("impossible_value", "results.p1.value_points")
    assert "0, 10, 25." in refused.json()["errors"][0]["detail"]


def test_exports_keep_value_cards(client, home):
    copy = imported(client, home.get("export.json").content).json()
    assert copy["hands"] == home.sheet["hands"]
    _, hand, values, total = (row.split(",") for row in home.get("export.csv").text.splitlines())
    assert values == ["Value cards in hand 1", "-5", "40", "-35"]
    assert [str(int(a) + int(b)) for a, b in zip(hand[1:], values[1:], strict=True)] == total[1:]


@pytest.mark.parametrize(
    "claim",
    [{"result": "lost"}, {"result": "lost", "points": 30}, {"result": "middle_drop"}],
)
def test_cards_with_a_bare_rank_are_refused_on_wild(home, claim):
    hand = results("won", {**claim, "cards": TWO_PAPLUS}, 30)
    calls = {"hands/": "post", "hands/preview/": "post", "hands/1/": "put"}
    for path, verb in {**calls, "hands/1/preview/": "post"}.items():
        assert fault(home.send(path, verb, results=hand, wild="7")) == ("wild_needs_suit", "wild")


def test_a_stored_hand_with_a_bare_rank_still_opens(client, home):
    sheet = Sheet.find(home.sheet["id"])
    act(sheet, lambda _: replace(reads.entries_of(sheet)[1], number=2, wild=parse_wild("7")))
    assert home.get("hands/2/").json()["wild"] == "7"
    assert client.get(f"/sheets/{sheet.id}/hands/2/").status_code == 200


def test_an_import_with_cards_and_a_bare_rank_is_refused(client, home):
    export = json.loads(home.get("export.json").content)
    export["entries"][1]["wild"] = "7"
    refused = imported(client, export)
    assert refused.status_code == 400
    assert "suit" in refused.json()["errors"][0]["detail"]


def test_a_table_too_large_for_21_cards_is_refused(create, start):
    eight = list("ABCDEFGH")
    assert fault(create(players=eight, rules="twenty_one"))[0] == "too_few_cards"
    assert fault(start(players=eight).send("rules/", rules="twenty_one"))[0] == "too_few_cards"


def test_a_new_preset_leaves_earlier_hands_their_rules(home):
    home.do("rules/", rules="twenty_one")
    home.play({"result": "won", "value_points": 100}, 120, "middle_drop")
    home.do("rules/", rules="ten")
    assert fault(home.send("hands/", results=results("won", 61, 5)))[0] == "impossible_points"
    home.do(
        "hands/1/", "put", results=results({"result": "won", "value_points": 25}, 80, "first_drop")
    )
    assert column(home.sheet) == [115 + 290, -105 - 220, -10 - 70]
