import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import given, settings

from rummy_site.common import records
from rummy_site.common.records import Attempt, KeyReused, RecordGone, StaleVersion
from scorer import reads, writes
from scorer.ledger import actions, limits
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.replay import replay
from scorer.models import LineRow, Sheet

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


def test_a_full_sheet_takes_no_write(monkeypatch):
    sheet = play_many(make_sheet("points"), 2)
    monkeypatch.setattr(limits, "MOST_ENTRIES", 3)
    attempt = Attempt(sheet.version)
    for write in (save, lambda *given: writes.correct_hand(*given, 1, None)):
        with pytest.raises(LedgerError, match=Refusal.SHEET_FULL):
            write(sheet, attempt)


def test_saving_a_hand_takes_the_same_queries_however_long_the_sheet():
    counts = []
    for hands in (1, 60):
        sheet = play_many(make_sheet("points"), hands)
        with CaptureQueriesContext(connection) as queries:
            save(sheet, Attempt(sheet.version, "a"))
        counts.append(len(queries))
    assert counts == [7, 7]  # Two of them open and close the transaction.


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
