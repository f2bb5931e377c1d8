from dataclasses import replace
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from scorer.ledger import actions, debts
from scorer.ledger.entries import Payment
from scorer.ledger.settlement import transfers

from .evening import Evening

balances = st.lists(st.integers(-6, 6), min_size=1, max_size=8).map(lambda it: (*it, -sum(it)))


def most_circles(amounts):
    """The obvious search: try every way to take out the first party's circle."""
    if not amounts:
        return 0
    first, *rest = amounts
    return max(
        1 + most_circles([each for at, each in enumerate(rest) if at not in others])
        for size in range(len(rest) + 1)
        for others in combinations(range(len(rest)), size)
        if first + sum(rest[at] for at in others) == 0
    )


def after(owed, paid):
    return tuple(
        amount + sum(each.amount * ((each.payer == seat) - (each.payee == seat)) for each in paid)
        for seat, amount in enumerate(owed)
    )


def listed(evening):
    return [(each.payer, each.payee, each.amount) for each in transfers(evening.standing)]


def nets_of_50_40_40_50():
    evening = Evening("A B C D", "points", point_value=1)
    return evening.hand("won", 0, 0, 50).hand(0, "won", 40, 0)


@settings(max_examples=300)
@given(balances)
def test_the_fewest_transfers_settle_everyone_and_paying_one_leaves_the_others(owed):
    due = debts.fewest(owed)
    assert not any(after(owed, due))
    assert len(due) == len(owed) - most_circles(list(owed))
    for paid in due:
        assert debts.fewest(after(owed, [paid])) == tuple(each for each in due if each != paid)


def test_nets_of_50_40_and_their_opposites_take_two_transfers():
    evening = nets_of_50_40_40_50()
    assert listed(evening) == [("p3", "p2", 40), ("p4", "p1", 50)]
    assert listed(evening.do(actions.mark_paid, "p4", "p1")) == [("p3", "p2", 40), ("p4", "p1", 50)]


def test_a_stored_sheet_that_has_a_payment_keeps_its_list():
    evening = nets_of_50_40_40_50().write(Payment("p4", "p1", 10))
    in_seat_order = [("p3", "p1", 40), ("p4", "p1", 10), ("p4", "p2", 40)]
    assert listed(evening) == in_seat_order
    assert listed(evening.do(actions.mark_paid, "p4", "p2")) == in_seat_order


def test_past_fifteen_parties_no_payment_changes_the_list():
    standing = Evening("A B", "points", point_value=1).standing
    totals = [*range(1, 9), *range(-8, 0)]
    players = [replace(standing.players[0], id=f"p{n}", total=t) for n, t in enumerate(totals)]
    standing = replace(standing, players=tuple(players))
    first = transfers(standing)
    for count in range(len(first)):
        paid = tuple(replace(each, paid=True) for each in first[:count])
        now = transfers(replace(standing, payments=paid))
        assert [replace(each, paid=False) for each in now] == first
