"""A club's stored figures, held against a replay of every sheet from its first entry."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rummy_site.common.records import Attempt
from scorer import reads as sheet_reads
from scorer import writes as sheet_writes
from scorer.clubs import reads, seating, standings, writes
from scorer.clubs.evenings import Span
from scorer.clubs.exports.reading import import_club
from scorer.clubs.exports.writing import export_csv, export_json
from scorer.clubs.settling import ROUNDINGS
from scorer.ledger import actions, settlement
from scorer.ledger.errors import LedgerError
from scorer.ledger.replay import replay
from scorer.models import Sheet
from tests.scorer.factories import act, make_sheet, play
from tests.scorer.ledger.test_properties import random_claims

from .factories import change, make_club, now, owed, pay, play_game, setup, start

pytestmark = pytest.mark.django_db
SETUPS = [
    setup(point_value=33, kitty=7_50),
    setup("pool", out_at=61, entry=33_33, kitty=7_50),
    setup("deals", deals=1, entry=10_00),
]


class Family:
    """Does things at random, and keeps its own notes of who is who and who has paid."""

    def __init__(self, chance):
        self.chance, self.club = chance, make_club(7, round_to=chance.choice(ROUNDINGS))
        self.who = {}  # by sheet and player
        self.paid = []  # in the club, or on sheets that are gone
        self.start()

    def do_something(self):
        deeds = {
            self.start: 3, self.hand: 10, self.end: 4, self.undo: 2, self.correct: 3, self.mark: 4,
            self.arrive: 1, self.delete: 1, self.merge: 2, self.pay: 2, self.take_back: 2,
        }  # fmt: skip
        with suppress(LedgerError, IndexError):
            self.chance.choices(list(deeds), list(deeds.values()))[0]()

    def members(self, count):
        ids = list(now(self.club).roster.by_id)
        return self.chance.sample(ids, min(count, len(ids)))

    def sheet(self):
        return Sheet.find(self.chance.choice(list(self.who)))

    def start(self):
        members = self.members(self.chance.randint(2, 3))
        sheet = start(self.club, *members, how=self.chance.choice(SETUPS))
        self.who[sheet.id] = {f"p{n}": member for n, member in enumerate(members, 1)}

    def hand(self):
        standing = (sheet := self.sheet()).standing
        playing = [player.id for player in standing.still_in]
        act(sheet, actions.add_hand, random_claims(self.chance, playing, standing.rules))

    def end(self):
        sheet = self.sheet()
        act(sheet, *([actions.split, "equal"] if sheet.standing.terms.out_at else [actions.finish]))

    def undo(self):
        act(self.sheet(), self.chance.choice([actions.undo, actions.redo]))

    def correct(self):
        sheet = self.sheet()
        hands = [line.event for line in sheet_reads.all_lines(sheet) if line.event.kind == "hand"]
        hand = self.chance.choice(hands)
        claims = self.chance.choice(
            [random_claims(self.chance, [*hand.scores], sheet.standing.rules), None]
        )
        choice = self.chance.choice(["keep", "recompute"])
        sheet_writes.correct_hand(sheet, Attempt(sheet.version), hand.number, claims, None, choice)

    def mark(self):
        due = self.chance.choice(settlement.transfers((sheet := self.sheet()).standing))
        act(sheet, actions.mark_paid, due.payer, due.payee, paid=not due.paid)

    def arrive(self):
        name = f"Guest {now(self.club).version}"
        sheet = act(self.sheet(), actions.arrive, name)
        self.who[sheet.id][sheet.standing.players[-1].id] = now(self.club).roster.named(name).id

    def delete(self):
        sheet = self.sheet()
        self.paid += self.marks(sheet.id)
        sheet_writes.delete_sheet(sheet, sheet.version)
        del self.who[sheet.id]

    def merge(self):
        # A guest whose arrival was undone would come back by name, which these notes don't follow.
        member, into = self.members(2)
        if not now(self.club).roster.member(member).name.startswith("Guest"):
            change(self.club, writes.merge_members, member, into)
            for seats in self.who.values():
                seats.update({player: into for player in seats if seats[player] == member})
            self.paid = [tuple(into if x == member else x for x in each) for each in self.paid]

    def pay(self):
        payment = *self.chance.sample([*self.members(2), None], 2), self.chance.randint(1, 9_999)
        pay(self.club, *payment)
        self.paid.append(payment)

    def take_back(self):
        row = self.chance.choice(list(self.club.payments.filter(taken_back=False).order_by("pk")))
        change(self.club, writes.take_back, row.pk)
        if not row.sheet_id:
            self.paid.remove((row.payer, row.payee, row.amount))

    def replayed(self, sheet):
        return replay(sheet_reads.entries_of(Sheet.find(sheet))).standing

    def marks(self, sheet):
        who = self.who[sheet] | {None: None}
        return [(who[p.payer], who[p.payee], p.amount) for p in self.replayed(sheet).payments]

    def figures(self):
        balances, wins = Counter(), Counter()
        for sheet, who in self.who.items():
            if (standing := self.replayed(sheet)).finished:
                balances.update({who[p]: net for p, net in settlement.nets(standing).items()})
                balances[None] += settlement.kitty(standing)
                wins.update(who[player.id] for player in standing.winners)
        for payer, payee, amount in [*self.paid, *(m for s in self.who for m in self.marks(s))]:
            balances[payer] += amount
            balances[payee] -= amount
        return balances, wins


@settings(max_examples=25)
@given(st.integers(0, 2**32))
def test_balances_equal_a_replay_after_any_corrections_deletions_merges_and_payments(seed):
    family = Family(Random(seed))
    for _ in range(60):
        family.do_something()
    club, (balances, wins) = now(family.club), family.figures()
    assert Counter(reads.balances(club)) == balances
    assert sum(balances.values()) == 0
    assert Counter({each.member.id: each.wins for each in standings.figures(club, Span())}) == wins
    for party, balance in reads.balances(club).items():
        assert sum(item.amount for item in reads.statement(club, party)) == balance
        assert not party or reads.balance(club, party) == balance

    copy = import_club(export_json(club))
    assert reads.balances(copy) == reads.balances(club)
    assert standings.figures(copy, Span()) == standings.figures(club, Span())
    assert export_json(copy) == export_json(club)
    assert sorted(export_csv(copy).splitlines()) == sorted(export_csv(club).splitlines())

    for transfer in reads.transfers(club):
        pay(club, *transfer)
    assert all(abs(left) < (100 * club.round_to or 1) for left in owed(club).values())


def test_a_mark_on_a_sheet_counts_once_and_outlives_the_sheet():
    club = make_club()
    sheet = act(play_game(club, "m1", "m2", "m3"), actions.mark_paid, "p2", "p1")
    assert owed(club) == {"m1": 20_00, "m3": -20_00}
    sheet = act(sheet, actions.rename, "p2", "Balu")
    assert club.payments.count() == 1
    sheet_writes.delete_sheet(sheet, sheet.version)
    assert owed(club) == {"m1": -20_00, "m2": 20_00}
    change(club, writes.take_back, club.payments.get().pk)
    assert owed(club) == {}


def test_taking_back_a_sheets_payment_takes_its_mark_off():
    club = make_club()
    sheet = act(play_game(club, "m1", "m2"), actions.mark_paid, "p2", "p1")
    change(club, writes.take_back, club.payments.get().pk)
    assert (Sheet.find(sheet.id).standing.payments, club.payments.get().taken_back) == ((), True)
    assert owed(club) == {"m1": 20_00, "m2": -20_00}


def test_reopening_a_sheet_takes_it_out_of_the_balances_and_leaves_payments():
    club = make_club()
    sheet = play_game(club, "m1", "m2")
    pay(club, "m2", "m1", 5_00)
    act(sheet, actions.undo)
    assert owed(club) == {"m1": -5_00, "m2": 5_00}


def test_a_sheet_that_leaves_and_joins_again_counts_once():
    club = make_club(2)
    sheet = act(play(make_sheet("points", point_value=100), p1="won", p2=20, p3=30), actions.finish)
    sheet = act(sheet, actions.mark_paid, "p2", "p1")
    for _ in range(2):
        sheet = seating.join(sheet, Attempt(sheet.version), now(club), {})
        assert owed(club) == {"m1": 30_00, "m3": -30_00}
        sheet = seating.take_out(sheet, Attempt(sheet.version))
        assert owed(club) == {}


def test_a_latecomer_is_the_member_of_that_name_or_else_a_guest():
    club = make_club()
    sheet = act(act(start(club, "m1", "m2"), actions.arrive, "dev"), actions.arrive, "Zoya")
    assert sheet_reads.members_of(sheet) == {"p1": "m1", "p2": "m2", "p3": "m4", "p4": "m5"}
    assert now(club).roster.member("m5").status == "guest"
    sheet = act(act(sheet, actions.rename, "p4", "Chitra"), actions.rename, "p1", "Nani")
    assert sheet_reads.members_of(sheet) == {"p1": "m1", "p2": "m2", "p3": "m4", "p4": "m3"}
