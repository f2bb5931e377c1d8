"""What a scorer can do next. Each action checks itself and returns the entry to write."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from checker.hands import Rules, Wild, check_table_size

from . import limits
from .entries import (
    Arrival,
    Departure,
    Entry,
    Finish,
    Format,
    Hand,
    Payment,
    Redo,
    Rejoin,
    Renaming,
    Reseating,
    RuleChange,
    Split,
    SplitMethod,
    Undo,
)
from .errors import LedgerError, Refusal
from .names import clean_name
from .opening import check_player_count
from .scores import Claim, settle_claims
from .settlement import prize, split_offers, transfers
from .standing import Player, Standing


def add_hand(standing: Standing, claims: Mapping[str, Claim], wild: Wild = None) -> Hand:
    _check_playing(standing)
    if standing.hand_count >= limits.MOST_HANDS:
        raise LedgerError(Refusal.SHEET_FULL, limit=limits.MOST_HANDS, what="hands")
    scores = settle_claims(standing, claims, wild, [player.id for player in standing.still_in])
    return Hand(standing.last_number + 1, standing.dealer, scores, wild)


def rejoin(standing: Standing, player_id: str) -> Rejoin:
    """In a pool, for a player who has just gone out. In points, for one who had left."""
    player = standing.player(player_id)
    start = _start(standing, "player")
    if not standing.may_rejoin(player):
        raise LedgerError(Refusal.CANNOT_REJOIN, "player", name=player.name)
    return Rejoin(player.id, start)


def arrive(standing: Standing, name: str) -> Arrival:
    start = _start(standing, "name")
    if len(standing.players) >= limits.MOST_NAMES:
        raise LedgerError(Refusal.TOO_MANY_NAMES, "name", limit=limits.MOST_NAMES)
    cleaned = clean_name(name, (player.name for player in standing.players))
    return Arrival(f"p{standing.last_id + 1}", cleaned, start)


def leave(standing: Standing, player_id: str) -> Departure:
    _check_playing(standing)
    player = _player_in(standing, player_id, "player")
    if standing.terms.format is Format.POINTS:
        check_player_count(len(standing.still_in) - 1, "player")
    return Departure(player.id)


def rename(standing: Standing, player_id: str, name: str) -> Renaming:
    player = standing.player(player_id)
    others = (other.name for other in standing.players if other is not player)
    return Renaming(player.id, clean_name(name, others))


def reseat(standing: Standing, order: Sequence[str], dealer: str | None = None) -> Reseating:
    """`order` names everyone still in; the others may be left out, and go last."""
    _check_playing(standing)
    everyone = [player.id for player in standing.players]
    playing = {player.id for player in standing.still_in}
    if len(set(order)) < len(order) or not playing <= set(order) <= set(everyone):
        raise LedgerError(Refusal.BAD_SEATING, "order")
    seated = (*order, *(player for player in everyone if player not in order))
    return Reseating(seated, _player_in(standing, dealer or standing.dealer, "dealer").id)


def change_rules(standing: Standing, rules: Rules) -> RuleChange:
    """From the next hand on. Raises RulesError if the new decks are too few for the table."""
    _check_playing(standing)
    if (rules.decks, rules.hand_size) != (standing.rules.decks, standing.rules.hand_size):
        check_table_size(len(standing.still_in), rules)
    return RuleChange(rules)


def split(
    standing: Standing, method: SplitMethod, shares: Mapping[str, int] | None = None
) -> Split:
    """End a pool by agreement. Only `custom` takes `shares`; a survivor left out gets nothing."""
    _check_playing(standing)
    _check_format(standing, "method", Format.POOL)
    if method != "custom":
        offer = split_offers(standing).get(method)
        if offer is None:
            raise LedgerError(Refusal.NO_SUCH_SPLIT, "method")
        if shares and shares != offer.shares:
            raise LedgerError(Refusal.SHARES_NOT_CUSTOM, "shares")
        return Split(method, offer.shares)
    shares = shares or {}
    for player_id in shares:
        _player_in(standing, player_id, "shares")
    if sum(shares.values()) != prize(standing) or min(shares.values(), default=0) < 0:
        raise LedgerError(Refusal.BAD_SHARES, "shares", prize=prize(standing))
    return Split(method, {player.id: shares.get(player.id, 0) for player in standing.still_in})


def finish(standing: Standing) -> Finish:
    """End a points sheet, or deals before the last one. A pool ends early by a split."""
    _check_playing(standing)
    _check_format(standing, None, Format.POINTS, Format.DEALS)
    return Finish()


def mark_paid(
    standing: Standing, payer: str | None, payee: str | None, *, paid: bool = True
) -> Payment:
    for transfer in reversed(transfers(standing)):
        if (transfer.payer, transfer.payee) == (payer, payee) and transfer.paid != paid:
            return replace(transfer, paid=paid)
    raise LedgerError(Refusal.NO_SUCH_TRANSFER)


def undo(standing: Standing) -> Undo:
    if not standing.can_undo:
        raise LedgerError(Refusal.NOTHING_TO_UNDO)
    return Undo()


def redo(standing: Standing) -> Redo:
    if not standing.can_redo:
        raise LedgerError(Refusal.NOTHING_TO_REDO)
    return Redo()


def check_room(entry_count: int, entry: Entry) -> None:
    """A full sheet takes only what winds it up.

    Taking back stops first, so that what was undone can be redone. Redoing stops next, which
    leaves room for an ending and for every payment.
    """
    match entry:
        case Undo() | Payment(paid=False):
            spare = limits.SPARE_ENTRIES
        case Redo():
            spare = 2 * limits.SPARE_ENTRIES
        case Finish() | Split() | Payment():
            spare = 3 * limits.SPARE_ENTRIES
        case _:
            spare = 0
    if entry_count >= limits.MOST_ENTRIES + spare:
        can_undo = entry_count < limits.MOST_ENTRIES + limits.SPARE_ENTRIES
        what = "changes" if can_undo else "undos"
        raise LedgerError(Refusal.SHEET_FULL, limit=limits.MOST_ENTRIES, what=what)


def _start(standing: Standing, field: str) -> int:
    _check_playing(standing)
    _check_format(standing, field, Format.POINTS, Format.POOL)
    check_player_count(len(standing.still_in) + 1, field)
    if (start := standing.start_for_newcomer) is None:
        highest = standing.highest_total_for_joining
        raise LedgerError(Refusal.ENTRY_CLOSED, field, highest_allowed=highest)
    return start


def _player_in(standing: Standing, player_id: str, field: str) -> Player:
    player = standing.player(player_id, field)
    if player.out:
        raise LedgerError(Refusal.PLAYER_NOT_IN, field, name=player.name)
    return player


def _check_playing(standing: Standing) -> None:
    if standing.finished:
        raise LedgerError(Refusal.SHEET_FINISHED)


def _check_format(standing: Standing, field: str | None, *formats: Format) -> None:
    if standing.terms.format not in formats:
        raise LedgerError(Refusal.NOT_IN_THIS_FORMAT, field, format=standing.terms.format)
