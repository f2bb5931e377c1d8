import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from scorer.api import examples
from tests.checker.api.conftest import refusal
from tests.scorer.api.conftest import SHEETS, Scorer, column


@pytest.mark.parametrize(("sent", "pot"), [(100, "300.00"), ("0.1", "0.30"), (19.99, "59.97")])
def test_an_amount_is_a_number_or_text(start, sent, pot):
    assert start(entry=sent).sheet["pot"] == pot


@pytest.mark.parametrize(
    ("fields", "code", "attr"),
    [
        ({"players": ["Raj", "raj "]}, "same_name", "players.1"),
        ({"players": ["Raj"]}, "player_count", "players"),
        ({"players": ["Raj", 7]}, "invalid", "players.1"),
        ({"entry": "0.125"}, "invalid", "entry"),
        ({"entry": 1e300}, "invalid", "entry"),
        ({"entry": -1}, "out_of_range", "entry"),
        ({"deals": 3}, "not_in_this_format", "deals"),
        ({"rules": "nobody's"}, "unknown_preset", "rules"),
        ({"rules": {"decks": 9}}, "bad_rule_value", "rules.decks"),
    ],
)
def test_a_bad_table_is_refused_beside_its_field(create, fields, code, attr):
    assert refusal(create(**fields)) == (400, code, attr)


def test_an_unchanged_poll_is_one_query_and_an_empty_reply(start, django_assert_num_queries):
    scorer = start()
    seen = {"If-None-Match": scorer.get()["ETag"]}
    with django_assert_num_queries(1):
        response = scorer.get(**seen)
    assert (response.status_code, response.content) == (304, b"")
    for _ in range(3):
        scorer.play("won", 2, 2)
    assert scorer.get(**seen).json()["hand_count"] == 3
    assert scorer.send("", "delete").status_code == 204
    assert refusal(scorer.get(**seen)) == (404, "not_found", None)


def test_an_export_imports_as_a_new_sheet_with_its_names_unchanged(client, start):
    names = ["नानी", "=SUM(A1)", "<b>Raj</b>", "O'Neil, Jr"]
    scorer = start(players=names)
    old = scorer.play("won", 2, 3, 4)
    export = scorer.get("export.json").content
    scorer.play("won", 5, 6, 7)
    as_file = client.post(f"{SHEETS}import/", {"file": SimpleUploadedFile("sheet.json", export)})
    as_body = client.post(f"{SHEETS}import/", export, "application/json")
    for copy in (Scorer(as_file), Scorer(as_body)):
        assert copy.address != scorer.address
        assert (column(copy.sheet, "name"), copy.sheet["hands"]) == (names, old["hands"])
    assert scorer.get().json()["hand_count"] == 2
    assert "नानी,'=SUM(A1)" in scorer.get("export.csv").content.decode()


@pytest.mark.django_db
def test_an_import_says_what_is_wrong(client):
    picture = {"file": SimpleUploadedFile("sheet.json", b"\x89PNG")}
    assert refusal(client.post(f"{SHEETS}import/", picture)) == (400, "picture", "file")
    assert refusal(client.post(f"{SHEETS}import/", {"file": "x"})) == (400, "required", "file")


def test_the_history_keeps_what_was_undone_under_the_names_of_the_time(start):
    scorer = start()
    scorer.do("players/p2/", "patch", name="Raju")
    scorer.do("undo/")
    scorer.play("won", "first_drop", 7)
    changes = scorer.get("history/").json()["results"]
    assert [(change["message"], change["undone"]) for change in changes] == [
        ("Sheet started (101 pool) with Asha, Raj and Meena.", False),
        ("Raj was renamed Raju.", True),
        ("Undo: Raj was renamed Raju.", False),
        ("Hand 1: Asha (won), Raj 20 (drop), Meena 7.", False),
    ]


@pytest.mark.parametrize("example", examples.HAND, ids=lambda example: example.name)
def test_a_documented_hand_fits_a_documented_sheet(start, example):
    scorer = start(**examples.NEW_SHEET[0].value)
    assert scorer.do("hands/", **example.value)["hand_count"] == 1


@pytest.mark.parametrize(
    ("terms", "rules", "drops"),
    [
        ({"out_at": 201}, None, [True, 25, 50]),
        ({"out_at": 201}, {"preset": "online", "first_drop": 10}, [True, 10, 50]),
        ({"format": "deals"}, "online", [True, 20, 40]),
    ],
)
def test_format_defaults_come_between_standard_and_what_was_named(start, terms, rules, drops):
    resolved = start(**terms, rules=rules).sheet["rules"]
    assert [resolved[name] for name in ("drops", "first_drop", "middle_drop")] == drops


def test_undo_says_what_it_took_and_redo_brings_it_back_until_the_next_change(start):
    scorer = start()
    played = scorer.play("won", "first_drop", 7)
    undone = scorer.do("undo/")
    assert undone["undone"]["message"] == "Hand 1: Asha (won), Raj 20 (drop), Meena 7."
    assert (played["can_redo"], undone["can_redo"], undone["hand_count"]) == (False, True, 0)
    redone = scorer.do("redo/")
    assert (redone["redone"]["position"], redone["hands"]) == (1, played["hands"])
    scorer.do("undo/")
    scorer.do("players/p2/", "patch", name="Raju")
    assert scorer.send("redo/").json()["errors"][0]["code"] == "nothing_to_redo"


def test_amounts_are_read_as_the_forms_read_them(start):
    terms = start(entry="₹1,000", kitty="7,5%").sheet["terms"]
    assert (terms["entry"], terms["kitty"]) == ("1000.00", "7.50")
