"""From a club's balances to the transfers that settle them. Amounts are hundredths."""

from collections.abc import Mapping
from typing import NamedTuple

from scorer.ledger import debts

ROUNDINGS = (0, 1, 5, 10)  # in whole units; 0 is exact
Party = str | None  # a member's id, or None for the kitty


class Transfer(NamedTuple):
    payer: Party
    payee: Party
    amount: int


def transfers(balances: Mapping[Party, int], round_to: int) -> list[Transfer]:
    parties, owed = list(balances), rounded(list(balances.values()), 100 * round_to or 1)
    due = _opposites(owed) if _is_too_many(owed) else []
    for payer, payee, _amount in due:
        owed[payer] = owed[payee] = 0
    due += (debts.in_seat_order if _is_too_many(owed) else debts.fewest)(tuple(owed))
    return [Transfer(parties[payer], parties[payee], each) for payer, payee, each in sorted(due)]


def rounded(amounts: list[int], unit: int) -> list[int]:
    """Multiples of the unit that still add up to zero, each less than a unit from its amount.

    Only remainders decide who is rounded up, so paying a multiple changes nobody else's figure.
    """
    down = [amount // unit * unit for amount in amounts]
    by_remainder = sorted(range(len(amounts)), key=lambda place: down[place] - amounts[place])
    up = set(by_remainder[: -sum(down) // unit])
    return [amount + unit * (place in up) for place, amount in enumerate(down)]


def _is_too_many(owed: list[int]) -> bool:
    return sum(map(bool, owed)) > debts.MOST_PARTIES_SEARCHED


def _opposites(owed: list[int]) -> list[debts.Transfer]:
    """Some shortest list always settles equal and opposite amounts between themselves."""
    left, pairs = list(owed), []
    for payer, amount in enumerate(owed):
        if amount < 0 and -amount in left:
            pairs.append(debts.Transfer(payer, payee := left.index(-amount), -amount))
            left[payee] = 0
    return pairs
