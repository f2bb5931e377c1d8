"""Where a table meets the ledger, which scores a match just as it does a sheet."""

from collections.abc import Collection, Sized

from scorer.ledger.actions import add_hand
from scorer.ledger.entries import Hand, Opening, Result
from scorer.ledger.replay import replay
from scorer.ledger.scores import Claim
from scorer.ledger.standing import Player, Standing

from .shuffle import Seeds
from .table import Table, deal, next_seat


def ledger_names(opponents: Sized) -> tuple[str, ...]:
    """The names that people see follow their language, so they come from `sentences`."""
    return tuple(f"Seat {seat}" for seat in range(len(opponents) + 1))


def opening_like(standing: Standing, opponents: Sized) -> Standing:
    """A new match with the same format and rules."""
    return replay([Opening(standing.terms, standing.rules, ledger_names(opponents))]).standing


def player_at(standing: Standing, seat: int) -> Player:
    """A match never reseats, so the ledger's order is the seats'."""
    return standing.players[seat]


def seats_in(standing: Standing, sat_out: Collection[int] = ()) -> list[int]:
    """Those who are still in the match, less any who sit this hand out."""
    players = enumerate(standing.players)
    return [seat for seat, player in players if not player.out and seat not in sat_out]


def deal_next(
    standing: Standing, seeds: Seeds, last_starter: int | None, sat_out: Collection[int] = ()
) -> Table:
    """A toss picks who starts the first hand; after that the start moves one seat on."""
    seats = seats_in(standing, sat_out)
    if last_starter is None:
        return deal(standing.rules, seeds, seats, seats[seeds.toss(len(seats))])
    return deal(standing.rules, seeds, seats, next_seat(last_starter, seats))


def score_hand(standing: Standing, table: Table) -> Hand | None:
    """The ledger's entry for a hand that is over, with every seat's cards; None if it was void."""
    if table.void:
        return None
    claims = {player_at(standing, seat).id: _claim(table, seat) for seat in seats_in(standing)}
    return add_hand(standing, claims, table.wild)


def _claim(table: Table, seat: int) -> Claim:
    if seat not in table.hands:
        return Claim(Result.SAT_OUT)
    result, cards = table.results[seat], table.hands[seat]
    if show := table.shows.get(seat):
        return Claim(result, cards=cards, groups=show.groups, finish=show.card)
    if result is not Result.LOST:
        return Claim(result, cards=cards)
    if table.winner is None:
        return Claim(result, 0, cards=cards)
    had_turn = table.seen_by(seat).had_turn
    return Claim(result, deal_show=table.rules.deal_show and not had_turn, cards=cards)
