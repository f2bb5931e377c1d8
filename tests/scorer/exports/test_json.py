import json

import pytest
from django.utils import translation
from hypothesis import given, settings

from checker.hands import Card, parse_cards
from rummy_site.common.codec import encode
from scorer import reads, writes
from scorer.exports import MAX_FILE_BYTES, BadFile, export_csv, export_json, parsing, read_export
from scorer.ledger import actions, limits
from scorer.ledger.entries import Result, Ruling
from scorer.ledger.scores import Claim
from scorer.models import Sheet
from tests.scorer.factories import act, make_sheet, play, play_many, store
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
    "too_many_parts": b"[" + b"[]," * 1_000_000,
    "long_part": b'{"entries": ["' + b"a" * 1_000_000 + b'"]}',
    "too_much_beside_entries": json.dumps(dict.fromkeys(range(20_000))).encode(),
    "repeated_field": b'{"\\ud800": 1, "\\ud800": 2}',
    "long_number": b"[" + b"9" * 5000 + b"]",
    "newer_version": b'{"format_version": 2}',
    "bad_value": b'{"format_version": 1}',
    "bad_entry": b'{"format_version": 1, "entries": [7]}',
}


@pytest.mark.parametrize("code", OTHER_FILES)
def test_any_other_file_is_told_what_is_wrong_in_both_languages(code):
    error = fault(OTHER_FILES[code])
    english = error.sentence.encode()
    assert (error.code, Sheet.objects.count()) == (code, 0)
    with translation.override("hi"):
        assert error.sentence.encode() != english


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("{" + ",".join(f'"{key}":0' for key in range(900)) + "}", "long_part"),
        (str([1] * 3000), "long_part"),
        (json.dumps(["é"] * 3000), "long_part"),
        (str([{}] * 3000), "long_part"),
        ("0." + "1" * 9000, "long_part"),
        ("{}," * 3000 + "and no further", "bad_entry"),
    ],
    ids=["keys", "numbers", "escapes", "objects", "digits", "entries"],
)
def test_no_more_than_one_part_is_parsed_at_once(monkeypatch, entry, code):
    monkeypatch.setattr(parsing, "_USUAL_PART", 100)
    for limit in range(5000, 5012):  # So that the limit falls at every place in a value.
        monkeypatch.setattr(parsing, "LONGEST_PART", limit)
        assert fault(f'{{"entries": [{entry}]}}'.encode()).code == code


def test_fields_may_be_sorted_and_spread_out(sheet, monkeypatch):
    monkeypatch.setattr(parsing, "_USUAL_PART", 100)
    saved = json.dumps(json.loads(export_json(sheet)), indent=4, sort_keys=True).encode()
    assert writes.import_sheet(saved).standing == sheet.standing


@pytest.mark.parametrize("text", ['{"a" 1}', '{"a": 1\n "b": 2}', "{1: 2}", "{} x", '{"a": [1 2]}'])
def test_broken_json_is_placed_where_the_library_places_it(text):
    with pytest.raises(json.JSONDecodeError) as usual:
        json.loads(text)
    assert fault(text.encode()).details == {"line": usual.value.lineno, "column": usual.value.colno}


def test_the_longest_correction_is_well_within_a_part():
    everyone = tuple(f"p{seat}" for seat in range(11, 21))
    hands = [Ruling(4999, void=True, struck=everyone)] * limits.MOST_HANDS
    rejoins = [Ruling(4999, start=99_999)] * (limits.MOST_ENTRIES - limits.MOST_HANDS)
    assert 2 * len(json.dumps(encode(hands + rejoins))) < parsing.LONGEST_PART


@pytest.mark.parametrize(
    ("added", "path"),
    [
        ({"rulings": [{"position": 2}] * 2}, "rulings"),
        ({"rulings": [{"position": 2, "struck": ["p1"] * 21}]}, "rulings.0.struck"),
        ({"scores": {"p1": {"result": "won", "groups": [[]] * 14}}}, "scores.p1.groups"),
    ],
)
def test_no_list_in_an_entry_is_endless(added, path):
    file = json.loads(export_json(play_many(make_sheet("points"), 2)))
    correction = {"kind": "correction", "number": 1, "scores": None, **added}
    file["entries"].append({"time": file["entries"][0]["time"], **correction})
    assert f"“{path}”" in fault(json.dumps(file).encode()).sentence


@pytest.mark.parametrize("limit", ["MOST_HANDS", "MOST_ENTRIES"])
def test_a_file_is_held_to_the_limits_even_where_it_is_undone(monkeypatch, limit):
    data = export_json(act(play_many(make_sheet("points"), 3), actions.undo))
    monkeypatch.setattr(limits, limit, 2)
    assert fault(data).code == "bad_sheet"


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
