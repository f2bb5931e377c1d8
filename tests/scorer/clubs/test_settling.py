from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorer.clubs.settling import ROUNDINGS, transfers
from scorer.clubs.tables import draw
from scorer.ledger.errors import LedgerError


def parties(*amounts):
    return {f"m{n}": amount for n, amount in enumerate(amounts, 1)} | {None: -sum(amounts)}


balances = st.lists(st.integers(-50_000, 50_000), min_size=1, max_size=40).map(
    lambda each: parties(*each)
)


def after(owed, paid):
    left = dict(owed)
    for payer, payee, amount in paid:
        left[payer] += amount
        left[payee] -= amount
    return left


@given(balances, st.sampled_from(ROUNDINGS))
def test_paying_the_transfers_settles_everyone_to_within_the_rounding(owed, round_to):
    due, unit = transfers(owed, round_to), 100 * round_to or 1
    assert all(amount > 0 and amount % unit == 0 for _, _, amount in due)
    assert all(owed[payer] < 0 < owed[payee] for payer, payee, _ in due)
    assert len(due) < len(owed)
    assert all(abs(left) < unit for left in after(owed, due).values())
    assert transfers(after(owed, due), round_to) == []


@given(st.lists(st.integers(-9_000, 9_000), max_size=9), st.sampled_from(ROUNDINGS))
def test_paying_one_transfer_leaves_the_others_as_they_were(amounts, round_to):
    due = transfers(owed := parties(*amounts), round_to)
    for paid in due:
        assert transfers(after(owed, [paid]), round_to) == [each for each in due if each != paid]


def test_odd_amounts_are_rounded_and_take_the_fewest_transfers():
    owed = parties(107_69, 15_39, -15_39, -107_69)
    assert transfers(owed, 0) == [("m3", "m2", 15_39), ("m4", "m1", 107_69)]
    assert transfers(owed, 5) == [("m3", "m2", 15_00), ("m4", "m1", 110_00)]


def test_a_large_club_still_pairs_off_equal_debts():
    assert len(transfers(parties(*range(1, 21), *range(-20, 0)), 0)) == 20


def test_a_draw_seats_everyone_once_at_tables_of_nearly_one_size():
    tables = draw(range(14), 3, Random(0))
    assert sorted(map(len, tables)) == [4, 5, 5]
    assert sorted(each for table in tables for each in table) == list(range(14))
    assert tables != draw(range(14), 3, Random(1))


@pytest.mark.parametrize(("people", "tables"), [(1, 1), (11, 1), (5, 3), (21, 2)])
def test_a_draw_refuses_tables_too_small_or_too_large(people, tables):
    with pytest.raises(LedgerError):
        draw(range(people), tables, Random(0))
