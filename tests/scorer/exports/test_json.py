import json

import pytest
from django.utils import translation
from hypothesis import given, settings

from checker.hands import Card, parse_cards
from scorer import reads, writes
from scorer.exports import MAX_FILE_BYTES, BadFile, export_csv, export_json, read_export
from scorer.ledger import limits
from scorer.ledger.entries import Result
from scorer.ledger.scores import Claim
from scorer.models import Sheet
from tests.scorer.factories import make_sheet, play, store
from tests.scorer.ledger.test_properties import evenings

pytestmark = pytest.mark.django_db
NAMES = ("नानी", "=SUM(A1)", "<b>Raj</b>", 'O\'Neil, "Jr"\\')


@pytest.fixture
def sheet():
    return play(make_sheet("pool", NAMES), p1="won", p2=25, p3="first_drop", p4=80)


def fault(data):
    with pytest.raises(BadFile) as refused:
        writes.import_sheet(data)
    return refused.value


@settings(max_examples=30)
@given(evenings())
def test_export_then_import_is_equal(evening):
    sheet = store(evening.entries)
    copy = Sheet.find(writes.import_sheet(export_json(sheet)).id)
    assert (copy.standing, reads.history(copy)) == (sheet.standing, reads.history(sheet))
    assert reads.all_lines(copy) == reads.all_lines(sheet)


def test_an_export_gives_no_way_into_the_sheet(sheet):
    text = export_json(sheet).decode()
    copy = writes.import_sheet(text.encode())
    assert not any(secret in text for secret in (sheet.id, sheet.key))
    assert not {copy.id, copy.key} & {sheet.id, sheet.key}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_file_saved_again_by_an_editor_imports_whole(sheet, encoding):
    data = export_json(sheet)
    for mark, line_end in [("", "\r\n"), ("\ufeff", "\n"), ("\ufeff", "\r")]:
        saved = (mark + data.decode().replace("\n", line_end)).encode(encoding)
        assert export_json(writes.import_sheet(saved)) == data


def test_a_whole_number_may_be_written_with_a_point(sheet):
    data = export_json(sheet).replace(b'"points": 25', b'"points": 25.0')
    assert writes.import_sheet(data).standing == sheet.standing
    assert fault(data.replace(b"25.0", b"25.5")).code == "bad_entry"


def test_a_file_cut_anywhere_is_called_cut_off(sheet):
    data = export_json(sheet).rstrip()
    assert {fault(data[:end]).code for end in range(1, len(data))} == {"cut_off"}


OTHER_FILES = {
    "empty_file": b"\xef\xbb\xbf \r\n",
    "picture": b"\x89PNG\r\n\x1a\n\0\0",
    "not_text": b"%PDF-1.7\n%\xe2\xe3\xcf\xd3",
    "wrong_encoding": '{"name": "José"}'.encode("cp1252"),
    "not_an_export": b'{"hello": 1}',
    "broken_json": b'{"a": 1,, "b": 2}',
    "too_deep": b"[" * 100_000,
    "too_large": b"[" + b"[]," * 1_000_000,
    "repeated_field": b'{"\\ud800": 1, "\\ud800": 2}',
    "long_number": b"[" + b"9" * 5000 + b"]",
    "newer_version": b'{"format_version": 2}',
    "bad_value": b'{"format_version": 1}',
    "bad_entry": b'{"format_version": 1, "entries": [7]}',
    "bad_sheet": json.dumps({"format_version": 1, "entries": [0] * 5001}).encode(),
}


@pytest.mark.parametrize("code", OTHER_FILES)
def test_any_other_file_is_told_what_is_wrong_in_both_languages(code):
    error = fault(OTHER_FILES[code])
    english = error.sentence.encode()
    assert (error.code, Sheet.objects.count()) == (code, 0)
    with translation.override("hi"):
        assert error.sentence.encode() != english


def test_the_csv_export_is_recognised(sheet):
    assert fault(export_csv(sheet)).code == "spreadsheet"


def test_a_file_past_the_limit_is_refused_unread():
    assert fault(b"\xff" * (MAX_FILE_BYTES + 1)).code == "too_large"


@pytest.mark.parametrize(
    ("old", "new", "start", "cause"),
    [
        ('"points": 25', '"points": "25"', "Entry 2 ", "scores.p2.points"),
        ('"points": 25', '"points": 250', "Entry 2 ", "80"),
        ('"number": 1', '"number": 9', "Entry 2 ", "place"),
        ("+00:00", "", "Entry 1 ", "time"),
    ],
)
def test_a_bad_entry_is_named_by_its_place(sheet, old, new, start, cause):
    sentence = fault(export_json(sheet).decode().replace(old, new).encode()).sentence
    assert sentence.startswith(start)
    assert cause in sentence


def test_the_limit_holds_a_full_sheet_with_cards_even_as_utf_16():
    cards = tuple(parse_cards("10S 10H 10D 10C 10S 10H 10D 10C KS KH KD KC 2S"))
    groups = cards[:4], cards[4:7], cards[7:10], cards[10:]
    shown = {"cards": cards, "groups": groups, "finish": Card("3S")}
    losers = {f"p{seat}": Claim(Result.LOST, 80, **shown) for seat in range(2, 11)}
    empty = make_sheet("points", 10)
    data = export_json(play(empty, Card("10H"), p1=Claim(Result.WON, **shown), **losers))
    assert read_export(data)[0][1].entry.scores["p10"].groups == groups
    one_hand = len(data) - len(export_json(empty))
    assert 2 * one_hand * limits.MOST_HANDS < 0.9 * MAX_FILE_BYTES
