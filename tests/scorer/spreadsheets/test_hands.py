import io
import json
from dataclasses import replace
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from openpyxl import Workbook

from scorer.exports import export_csv
from scorer.ledger.opening import Setup
from scorer.models import Sheet
from scorer.spreadsheets import cells
from scorer.spreadsheets.finding import find_table
from scorer.spreadsheets.hands import read_hands
from scorer.spreadsheets.table import Answers
from tests.compatibility.keeping import KEPT
from tests.scorer.factories import store
from tests.scorer.ledger.test_properties import evenings

from .uploads import SAVED_AS, as_workbook, case, fault, rows_of, sheet_from, totals

pytestmark = pytest.mark.django_db
HEAD = "Round,Asha,Raj,Meena\n"
RIGHT = {
    "pool_words.csv": ("pool", {"ASHA": 68, "RAJ": 50, "MEENA": 122}),
    "pool_marks.csv": ("pool", {"नानी": 68, "RAJ": 50, "MEENA": 122}),
    "points_signed.tsv": ("points", {"ASHA": 17, "RAJ": 105, "MEENA": -122}),
}


@pytest.mark.parametrize("saved_as", [None, *SAVED_AS])
@pytest.mark.parametrize("name", RIGHT)
def test_a_familys_file_gives_its_totals_however_it_was_saved(name, saved_as):
    format_, right = RIGHT[name]
    data = SAVED_AS[saved_as](rows_of(name)) if saved_as else case(name)
    assert {
        n.upper(): total for n, total in totals(sheet_from(data, format=format_)).items()
    } == right


@pytest.mark.parametrize(
    ("text", "fields", "right"),
    [
        (HEAD + "1,,20,30\n2,25,,40", {}, [25, 20, 70]),
        (HEAD + "1,0,20,30\n2,25,0,40\n,25,20,70", {}, [25, 20, 70]),
        (HEAD + "1,0,2.5E+01,30.0", {}, [0, 25, 30]),
        (HEAD + "1,0,20,30\n2,25,0,40\nTotal points,25,20,70", {}, [25, 20, 70]),
        ("Rd,Cut card,Asha,Raj\n5,7,0,20\n6,9,25,0\n7,2,0,10", {}, [25, 30]),
        ("Hand,Kitty,Joker,Sr\n1,0,20,30\nTotal,0,20,30", {}, [0, 20, 30]),
        (HEAD + "1,0,ws,0", {}, [0, 80, 0]),
        (HEAD + "1,जीत,ड्रॉप,फ़ुल काउंट", {}, [0, 25, 80]),
        (HEAD + "1,0,20,30\n2,25,20,70", {"running_totals": "true"}, [25, 20, 70]),
        (HEAD + "1,0,20,30\n2,0,45,70", {"running_totals": "false"}, [0, 65, 100]),
        (HEAD + "1,0,20,\n2,25,0,40\nTotal,25,20,40", {"format": "points"}, [-5, 45, -40]),
        (
            HEAD + "1,0,70,10\n,,Rejoin,\n2,5,0,10",
            {"out_at": 61, "rules": '{"full_count": 80}'},
            [5, 11, 20],
        ),
        (HEAD + "1,0,20,\n,,,Joins\n2,5,0,10", {}, [5, 20, 31]),
        ("Asha Raj Meena\n0 20 30\n25 0 40", {}, [25, 20, 70]),
        ("Asha,Raj,Pot\n0,20,500", {"players": ["Asha", "Raj"]}, [0, 20]),
    ],
)
def test_other_ways_of_writing_are_read(text, fields, right):
    assert list(totals(sheet_from(text, **fields)).values()) == right


def test_a_windows_file_keeps_its_accents():
    assert list(totals(sheet_from("José;Zoë\n0;20\n".encode("cp1252")))) == ["José", "Zoë"]


@pytest.mark.parametrize(
    ("rows", "code", "place"),
    [
        ("1,0,R,30", "several_winners", "Row 2, column C (Raj)"),
        ("1,0,20,30\n2,0,95,50", "impossible_points", "Row 3, column C (Raj)"),
        ("1,0,20,30\nTotal,0,20,31", "total_differs", "Row 3, column D (Meena)"),
        ("1,0,soon,30", "unreadable_cell", "Row 2, column C (Raj)"),
        ("1,0,20,30 pts", "unreadable_cell", "Row 2, column D (Meena)"),
        ("1,0,20,30\n2,25,0,40\n,0,45,43", "unnumbered_row", "Row 4"),
        ("1,0,20,30\nTotal,0,20,30\nBehind,0,20,30", "unnumbered_row", "Row 4"),
        ("1,0,20,30\nTotal,0,20,30\n1,5,0,30", "several_sheets", "Row 4"),
        ("1,0,2.5,30", "unreadable_cell", "Row 2, column C (Raj)"),
        ("1,0,20,30\n2,20,0,", "missing_result", "Row 3, column D (Meena)"),
        ("1,10,20,30", "no_winner", "Row 2"),
        ("1,0,20,30,40", "empty_name", "Row 1, column E"),
        ("1,0,2,80\n2,2,0,80\n3,0,2,80\n4,2,0,5", "player_not_in", "Row 5, column D (Meena)"),
    ],
)
def test_a_row_that_cannot_be_right_is_refused_by_its_place(rows, code, place):
    said = fault(sheet_from(HEAD + rows))
    assert (*said[:2], said[2].partition(":")[0]) == (code, "file", place)
    assert not Sheet.objects.exists()


def test_changes_that_do_not_add_up_are_refused():
    assert fault(sheet_from("Asha,Raj\n20,-25", format="points"))[0] == "does_not_add_up"
    assert fault(sheet_from("Asha,Raj\n25,-25"))[:2] == ("not_in_this_format", "format")


@pytest.mark.parametrize(
    ("data", "field"),
    [
        (HEAD + "1,0,20,30\n2,0,45,70", "running_totals"),
        ("Asha,Raj\n0,20\n0,10\n0,30", "total_row"),
        (as_workbook(rows_of("pool_words.csv"), rows_of("pool_marks.csv")), "tab"),
    ],
    ids=["running", "total", "tab"],
)
def test_what_can_be_read_two_ways_is_asked(data, field):
    assert fault(sheet_from(data))[:2] == ("needs_answer", field)
    answers = {"running_totals": "false", "tab": "Tab 2"}
    assert totals(sheet_from(data, **answers | {field: answers.get(field, "true")}))


def test_someone_with_a_labels_name_and_signed_running_totals_are_asked_about():
    for name in ("Joker", "Kitty"):
        assert fault(sheet_from(f"Asha,Raj,{name}\n0,20,30\n5,25,0"))[:2] == (
            "needs_answer",
            "players",
        )
    running = HEAD + "1,67,-25,-42\n2,87,-35,-52\n3,107,-45,-62"
    assert fault(sheet_from(running, format="points"))[1] == "running_totals"
    assert totals(sheet_from(running, format="points", running_totals="true"))["Asha"] == 107


def test_a_workbooks_error_is_not_taken_for_sitting_out():
    book = as_workbook([["Asha", "Raj", "Meena"], ["R", 20, 30], [20, "#REF!", "R"]])
    assert (
        "Row 3, column B (Raj): Can’t read “#REF!”" in fault(sheet_from(book, format="points"))[2]
    )


def test_a_sheet_began_on_its_first_rows_date():
    totals(sheet_from("Date,Asha,Raj\n04/01/2025,0,20\n18/01/2025,25,0"))
    assert str(Sheet.objects.get().created.date()) == "2025-01-04"


def test_running_totals_are_never_assumed():
    assert "running totals" in fault(sheet_from(HEAD + "1,0,20,30\n2,25,20,70"))[2]


@pytest.mark.parametrize("path", sorted(KEPT.glob("0.2/exports/*.csv")), ids=lambda path: path.stem)
def test_our_own_kept_csv_imports_back_with_the_same_totals(path):
    export = json.loads(path.with_suffix(".json").read_bytes())
    terms = {n: v for n, v in export["entries"][0]["terms"].items() if n in ("format", "out_at")}
    rules = {"rules": "twenty_one"} if path.stem == "twenty_one_cards" else {}
    right = {each["name"]: each["total"] for each in export["standings"]}
    assert totals(sheet_from(path.read_bytes(), **terms, **rules)) == right


@settings(max_examples=60)
@given(evenings())
def test_the_csv_of_any_evening_imports_back_with_the_same_totals(evening):
    standing = evening.standing
    rules = replace(standing.rules, wrong_show_pays="everyone").as_dict()
    table = find_table(cells.rows_of_file(export_csv(store(evening.entries))))
    read = read_hands(table, Setup(standing.terms, "standard", rules), Answers()).ledger.standing
    assert {p.name: p.total for p in read.players} == {p.name: p.total for p in standing.players}


def far_away_cell():
    book, file = Workbook(), io.BytesIO()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save(file)
    return file.getvalue()


def zip_bomb():
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(cells.MOST_UNPACKED_BYTES + 1))
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b"", "empty_file"),
        (lambda: b"x" * (cells.MOST_BYTES + 1), "too_large"),
        (lambda: HEAD + "1,0,2,3\n" * cells.MOST_ROWS, "too_many_rows"),
        (lambda: "a," * 400 + "\n" + "1," * 400, "too_many_columns"),
        (lambda: ("1," * 100 + "\n") * 501, "too_many_cells"),
        (lambda: b"\x89PNG....", "picture"),
        (lambda: "Dear Raj,\nSee you on Saturday.", "no_table"),
        (lambda: b"PK\x03\x04 cut off", "unreadable_workbook"),
        (far_away_cell, "unreadable_workbook"),
        (zip_bomb, "too_large_unpacked"),
    ],
)
def test_a_file_past_a_limit_or_of_another_kind_is_refused(make, code):
    assert fault(sheet_from(make()))[0] == code
