import pytest

from rummy_site.common.records import Attempt, RecordGone
from scorer import reads, writes
from scorer.ledger import actions
from scorer.models import Sheet

from .factories import act, make_sheet, play_many, store
from .ledger.evening import pool_evening

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("size", [1, 2, 3, 5, 50])
def test_pages_of_lines_fit_together(size):
    sheet = store(pool_evening().entries)
    pages = [reads.latest_lines(sheet, size)]
    pages += [reads.latest_lines(sheet, size, before) for before in range(6 - size, 0, -size)]
    assert [line for page in reversed(pages) for line in page] == reads.all_lines(sheet)


def test_a_loaded_sheet_keeps_its_own_lines_while_others_write():
    loaded = play_many(make_sheet("points"), 4)

    def everything():
        lines = reads.all_lines(loaded), reads.latest_lines(loaded, 2)
        return lines, reads.line_of_hand(loaded, 2), reads.history(loaded)

    before = everything()
    sheet = act(loaded, actions.undo)
    sheet = play_many(writes.correct_hand(sheet, Attempt(sheet.version), 2, None), 2)
    assert everything() == before
    assert reads.line_of_hand(sheet, 2) is None


def test_seat_order_survives_the_database():
    order = [f"p{seat}" for seat in range(10, 0, -1)]
    sheet = play_many(act(make_sheet("points", 10), actions.reseat, order), 1)
    assert list(reads.line_of_hand(sheet, 1).event.scores) == order


def test_reads_take_a_fixed_number_of_queries(django_assert_num_queries):
    sheet = play_many(make_sheet("points"), 60)
    with django_assert_num_queries(2):
        assert [line.event.number for line in reads.latest_lines(sheet)] == list(range(11, 61))
    with django_assert_num_queries(1):
        assert reads.stamp_of(sheet.id) == (61, 0)


@pytest.mark.parametrize("sheet_id", ["", "nobody", "a\0b", "\ud800", "x" * 999])
def test_any_unknown_id_is_simply_not_found(sheet_id):
    assert reads.stamp_of(sheet_id) is None
    with pytest.raises(RecordGone):
        Sheet.find(sheet_id)
