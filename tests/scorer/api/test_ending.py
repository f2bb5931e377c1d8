import pytest

from tests.checker.api.conftest import refusal
from tests.scorer.api.conftest import column


@pytest.mark.parametrize(
    ("players", "entry", "hands", "method", "shares"),
    [
        (10, 100, [(50, 50, 75)] * 2, "drops", ["400.00", "400.00", "200.00"]),
        (10, 100, [(50, 50, 75)] * 2, "equal", ["333.34", "333.33", "333.33"]),
        (6, 25, [(40, 55, 60)] * 3, "drops", ["91.67", "41.67", "16.66"]),
    ],
)
def test_a_split_pays_what_was_offered(start, players, entry, hands, method, shares):
    scorer = start(players=list("ABCDEFGHIJ"[:players]), out_at=201, entry=entry)
    for seat in range(5, players + 1):
        scorer.do("departures/", player=f"p{seat}")
    for counts in hands:
        scorer.play(*counts, "won")
    scorer.do("departures/", player="p4")
    offered = scorer.get("splits/").json()[method]
    assert list(offered.values()) == shares
    sheet = scorer.do("splits/", method=method)
    assert (sheet["status"], sheet["split"]["shares"]) == ("finished", offered)


def test_custom_shares_must_add_up_to_the_pot_without_the_kitty(start):
    scorer = start(entry=100, kitty=10)
    too_much = scorer.send("splits/", method="custom", shares={"p1": 300})
    assert refusal(too_much) == (400, "bad_shares", "shares")
    sheet = scorer.do("splits/", method="custom", shares={"p1": "170", "p2": 100.0})
    assert (sheet["kitty"], column(sheet, "net")) == ("30.00", ["70.00", "0.00", "-100.00"])
    assert sheet["transfers"][-1] == {"from": "p3", "to": None, "amount": "30.00", "paid": False}


def test_marking_one_transfer_paid_leaves_the_other_three(start):
    scorer = start(format="points", players=list("ABCDE"), point_value="0.50")
    scorer.play("won", 10, 20, 30, 40)
    sheet = scorer.do("finish/")
    due = sheet["transfers"]
    assert (sheet["winners"], len(due)) == (["p1"], 4)
    paid = due[1] | {"paid": True}
    wrong_amount = scorer.send("payments/", **paid | {"amount": 1})
    assert refusal(wrong_amount) == (400, "no_such_transfer", "amount")
    assert scorer.do("payments/", **paid)["transfers"] == [due[0], paid, *due[2:]]
    assert scorer.do("payments/", **due[1])["transfers"] == due
