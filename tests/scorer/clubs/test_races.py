"""Real threads, each with its own connection, all past their checks before any commits."""

import pytest

from rummy_site.common.records import Attempt, StaleVersion
from scorer import writes as sheet_writes
from scorer.clubs import seating, writes
from scorer.ledger import actions
from scorer.models import Sheet
from tests.rummy_site.common.records.test_races import race
from tests.scorer.factories import act, claims, make_sheet, play

from .factories import A_RUPEE_A_POINT, make_club, now, owed, play_game, start

pytestmark = pytest.mark.django_db(transaction=True)


def test_tables_that_finish_together_all_count():
    club = make_club()
    sheets = [play(start(club, "m1", f"m{2 + n % 3}"), p1="won", p2=10) for n in range(6)]
    version = now(club).version

    def finish(table, wait_for_all):
        def action(standing):
            wait_for_all()
            return actions.finish(standing)

        return sheet_writes.write(sheets[table], Attempt(sheets[table].version), action)

    assert StaleVersion not in race(finish, len(sheets))
    assert owed(club) == {"m1": 60_00, "m2": -20_00, "m3": -20_00, "m4": -20_00}
    assert now(club).version == version + len(sheets)


def test_two_phones_that_mark_one_transfer_record_one_payment():
    club = make_club()
    play_game(club, "m1", "m2")
    club = now(club)

    def mark(phone, wait_for_all):
        wait_for_all()
        return writes.pay(club, Attempt(club.version, f"key {phone}"), "m2", "m1", 20_00)

    assert race(mark, 4).count(StaleVersion) == 3
    assert owed(club) == {}


def test_guests_who_come_to_two_tables_at_once_get_ids_of_their_own():
    club = make_club()

    def begin(table, wait_for_all):
        wait_for_all()
        return seating.start(club, seating.Plan(A_RUPEE_A_POINT, ("m1",), (f"Guest {table}",)))

    race(begin, 4)
    roster = now(club).roster
    for sheet in club.sheets.all():
        guest = sheet.game.seats.get(player="p2").member
        assert roster.member(guest).name == sheet.standing.player("p2").name
    assert len(roster.members) == 8


@pytest.mark.parametrize("_round", range(5))
def test_deleting_a_sheet_and_paying_on_the_one_before_never_wait_for_each_other(_round):
    club = make_club()
    first, second = play_game(club, "m1", "m2"), play_game(club, "m1", "m2")

    def delete_or_pay(phone, wait_for_all):
        wait_for_all()
        if phone:
            return sheet_writes.delete_sheet(second, second.version)
        return act(first, actions.mark_paid, "p2", "p1")

    race(delete_or_pay, 2)
    assert owed(club) == {}


def test_counts_sent_at_once_are_all_kept():
    sheet = make_sheet(players=6)

    def send(phone, wait_for_all):
        wait_for_all()
        return sheet_writes.propose(sheet, f"p{phone + 1}", claims(own=10 + phone)["own"])

    race(send, 6)
    sent = Sheet.find(sheet.id).proposals
    assert {p: each.score.points for p, each in sent.items()} == {
        f"p{n + 1}": 10 + n for n in range(6)
    }


@pytest.mark.parametrize("_round", range(5))
def test_counts_that_cross_a_save_never_reach_the_next_hand_nor_hold_it_up(_round):
    sheet, hand = make_sheet(players=4), claims(p1="won", p2=20, p3=30, p4=40)

    def send_or_save(phone, wait_for_all):
        wait_for_all()
        if phone == 2:
            return sheet_writes.write(sheet, Attempt(1), lambda now: actions.add_hand(now, hand))
        return sheet_writes.propose(sheet, f"p{phone + 1}", hand["p2"])

    assert race(send_or_save, 4)[2] is not StaleVersion
    after = Sheet.find(sheet.id)
    assert (after.version, after.proposals) == (2, {})
