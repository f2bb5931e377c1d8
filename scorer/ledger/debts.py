"""Sharing out a whole, and turning what is owed into transfers. A debt is a negative amount."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

# The search looks at every subset of the parties.
MOST_PARTIES_SEARCHED = 15


class Transfer(NamedTuple):
    """Parties are known by their place among the amounts."""

    payer: int
    payee: int
    amount: int


def in_seat_order(owed: tuple[int, ...]) -> tuple[Transfer, ...]:
    """Each transfer clears a party, so there are fewer transfers than parties.

    Debtors meet creditors by seat, not by size, so paying one leaves the rest unchanged.
    """
    left, due = list(owed), []
    debtors = [seat for seat, amount in enumerate(owed) if amount < 0]
    creditors = [seat for seat, amount in enumerate(owed) if amount > 0]
    for payer, payee in product(debtors, creditors):
        if amount := min(-left[payer], left[payee]):
            due.append(Transfer(payer, payee, amount))
            left[payer] += amount
            left[payee] -= amount
    return tuple(due)


@lru_cache(maxsize=256)
def fewest(owed: tuple[int, ...]) -> tuple[Transfer, ...]:
    """Every circle of parties who can settle among themselves saves a transfer.

    Among equally short lists, the one that pays most between the earliest seats is taken. That
    order adds up transfer by transfer, so the rest of the best list is the best for the rest:
    paying one leaves the others unchanged here too.
    """
    seats = [seat for seat, amount in enumerate(owed) if amount]
    circles = _circles([owed[seat] for seat in seats])

    @cache
    def within(circle: int) -> tuple[Transfer, ...]:
        members = {seat for bit, seat in enumerate(seats) if circle >> bit & 1}
        return in_seat_order(tuple(each * (seat in members) for seat, each in enumerate(owed)))

    @cache
    def best(parties: int) -> tuple[Transfer, ...]:
        inside = (each for each in circles[parties & -parties] if each & parties == each)
        # A circle that holds a smaller one can do no better than its two parts.
        smallest: list[int] = []
        for circle in inside:
            if not any(each & circle == each for each in smallest):
                smallest.append(circle)
        lists = (sorted(within(circle) + best(parties ^ circle)) for circle in smallest)
        return tuple(min(lists, key=_preference, default=()))

    return best((1 << len(seats)) - 1)


def _circles(amounts: list[int]) -> dict[int, list[int]]:
    """The subsets that add up to zero, as bits, by their lowest bit. Each follows its parts."""
    sums = [0]
    for amount in amounts:
        sums += [total + amount for total in sums]
    circles = defaultdict(list)
    for subset, total in enumerate(sums):
        if subset and not total:
            circles[subset & -subset].append(subset)
    return circles


def _preference(transfers: list[Transfer]) -> tuple[int, list[tuple[int, int, int]]]:
    return len(transfers), [(payer, payee, -amount) for payer, payee, amount in transfers]


def share_out(whole: int, weights: Mapping[str, int]) -> dict[str, int]:
    """Shares in proportion that add up to the whole; odd ones go to the earlier seats."""
    total = sum(weights.values())
    shares = {player: whole * weight // total for player, weight in weights.items()}
    sharers = [player for player, weight in weights.items() if weight]
    for player in sharers[: whole - sum(shares.values())]:
        shares[player] += 1
    return shares
