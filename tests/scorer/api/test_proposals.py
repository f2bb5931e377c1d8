import pytest

from .conftest import CARDS, column
from .test_keyed import refusal


def propose(scorer, player, **fields):
    body = {"version": scorer.sheet["version"], **fields}
    return scorer.client.put(f"{scorer.address}proposals/{player}/", body, "application/json")


def test_counts_change_the_etag_alone_and_can_be_saved_as_they_are(start):
    scorer = start()
    etag = scorer.get()["ETag"]
    propose(scorer, "p1", result="lost", points=30)
    propose(scorer, "p1", result="won")
    propose(scorer, "p2", result="lost", cards=CARDS, wild="7")
    propose(scorer, "p3", result="lost", cards=CARDS)  # The wild card has been named.
    sheet = scorer.get(**{"If-None-Match": etag}).json()
    assert (sheet["version"], column(sheet)) == (1, [0, 0, 0])
    assert sheet["proposed_wilds"] == {"p2": "7", "p3": "7"}
    assert scorer.get(**{"If-None-Match": scorer.get()["ETag"]}).status_code == 304
    saved = scorer.do("hands/", results=sheet["proposals"], wild="7")
    assert (column(saved), saved["proposals"]) == ([0, 22, 22], {})
    assert refusal(propose(scorer, "p1", result="won", version=1))[:2] == (409, "stale_version")


@pytest.mark.parametrize(
    ("player", "fields", "expected"),
    [
        ("p9", {"result": "won"}, (404, "unknown_player")),
        ("p1", {"result": "lost", "points": 81}, (400, "impossible_points")),
        ("p1", {"result": "lost"}, (400, "missing_points")),
        ("p1", {"result": "sat_out"}, (400, "not_in_this_format")),
        ("p1", {"result": "lost", "cards": CARDS}, (400, "required")),
        (
            "p1",
            {"result": "lost", "cards": CARDS, "wild": "7", "points": 5},
            (400, "points_differ_from_cards"),
        ),
    ],
)
def test_a_count_is_judged_by_the_tables_rules(start, player, fields, expected):
    scorer = start()
    assert refusal(propose(scorer, player, **fields))[:2] == expected
    assert scorer.get().json()["proposals"] == {}


def test_counts_outlast_a_rename_but_not_an_undone_hand_or_new_rules(start):
    scorer = start()
    scorer.play("won", 20, 30)
    for path, verb, fields, left in [
        ("players/p1/", "patch", {"name": "Nani"}, ["p2"]),
        ("undo/", "post", {}, ["p2"]),
        ("undo/", "post", {}, []),
        ("rules/", "post", {"rules": "strict"}, []),
        ("departures/", "post", {"player": "p2"}, []),
    ]:
        propose(scorer, "p2", result="first_drop")
        assert list(scorer.do(path, verb, **fields)["proposals"]) == left, path
    assert refusal(propose(scorer, "p2", result="won"))[1] == "player_not_in"


def test_a_count_can_be_taken_back_and_the_scorer_can_turn_it_all_off(start):
    scorer = start()
    for player in ("p1", "p2"):
        propose(scorer, player, result="won")
    back = scorer.client.delete(f"{scorer.address}proposals/p1/?version=1")
    assert list(back.json()["proposals"]) == ["p2"]
    assert scorer.do("", "patch", takes_proposals=False)["proposals"] == {}
    assert refusal(propose(scorer, "p1", result="won"))[:2] == (403, "proposals_off")


def test_a_sheet_is_named_summed_up_and_followed_by_another(start, client):
    scorer, following = start(format="points", point_value=1, name="Diwali"), start()
    scorer.play("won", 20, 30)
    scorer.do("finish/")
    lines = scorer.get("summary/").json()["text"].splitlines()
    assert lines[1:4] == ["Diwali · Points · After 1 hand", "", "Winner: Asha"]
    assert lines[-4:] == ["Raj pays Asha 20", "Meena pays Asha 30", "", scorer.sheet["url"]]
    copy = client.post(
        "/api/v1/sheets/import/", scorer.get("export.json").content, "application/json"
    )
    assert copy.json()["name"] == "Diwali"
    key = {"Authorization": f"Bearer {scorer.key}"}
    body = {"id": following.sheet["id"]}
    led = client.put(f"{scorer.address}next/", body, "application/json", headers=key).json()
    assert (led["next"], led["version"]) == (body["id"], scorer.sheet["version"])
