import pytest

from tests.checker.api.conftest import refusal
from tests.scorer.api.conftest import column


@pytest.mark.parametrize(("last", "is_open"), [(64, True), (65, False)])
def test_rejoining_a_251_pool_closes_above_224(start, last, is_open):
    scorer = start(out_at=251)
    for second, third in ((80, 80), (80, 80), (last, 80), (0, 80)):
        scorer.play("won", second, third)
    assert column(scorer.get().json(), "may_rejoin") == [False, False, is_open]
    assert scorer.send("rejoins/", player="p3").status_code == (200 if is_open else 400)


def test_a_renamed_and_reseated_player_is_still_scored_by_id(start):
    scorer = start()
    scorer.do("players/p2/", "patch", name="Raju")
    sheet = scorer.do("seats/", order=["p3", "p1", "p2"], dealer="p2")
    assert (sheet["dealer"], sheet["starter"]) == ("p2", "p3")
    sheet = scorer.play("won", 25, 30)
    assert (column(sheet, "name"), column(sheet)) == (["Meena", "Asha", "Raju"], [30, 0, 25])
    assert refusal(scorer.send("players/p9/", "patch", name="X")) == (404, "unknown_player", None)


def test_a_leaver_keeps_a_points_total(start):
    scorer = start(format="points")
    scorer.play("won", 25, 30)
    scorer.do("departures/", player="p3")
    assert column(scorer.play(10, "won")) == [45, -15, -30]


def test_a_rule_change_without_a_preset_changes_only_what_it_names(start):
    scorer = start(out_at=201, rules="strict")
    before = scorer.play("won", "first_drop", 2)["rules"]
    assert scorer.do("rules/", rules={"first_drop": 10})["rules"] == before | {"first_drop": 10}
    assert column(scorer.play("won", "first_drop", 2)) == [0, 35, 4]
    rules = scorer.do("rules/", rules="standard")["rules"]
    assert (rules["first_drop"], rules["joker_finish"]) == (25, True)
    assert refusal(scorer.send("rules/", rules={"drop": 1})) == (400, "unknown_rule", "rules.drop")
