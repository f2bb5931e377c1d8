"""The pot, its splits, and who pays whom. Amounts are hundredths."""

from dataclasses import dataclass

from . import debts
from .debts import share_out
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
    parties = [*(player.id for player in standing.players), None]
    every = [*standing.payments, *_due(standing, parties)]
    return sorted(every, key=lambda each: (parties.index(each.payer), parties.index(each.payee)))


def _due(standing: Standing, parties: list[str | None]) -> list[Payment]:
    if not standing.finished and standing.terms.format is not Format.POINTS:
        return []
    owed = dict(zip(parties, [*nets(standing).values(), kitty(standing)], strict=True))
    # Those who have settled still count, so that a payment never changes the method.
    involved = {party for party in parties if owed[party]}
    for payment in standing.payments:
        involved |= {payment.payer, payment.payee}
        owed[payment.payer] += payment.amount
        owed[payment.payee] -= payment.amount
    # A table that has begun to pay from a list in seat order keeps that list.
    fewest = all(payment.fewest for payment in standing.payments)
    searched = fewest and len(involved) <= debts.MOST_PARTIES_SEARCHED
    due = (debts.fewest if searched else debts.in_seat_order)(tuple(owed.values()))
    return [
        Payment(parties[payer], parties[payee], amount, paid=False, fewest=fewest)
        for payer, payee, amount in due
    ]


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
