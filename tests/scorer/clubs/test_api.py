from datetime import UTC, datetime
from unittest.mock import patch

import pytest

from tests.scorer.api.conftest import Scorer, column

CLUBS = "/api/v1/clubs/"
pytestmark = pytest.mark.django_db


class Organiser(Scorer):
    """A program that holds a club's key."""

    def __init__(self, created):
        super().__init__(created)
        self.address = f"{CLUBS}{self.sheet['id']}/"

    def read(self, path=""):
        reply = self.get(path).json()
        if not path:
            self.sheet = reply
        return reply

    def post(self, path, headers=None, **body):
        headers = {"Authorization": f"Bearer {self.key}", **(headers or {})}
        return self.client.post(self.address + path, body, "application/json", headers=headers)

    def start(self, *members, **fields):
        return Scorer(self.post("sheets/", members=members, **fields))

    def game(self, *members, count=20):
        sheet = self.start(*members, format="points", point_value=1)
        sheet.play("won", *[count] * (len(members) - 1))
        sheet.do("finish/")
        self.read()
        return sheet

    def balances(self):
        return [member["balance"] for member in self.read()["members"]]


def refusal(response):
    [error] = response.json()["errors"]
    return response.status_code, error["code"], error["attr"]


def at(moment):
    return patch(
        "django.utils.timezone.now", lambda: datetime.fromisoformat(moment).astimezone(UTC)
    )


@pytest.fixture
def club(client):
    body = {"name": "Saturday", "members": ["Asha", "Raj", "Meena", "Dev"]}
    return Organiser(client.post(CLUBS, body, "application/json"))


def test_an_evening_of_pools_is_settled_once(club):
    for winner in (0, 1, 0):
        sheet = club.start("m1", "m2", "m3", format="pool", out_at=61, entry=50)
        assert column(sheet.sheet, "member") == ["m1", "m2", "m3"]
        assert (
            club.read()["sheets"][0] | {"id": sheet.sheet["id"], "status": "playing"}
            == club.sheet["sheets"][0]
        )
        for _ in range(2):
            sheet.play(*["won" if seat == winner else 60 for seat in range(3)])
    assert club.balances() == ["150.00", "0.00", "-150.00", "0.00"]
    assert club.sheet["transfers"] == [{"from": "m3", "to": "m1", "amount": "150.00"}]
    club.do("payments/", **{"from": "m3", "to": "m1", "amount": "₹100"})
    assert club.sheet["transfers"] == [{"from": "m3", "to": "m1", "amount": "50.00"}]
    [payment] = club.read("payments/")["results"]
    assert [each["amount"] for each in club.read("members/m3/statement/")["results"]] == [
        *["-50.00"] * 3,
        "100.00",
    ]
    text = club.read("summary/")["text"]
    assert (
        "61 pool · Winner: Raj\n61 pool · Winner: Asha\n\nWho pays whom\nMeena pays Asha 50\n"
        in text
    )
    assert text.endswith(club.sheet["url"])
    club.do(f"payments/{payment['number']}/", "delete")
    assert club.sheet["transfers"][0]["amount"] == "150.00"
    assert refusal(club.send(f"payments/{payment['number']}/", "delete"))[:2] == (
        404,
        "no_such_payment",
    )


def test_the_clubs_key_writes_to_its_sheets_until_it_is_replaced(club, client):
    sheet = club.start("m1", "m2")
    own, sheet.key = sheet.key, club.key
    sheet.play("won", 20)
    club.read()
    club.do("key/")
    assert refusal(sheet.send("undo/"))[:2] == (403, "wrong_key")
    sheet.key = club.key = own
    assert refusal(sheet.send("undo/"))[:2] == (403, "wrong_key")
    assert refusal(club.send("members/", name="Zoya"))[:2] == (403, "wrong_key")
    assert "key" not in club.read()


def test_naming_a_next_sheet_changes_nothing_on_it(club):
    ours, theirs = club.start("m1", "m2"), club.start("m3", "m4")
    ours.do("", "patch", takes_proposals=False)
    key, body = {"Authorization": f"Bearer {ours.key}"}, {"id": theirs.sheet["id"]}
    assert ours.client.put(f"{ours.address}next/", body, "application/json", headers=key).json()[
        "next"
    ]
    assert theirs.get().json() == theirs.sheet


def test_a_hand_makes_no_payment_stale_but_a_result_does(club):
    sheet = club.start("m1", "m2", format="points")
    payment = {"from": "m1", "to": None, "amount": 5}
    club.read()
    sheet.play("won", 20)
    club.do("payments/", **payment)
    sheet.do("finish/")
    assert refusal(club.send("payments/", **payment))[:2] == (409, "stale_version")


def test_what_a_sheet_leaves_out_is_the_clubs_usual(club):
    club.do("", "patch", usual={"format": "pool", "out_at": 201, "entry": 50, "rules": "strict"})
    sheet = club.start("m2", "m1", guests=["Zoya"]).sheet
    assert (sheet["terms"]["out_at"], sheet["pot"], sheet["rules"]["joker_finish"]) == (
        201,
        "150.00",
        False,
    )
    assert column(sheet, "name") == ["Raj", "Asha", "Zoya"]
    assert column(club.start("m1", guests=["zoya"], format="points").sheet, "member") == [
        "m1",
        "m5",
    ]
    assert club.start("m1", "m2", entry=0).sheet["pot"] == "0.00"


def test_a_repeated_start_makes_one_sheet(club):
    once = {"Idempotency-Key": "k" * 32}
    made = [
        club.post("draws/", once, members=["m1", "m2", "m3"], guests=["Zoya"], tables=2)
        for _ in "12"
    ]
    assert made[0].json() == made[1].json()
    assert len(club.read()["sheets"]) == 2


@pytest.mark.parametrize(
    ("path", "body", "expected"),
    [
        ("sheets/", {"members": ["m1", "m9"]}, ("unknown_member", "members.1")),
        ("sheets/", {"members": ["m1", "m1"]}, ("member_twice", "members.1")),
        ("sheets/", {"members": ["m1"], "guests": ["ASHA"]}, ("member_twice", "guests.0")),
        ("sheets/", {"members": ["m1"]}, ("player_count", "members")),
        ("draws/", {"members": ["m1", "m2", "m3"], "tables": 2}, ("table_sizes", "tables")),
        ("members/", {"version": 1, "name": " raj"}, ("same_member", "name")),
        ("members/m1/merge/", {"version": 1, "into": "m1"}, ("member_twice", "into")),
        ("members/m1/merge/", {"version": 1, "into": "m9"}, ("unknown_member", "into")),
        ("payments/", {"version": 1, "from": "m1", "to": "m1", "amount": 5}, ("pays_self", "to")),
        (
            "payments/",
            {"version": 1, "from": "x", "to": "m1", "amount": 5},
            ("unknown_member", "from"),
        ),
        (
            "payments/",
            {"version": 1, "from": "m2", "to": "m1", "amount": 0},
            ("out_of_range", "amount"),
        ),
    ],
)
def test_a_refusal_names_its_cause_and_saves_nothing(club, path, body, expected):
    before = club.read()
    assert refusal(club.post(path, **body)) == (400, *expected)
    assert club.read() == before


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("time_zone", "../etc"),
        ("currency", "5"),
        ("round_to", 3),
        ("name", " "),
        ("usual", {"format": "pool", "rules": "none"}),
    ],
)
def test_bad_settings_are_refused(club, field, value):
    assert club.send("", "patch", **{field: value}).status_code == 400


def test_members_keep_their_id_and_results_through_renaming_retiring_and_merging(club):
    first = club.game("m1", "m2")
    club.game("m3", "m2", count=30)
    club.do("members/m1/", "patch", name="Nani", status="retired")
    etag = first.get()["ETag"]
    assert refusal(club.send("members/m2/merge/", into="m1"))[1] == "played_together"
    assert refusal(club.send("members/m3/", "delete"))[1] == "member_has_played"
    club.do("members/m1/merge/", into="m3")
    club.do("members/m4/", "delete")
    club.do("members/", name="Nani")
    assert [(m["id"], m["balance"]) for m in club.sheet["members"]] == [
        ("m2", "-50.00"),
        ("m3", "50.00"),
        ("m5", "0.00"),
    ]
    assert column(first.get(**{"If-None-Match": etag}).json(), "member") == ["m3", "m2"]
    assert refusal(club.send("members/m1/", "patch", name="x"))[:2] == (404, "unknown_member")


def test_an_evening_runs_until_six_in_the_clubs_time_zone(club):
    for moment in ("2026-01-01T05:59+05:30", "2026-01-01T06:00+05:30"):
        with at(moment):
            club.game("m1", "m2")

    def played(query):
        return club.read(f"standings/?{query}")["members"][0]["played"]

    assert [played(q) for q in ("to=2025-12-31", "from=2026-01-01&to=2026-01-01", "")] == [1, 1, 2]
    club.do("", "patch", time_zone="america/new york")
    assert played("to=2025-12-31") == 2
    assert refusal(club.get("standings/?from=soon")) == (400, "invalid", "from")


def test_someone_who_played_twice_does_not_top_the_averages(club):
    for members in (("m1", "m2"), ("m2", "m1"), ("m1", "m2"), ("m3", "m2"), ("m3", "m2")):
        club.game(*members)
    rows = {each["name"]: each for each in club.read("standings/")["members"]}
    assert [rows[name]["average"] for name in ("Meena", "Asha", "Raj", "Dev")] == [
        0,
        6.67,
        16,
        None,
    ]
    assert [rows[name]["average_rank"] for name in ("Meena", "Asha", "Raj")] == [None, 1, 2]
    assert club.read("members/m2/head-to-head/")["members"] == [
        {"id": "m1", "played": 3, "ahead": 1, "behind": 2},
        {"id": "m3", "played": 2, "ahead": 0, "behind": 2},
    ]


def test_a_split_shares_the_win(club):
    club.start("m1", "m2", entry=10).do("splits/", method="equal")
    assert [each["wins"] for each in club.read("standings/")["members"]] == [1, 1, 0, 0]


def test_a_festival_has_one_board_and_leaders_for_a_final(club, client):
    drawn = club.post("draws/", members=["m1", "m2", "m3", "m4"], tables=2, format="points").json()
    assert club.read("board/")["leaders"] == []
    for sheet in drawn["sheets"]:
        hand = {"version": 1, "results": {"p1": {"result": "first_drop"}, "p2": {"result": "won"}}}
        key = {"Authorization": f"Bearer {sheet['key']}"}
        client.post(f"/api/v1/sheets/{sheet['id']}/hands/", hand, "application/json", headers=key)
    board = club.read("board/")
    assert [(table["name"], column(table)) for table in board["tables"]] == [
        ("Table 1", [-20, 20]),
        ("Table 2", [-20, 20]),
    ]
    assert board["leaders"] == [sheet["players"][1]["member"] for sheet in drawn["sheets"]]


def test_viewers_are_led_on_only_from_a_finished_sheet_of_the_same_people(club):
    ours, theirs, playing = club.game("m1", "m2"), club.game("m3", "m4"), club.start("m1", "m2")
    latest = club.start("m1", "m2")
    following = [sheet.get().json()["next"] for sheet in (ours, theirs, playing, latest)]
    assert following == [playing.sheet["id"], None, None, None]
    assert ours.get().json()["version"] == ours.sheet["version"]


def test_a_sheet_joins_with_its_own_key_and_its_names_are_matched(club, client):
    body = {"format": "points", "players": ["asha", "Raju", "Zoya"]}
    sheet = Scorer(client.post("/api/v1/sheets/", body, "application/json"))
    path = f"sheets/{sheet.sheet['id']}/"
    assert refusal(club.send(path, "put", version=1))[:2] == (403, "wrong_key")
    joined = club.do(path, "put", version=1, key=sheet.key, members={"p2": "m2"})
    assert column(joined, "member") == ["m1", "m2", "m5"]
    assert refusal(club.send(path, "put", members={"p2": "m1"}))[1:] == (
        "member_twice",
        "members.p2",
    )
    assert club.do(path, "delete")["key"] == sheet.key
    assert club.read()["sheets"] == []


def test_deleting_a_club_leaves_its_sheets(club):
    sheet = club.game("m1", "m2")
    assert club.send("", "delete").status_code == 204
    assert club.get().status_code == 404
    assert (sheet.get().json()["club"], column(sheet.get().json())) == (None, [20, -20])
