"""Real threads, each with its own connection, all past their checks before any commits."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from rummy_site.common.records import Attempt, KeyReused, StaleVersion
from scorer import reads, writes
from scorer.ledger import actions
from scorer.models import Sheet
from tests.scorer.factories import claims, make_opening, make_sheet

pytestmark = pytest.mark.django_db(transaction=True)
PHONES = 8


def race(task, phones=PHONES):
    """What each phone got: a record, or the class of its error."""
    barrier = Barrier(phones, timeout=30)

    def run(phone):
        try:
            return task(phone, barrier.wait)
        except (StaleVersion, KeyReused) as error:
            return type(error)
        finally:
            connection.close()

    with ThreadPoolExecutor(phones) as pool:
        return list(pool.map(run, range(phones)))


def race_to_save(sheet, attempt_of):
    def save(phone, wait_for_all):
        def hand(standing):
            wait_for_all()
            return actions.add_hand(standing, claims(p1="won", p2=10 + phone, p3=20))

        return writes.write(Sheet.find(sheet.id), attempt_of(phone), hand)

    return race(save)


def test_of_phones_saving_at_once_exactly_one_wins():
    sheet = make_sheet()
    outcomes = race_to_save(sheet, lambda phone: Attempt(1, f"key {phone}", phone))
    [winner] = [phone for phone, outcome in enumerate(outcomes) if outcome is not StaleVersion]
    sheet = Sheet.find(sheet.id)
    assert sheet.standing.player("p2").total == 10 + winner
    assert [line.totals["p2"] for line in reads.all_lines(sheet)] == [0, 10 + winner]


def test_identical_requests_at_once_all_succeed_and_count_once():
    outcomes = race_to_save(make_sheet(), lambda _: Attempt(1, "key", "same"))
    assert {(sheet.version, sheet.standing.hand_count) for sheet in outcomes} == {(2, 1)}


def test_one_key_with_different_contents_at_once_is_a_conflict():
    outcomes = race_to_save(make_sheet(), lambda phone: Attempt(1, "key", phone))
    assert outcomes.count(KeyReused) == PHONES - 1


def test_identical_creations_at_once_make_one_sheet():
    def create(_, wait_for_all):
        wait_for_all()
        return writes.create_sheet(make_opening(), "k" * 32)

    assert {sheet.id for sheet in race(create)} == {Sheet.objects.get().id}
