"""The ledger's settlement, laid out in rows with the arithmetic written beside each amount."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from rummy_site.common.words import MINUS, amount, figure, listed, signed_amount
from scorer.ledger import settlement
from scorer.ledger.entries import Format, Payment, SplitMethod
from scorer.ledger.settlement import SplitOffer
from scorer.ledger.standing import Player, Standing
from scorer.sentences.words import names_of, split_name

TIMES = "\N{MULTIPLICATION SIGN}"


@dataclass(frozen=True)
class Sum:
    result: str
    working: str


@dataclass(frozen=True)
class Survivor:
    player: Player
    drops_left: int | None
    shares: list[Sum]  # one for each offer


@dataclass(frozen=True)
class TransferRow:
    payment: Payment
    payer: str
    payee: str
    can_change: bool


def has_stakes(standing: Standing) -> bool:
    return bool(standing.terms.entry or standing.terms.point_value)


def pot_rows(standing: Standing) -> list[tuple[str, Sum]]:
    terms = standing.terms
    if not terms.entry:
        return []
    entries = sum(player.entries for player in standing.players)
    pot, kitty = amount(settlement.pot(standing)), amount(settlement.kitty(standing))
    rows = [(_("Pot"), Sum(pot, f"{entries} {TIMES} {amount(terms.entry)}"))]
    if terms.kitty:
        rows += [
            (_("Kitty"), Sum(kitty, f"{pot} {TIMES} {amount(terms.kitty)}%")),
            (_("Prize"), Sum(amount(settlement.prize(standing)), f"{pot} {MINUS} {kitty}")),
        ]
    return rows


def survivors(standing: Standing, offers: dict[SplitMethod, SplitOffer]) -> list[Survivor]:
    return [
        Survivor(
            player,
            standing.drops_left(player),
            [_share(standing, offer, player.id) for offer in offers.values()],
        )
        for player in standing.still_in
    ]


def left_with_nothing(standing: Standing, offers: dict[SplitMethod, SplitOffer]) -> list[str]:
    """A sentence for each offer that gives a survivor no share of the prize."""
    names, sentences = names_of(standing.still_in), []
    for method, offer in offers.items():
        unpaid = [names[player] for player, share in offer.shares.items() if not share]
        if unpaid and any(offer.shares.values()):
            words = {"method": split_name(method), "names": listed(unpaid)}
            sentences.append(_("%(method)s: this leaves nothing for %(names)s.") % words)
    return sentences


def net_rows(standing: Standing) -> list[tuple[str, Sum]]:
    """Empty while a pot is unwon. With the kitty's row, they add up to zero."""
    if not has_stakes(standing) or (standing.terms.entry and not standing.finished):
        return []
    nets = settlement.nets(standing)
    rows = [
        (player.name, Sum(signed_amount(nets[player.id]), _net(standing, player, nets[player.id])))
        for player in standing.ranking
    ]
    if kitty := settlement.kitty(standing):
        rows.append((_("Kitty"), Sum(signed_amount(kitty), f"{amount(standing.terms.kitty)}%")))
    return rows


def transfer_rows(standing: Standing) -> list[TransferRow]:
    names: dict[str | None, str] = {player.id: player.name for player in standing.players}
    names[None] = _("the kitty")
    payments = settlement.transfers(standing)
    # A mark is asked for by payer and payee, so of two such payments only the later can change.
    latest = {(each.payer, each.payee, each.paid): each for each in payments}.values()
    return [
        TransferRow(
            each, names[each.payer], names[each.payee], any(each is last for last in latest)
        )
        for each in payments
    ]


def _share(standing: Standing, offer: SplitOffer, player: str) -> Sum:
    extra = offer.extra_drops[player]
    if offer.in_proportion:
        prize, all_extra = amount(settlement.prize(standing)), sum(offer.extra_drops.values())
        working = f"{prize} {TIMES} {extra} ÷ {all_extra}"
    else:
        working = f"{amount(offer.shared_equally)} ÷ {len(offer.shares)}"
        if extra:
            working = f"{extra} {TIMES} {amount(standing.terms.entry)} + {working}"
    return Sum(amount(offer.shares[player]), working)


def _net(standing: Standing, player: Player, net: int) -> str:
    terms = standing.terms
    if terms.format is Format.POINTS:
        gross = f"{figure(player.total)} {TIMES} {amount(terms.point_value)}"
        to_kitty = player.total * terms.point_value - net
        return f"{gross} {MINUS} {amount(to_kitty)}" if to_kitty else gross
    won = settlement.winnings(standing).get(player.id, 0)
    times = "" if player.entries == 1 else f"{player.entries} {TIMES} "
    return f"{amount(won)} {MINUS} {times}{amount(terms.entry)}"
