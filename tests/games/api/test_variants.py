from dataclasses import replace

import pytest

from checker.hands import PRESETS, value_points
from games.api.serializers.replies import HandInPlaySerializer
from games.table.moves import DRAW_CLOSED
from tests.games.api.conftest import column
from tests.games.table.tables import cards, table_for


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_plays_a_hand_whose_totals_sum_to_zero(start, preset):
    person = start(rules=preset, opponents=["medium"])
    person.deal_to_start()
    assert len(person.hand["cards"]) == PRESETS[preset].hand_size
    assert person.call("get", "hint/").json()["reason"]
    while person.game["status"] == "playing":
        person.play_on()
    result = person.game["last_result"]
    assert sum(column(result)) == sum(column(result, "value_change")) == 0


def test_value_cards_are_paid_even_after_a_wrong_show(start):
    def only_mine_pay(table):
        mine, theirs = (value_points(c, table.wild, table.rules) for c in table.hands.values())
        drawn = table.after(DRAW_CLOSED).hands[0][-1]
        return (mine, theirs) == (10, 0) and drawn not in table.seen_by(0).jokers

    person = start(rules="home")
    person.deal_to_start(only_mine_pay)
    assert person.hand["value_cards"][0] in person.hand["cards"]
    *kept, finish = person.move("draw_closed")["hand"]["cards"]
    result = person.move("declare", finish=finish, groups=[kept])["last_result"]
    assert column(result, "value_points") == [10, 0]
    assert column(result, "value_change") == [10, -10]
    assert column(result, "change") == [-70, 70]


def test_a_table_with_too_few_cards_is_refused(create):
    refused = create(rules={"preset": "twenty_one", "decks": 2}, opponents=["easy"] * 5)
    assert (refused.status_code, refused.json()["errors"][0]["code"]) == (400, "too_few_cards")


def test_advice_refuses_a_bare_rank_where_the_suit_matters(client, db):
    asked = {"cards": "AS 4S 8S QS 2H 6H 10H KH 3D 7D JD 5C KC", "wild": "9", "rules": "home"}
    refused = client.post("/api/v1/advice/", asked, "application/json")
    (error,) = refused.json()["errors"]
    assert (refused.status_code, error["code"], error["attr"]) == (400, "wild_needs_suit", "wild")
    page = client.get("/play/advice/", asked)
    assert error["detail"] in page.text


def test_the_best_discard_keeps_six_dublees():
    held = cards("KS KS QH QH 10D 10D 7C 7C 5S 5S 2H 2H 3D 4C 6H 8S 2C 3S 4H 6D 5C 8H")
    view = replace(table_for(2).seen_by(0), rules=PRESETS["twenty_one"], cards=held)
    best = HandInPlaySerializer().get_best(view)
    assert (best["points"], best["discard"]) == (2, "8H")
