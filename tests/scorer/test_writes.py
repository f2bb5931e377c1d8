from dataclasses import replace

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import given, settings

from rummy_site.common import records
from rummy_site.common.records import Attempt, KeyReused, RecordGone, StaleVersion
from scorer import reads, writes
from scorer.exports import export_json
from scorer.ledger import actions, limits
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.replay import replay
from scorer.ledger.settlement import transfers
from scorer.models import LineRow, Sheet
from scorer.sentences import refusal_sentence

from .factories import act, claims, make_opening, make_sheet, play, play_many, store
from .ledger.evening import pool_evening
from .ledger.test_properties import evenings

pytestmark = pytest.mark.django_db
LONG_KEY = "k" * 32


def save(sheet, attempt):
    hand = claims(p1="won", p2=20, p3=30)
    return writes.write(sheet, attempt, lambda standing: actions.add_hand(standing, hand))


@settings(max_examples=30)
@given(evenings())
def test_what_is_stored_equals_a_replay(evening):
    sheet, ledger = Sheet.find(store(evening.entries).id), replay(evening.entries)
    assert (sheet.standing, sheet.version) == (ledger.standing, len(evening.entries))
    assert reads.entries_of(sheet) == evening.entries
    assert reads.all_lines(sheet) == list(ledger.lines)


def test_a_stale_write_changes_nothing():
    sheet = make_sheet()
    latest = save(sheet, Attempt(1))
    for loaded in (sheet, latest):
        with pytest.raises(StaleVersion):
            save(loaded, Attempt(1, "second phone"))
    assert Sheet.find(sheet.id).standing.hand_count == 1


def test_a_repeat_returns_the_sheet_as_it_now_is_whatever_its_version():
    sheet = save(make_sheet(), Attempt(1, "a\0\ud800", {"x": 1, "y": 2}))
    latest = save(sheet, Attempt(2))
    for version in (1, 3, 10**30):
        repeat = save(sheet, Attempt(version, "a\0\ud800", {"y": 2, "x": 1}))
        assert (repeat.version, repeat.standing) == (3, latest.standing)


def test_an_idempotency_key_belongs_to_one_content_and_one_sheet():
    sheet = save(make_sheet(), Attempt(1, "a", "this"))
    with pytest.raises(KeyReused):
        save(sheet, Attempt(2, "a", "that"))
    assert save(make_sheet(), Attempt(1, "a", "that")).version == 2


def test_a_refused_write_leaves_its_idempotency_key_unused():
    sheet = make_sheet()
    with pytest.raises(LedgerError):
        writes.write(sheet, Attempt(1, "a", "undo"), actions.undo)
    assert save(sheet, Attempt(1, "a", "hand")).version == 2


def test_creation_honours_only_a_long_idempotency_key():
    opening = make_opening()
    assert len({writes.create_sheet(opening, LONG_KEY[1:]).id for _ in range(2)}) == 2
    first, second = (writes.create_sheet(opening, LONG_KEY) for _ in range(2))
    assert (first.id, first.key) == (second.id, second.key)
    with pytest.raises(KeyReused):
        writes.create_sheet(make_opening("deals"), LONG_KEY)


def test_repeating_a_creation_never_reveals_a_replaced_key():
    sheet = writes.create_sheet(make_opening(), LONG_KEY)
    assert not writes.replace_key(sheet, Attempt(1)).accepts_key(sheet.key)
    with pytest.raises(KeyReused):
        writes.create_sheet(make_opening(), LONG_KEY)


def test_a_correction_with_knock_on_effects_waits_for_a_decision():
    sheet = store(pool_evening().entries)
    fixed = claims(p1=25, p2=10, p3=25, p4=50, p5="won", p6=25, p7=18)
    with pytest.raises(writes.NeedsDecision) as asked:
        writes.correct_hand(sheet, Attempt(sheet.version), 3, fixed)
    decided = writes.correct_hand(sheet, Attempt(sheet.version), 3, fixed, None, "recompute")
    proposal = asked.value.proposal
    assert decided.standing == proposal.recompute.ledger.standing != proposal.keep.ledger.standing


def test_a_correction_rewrites_only_the_lines_that_change():
    sheet = play_many(make_sheet("points"), 6)
    sheet = writes.correct_hand(sheet, Attempt(sheet.version), 5, claims(p1="won", p2=2, p3=2))
    written = LineRow.objects.filter(sheet=sheet, since=sheet.version)
    assert sorted(written.values_list("number", flat=True)) == [5, 6]


def test_rewritten_lines_do_not_pile_up():
    sheet = make_sheet("points")
    for _ in range(30):
        sheet = act(play_many(sheet, 1), actions.undo)
    assert LineRow.objects.filter(sheet=sheet).count() <= 12


def test_a_full_sheet_takes_no_hand_or_correction(monkeypatch):
    sheet = play_many(make_sheet("points"), 2)
    monkeypatch.setattr(limits, "MOST_ENTRIES", 3)
    attempt = Attempt(sheet.version)
    for write in (save, lambda *given: writes.correct_hand(*given, 1, None)):
        with pytest.raises(LedgerError, match=Refusal.SHEET_FULL):
            write(sheet, attempt)


@pytest.mark.parametrize("limit", ["MOST_ENTRIES", "MOST_HANDS"])
@pytest.mark.parametrize(
    ("terms", "ending"),
    [
        ({"format": "points", "point_value": 100}, [actions.finish]),
        ({"format": "deals", "deals": 9, "entry": 100}, [actions.finish]),
        ({"format": "pool", "entry": 100}, [actions.split, "custom", {"p1": 300}]),
    ],
)
def test_a_full_sheet_can_be_undone_ended_and_settled(monkeypatch, limit, terms, ending):
    sheet = play_many(make_sheet(**terms), 2)
    monkeypatch.setattr(limits, limit, 3 if limit == "MOST_ENTRIES" else 2)
    with pytest.raises(LedgerError) as refused:
        play_many(sheet, 1)
    assert "undo, end this sheet and settle up" in refusal_sentence(refused.value)
    sheet = settled(act(act(act(sheet, actions.undo), actions.redo), *ending))
    assert writes.import_sheet(export_json(sheet)).standing == sheet.standing


def test_undoing_cannot_use_up_the_room_to_end_a_full_sheet(monkeypatch):
    sheet = play_many(make_sheet("points", point_value=100), 4)
    monkeypatch.setattr(limits, "MOST_ENTRIES", 5)
    monkeypatch.setattr(limits, "SPARE_ENTRIES", 3)
    for action in [actions.undo] * 3 + [actions.redo] * 3:
        sheet = act(sheet, action)
    sheet = settled(act(sheet, actions.finish))
    paid = sheet.standing.payments[0]
    for action in (actions.undo, lambda _: replace(paid, paid=False)):
        with pytest.raises(LedgerError) as refused:
            act(sheet, action)
        assert "nothing more can be taken back" in refusal_sentence(refused.value)
    assert writes.import_sheet(export_json(sheet)).standing == sheet.standing


def settled(sheet):
    for due in transfers(sheet.standing):
        sheet = act(sheet, actions.mark_paid, due.payer, due.payee)
    assert sheet.standing.finished
    assert {each.paid for each in transfers(sheet.standing)} == {True}
    return sheet


def test_saving_a_hand_takes_the_same_queries_however_long_the_sheet():
    counts = []
    for hands in (1, 60):
        sheet = play_many(make_sheet("points"), hands)
        with CaptureQueriesContext(connection) as queries:
            save(sheet, Attempt(sheet.version, "a"))
        counts.append(len(queries))
    notices = int(connection.vendor == "postgresql")
    assert counts == [7 + notices] * 2  # Two of them open and close the transaction.


def test_deleting_a_sheet_removes_all_of_it_and_nothing_else(rf):
    def rows():
        return [model.objects.count() for model in apps.get_app_config("scorer").get_models()]

    def used_sheet(key):
        sheet = save(writes.create_sheet(make_opening(), key), Attempt(1, "a"))
        records.remember(rf.get("/"), sheet, scorer=True)
        return sheet

    used_sheet(LONG_KEY + "kept")
    before, sheet = rows(), used_sheet(LONG_KEY)
    with pytest.raises(StaleVersion):
        writes.delete_sheet(sheet, 1)
    writes.delete_sheet(sheet, 2)
    assert rows() == before
    with pytest.raises(RecordGone):
        play(sheet, p1="won", p2=2, p3=2)
