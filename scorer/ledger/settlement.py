"""The pot, its splits, and who pays whom. Amounts are hundredths."""

from dataclasses import dataclass
from itertools import permutations

from .amounts import share_out
from .entries import Format, Payment, SplitMethod
from .limits import WHOLE_KITTY
from .standing import Player, Standing


@dataclass(frozen=True)
class SplitOffer:
    """One way to split a pool, with its arithmetic."""

    shares: dict[str, int]
    extra_drops: dict[str, int]  # beyond the fewest that anyone has
    for_drops: dict[str, int]
    shared_equally: int
    in_proportion: bool = False  # the prize could not cover an entry for every extra drop


def pot(standing: Standing) -> int:
    return standing.terms.entry * sum(player.entries for player in standing.players)


def prize(standing: Standing) -> int:
    """The pot without the kitty."""
    return pot(standing) - _set_aside(pot(standing), standing)


def kitty(standing: Standing) -> int:
    if standing.terms.format is Format.POINTS:
        return -sum(nets(standing).values())
    return pot(standing) - prize(standing)


def winnings(standing: Standing) -> dict[str, int]:
    """Each winner's share of the prize; empty until the sheet is finished."""
    if standing.split:
        return standing.split.shares
    return _equally(prize(standing), standing.winners)


def nets(standing: Standing) -> dict[str, int]:
    """What each player is up or down. While a pot is unwon, that is the entries paid."""
    terms = standing.terms
    if terms.format is Format.POINTS:
        gross = {player.id: player.total * terms.point_value for player in standing.players}
        return {player: net - _set_aside(max(net, 0), standing) for player, net in gross.items()}
    won = winnings(standing)
    return {p.id: won.get(p.id, 0) - p.entries * terms.entry for p in standing.players}


def split_offers(standing: Standing) -> dict[SplitMethod, SplitOffer]:
    """The ways in which a pool's survivors could split it now."""
    if standing.terms.format is not Format.POOL or standing.finished:
        return {}
    whole, survivors = prize(standing), standing.still_in
    nothing = {player.id: 0 for player in survivors}
    offers: dict[SplitMethod, SplitOffer] = {
        "equal": SplitOffer(_equally(whole, survivors), nothing, nothing, whole)
    }
    if standing.rules.drops:
        offers["drops"] = _split_by_drops(standing)
    return offers


def transfers(standing: Standing) -> list[Payment]:
    """Payments made and those still due, in seat order, with the kitty (None) last."""
    owed: dict[str | None, int] = {player.id: 0 for player in standing.players} | {None: 0}
    if standing.finished or standing.terms.format is Format.POINTS:
        owed.update(nets(standing).items())
        owed[None] = kitty(standing)
        for payment in standing.payments:
            owed[payment.payer] += payment.amount
            owed[payment.payee] -= payment.amount
    seat = list(owed).index
    every = [*standing.payments, *_settle(owed)]
    return sorted(every, key=lambda each: (seat(each.payer), seat(each.payee)))


def _settle(owed: dict[str | None, int]) -> list[Payment]:
    """Each transfer clears a party, so there are fewer transfers than parties.

    Debtors meet creditors in seat order, not by size, so paying one leaves the rest unchanged.
    """
    left, due = dict(owed), []
    for payer, payee in permutations(owed, 2):
        if (amount := min(-left[payer], left[payee])) > 0:
            due.append(Payment(payer, payee, amount, paid=False))
            left[payer] += amount
            left[payee] -= amount
    return due


def _split_by_drops(standing: Standing) -> SplitOffer:
    whole = prize(standing)
    drops = {player.id: standing.drops_left(player) or 0 for player in standing.still_in}
    extra = {player: count - min(drops.values()) for player, count in drops.items()}
    for_drops = {player: count * standing.terms.entry for player, count in extra.items()}
    rest = whole - sum(for_drops.values())
    if rest < 0:
        shares = share_out(whole, extra)
        return SplitOffer(shares, extra, shares, 0, in_proportion=True)
    equal = _equally(rest, standing.still_in)
    return SplitOffer(
        {each: for_drops[each] + equal[each] for each in equal}, extra, for_drops, rest
    )


def _equally(whole: int, players: list[Player]) -> dict[str, int]:
    return share_out(whole, {player.id: 1 for player in players})


def _set_aside(amount: int, standing: Standing) -> int:
    return amount * standing.terms.kitty // WHOLE_KITTY
