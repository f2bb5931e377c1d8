"""What follows from a change: the deal, the computers' moves, the score and the next deadline.

Nothing is saved here. Each function computes a write, which `writes` commits.
"""

import copy
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random
from typing import Any

from django.conf import settings
from django.dispatch import Signal
from django.utils import timezone

from games import set_deals
from games.bots.absent import Absent
from games.bots.levels import BOTS, Chooser, Level, Paced, computer_moves
from games.bots.player import Bot
from games.friends.company import Company
from games.models import Attendance, Game, HandRow, Status, new_server_seed
from games.table.legality import IllegalMove, Objection
from games.table.match import deal_next, opening_like, player_at, score_hand, seats_in
from games.table.moves import MISS, Move
from games.table.shuffle import Seeds
from games.table.table import MISSES_TO_DROP, Table
from rummy_site.common.codec import as_json
from rummy_site.common.records import PendingWrite
from scorer.ledger import limits
from scorer.ledger.entries import Finish, Format
from scorer.ledger.replay import append
from scorer.ledger.standing import Standing

_STAND_IN = Level.MEDIUM
# Sent with the `game`, inside its last write. A signal, since only a server can keep clubs.
match_decided = Signal()


def after_change(game: Game, company: Company, *, time_is_up: bool = False) -> PendingWrite:
    """Saves the company, and goes on with whatever was waiting for it."""
    fields = _seating_fields(game, company)
    game = copy.copy(game)
    vars(game).update(fields)
    if game.status == Status.PLAYING:
        onward = _in_the_hand(game, company, HandRow.find(game.id, game.hand_number), None)
    elif game.status == Status.WAITING:
        onward = _deal_if_due(game, company, time_is_up=time_is_up)
    else:
        return PendingWrite(fields)
    return replace(onward, fields=fields | onward.fields)


def after_move(game: Game, seat: int, move: Move) -> PendingWrite:
    """Whoever moves is back. Raises IllegalMove."""
    row = HandRow.find(game.id, game.hand_number)
    if row.table_after(game.move_count).turn != seat:
        raise IllegalMove(Objection.NOT_YOUR_TURN, move)
    return _in_the_hand(game, game.company.changed([seat], away=False), row, move)


def _in_the_hand(game: Game, company: Company, row: HandRow, move: Move | None) -> PendingWrite:
    table, moves = row.table_after(game.move_count), [*row.moves[: game.move_count]]
    if move:
        table, moves = table.after(move), [*moves, move]
        seat = table.history[-1].seat
        if table.misses.get(seat) == MISSES_TO_DROP and game.with_friends:
            company = company.changed([seat], away=True)
    fields = _play_on(game, company, row, table, moves)
    # Not the arrangements or the hints' marks, which may have been saved meanwhile.
    changed = ["moves_json", "attendance_json", "entry_json", "ended"]
    return _with_hand(fields, row, update_fields=changed)


def after_deadline(game: Game) -> PendingWrite:
    if game.status == Status.PLAYING:
        return _in_the_hand(game, game.company, HandRow.find(game.id, game.hand_number), MISS)
    return after_change(game, game.company, time_is_up=True)


def after_ending(game: Game) -> PendingWrite:
    nobody_ready = game.company.changed(game.company.people, seed=None)
    fields = _company_fields(game, nobody_ready) | fields_at_end(game.standing)
    return PendingWrite(fields, _announce_result)


def awaited(company: Company, standing: Standing) -> list[int]:
    """Those whom the next deal waits for."""
    present = (seat for seat in seats_in(standing) if company.seats[seat].is_present)
    return [seat for seat in present if not company.seats[seat].is_ready]


def _seating_fields(game: Game, company: Company) -> dict[str, Any]:
    fields = _company_fields(game, company)
    if len(company.seats) != len(game.standing.players):
        fields["standing_json"] = as_json(opening_like(game.standing, company.seats[1:]))
    return fields


def _company_fields(game: Game, company: Company) -> dict[str, Any]:
    if not game.company_json:
        return {}
    return {"company_json": as_json(company), "opponents": company.opponents}


def _deal_if_due(game: Game, company: Company, *, time_is_up: bool) -> PendingWrite:
    """The clock starts when the first is ready, so a table that takes a break together can."""
    standing = game.standing
    if not company.ready or (game.is_gathering and not company.may_start):
        return PendingWrite({"deadline": None})
    if (late := awaited(company, standing)) and not time_is_up:
        return PendingWrite({"deadline": game.deadline or _deadline(company)})
    company = company.changed(late, away=True)
    sat_out = () if game.has_stand_ins else tuple(company.away)
    if len(seats_in(standing, sat_out)) < limits.FEWEST_PLAYERS:
        return PendingWrite({**_company_fields(game, company), "deadline": None})
    return _deal(game, company, sat_out)


def _deal(game: Game, company: Company, sat_out: tuple[int, ...]) -> PendingWrite:
    last_starter = HandRow.find(game.id, game.hand_number).starter if game.hand_number else None
    given = tuple(seat.seed for seat in company.seats)
    seeds = Seeds(game.server_seed, "\n".join(seed for seed in given if seed is not None))
    table = deal_next(game.standing, seeds, last_starter, sat_out)
    row = HandRow.of_deal(game, game.hand_number + 1, table)
    row.attendance_json = as_json(Attendance(given if game.with_friends else (), sat_out))
    fields = _play_on(game, company.changed(company.people, seed=None), row, table, [])
    return _with_hand(fields, row, force_insert=True)


def _with_hand(fields: dict[str, Any], row: HandRow, **how: Any) -> PendingWrite:
    def save_rows(changed: Game) -> None:
        row.save(**how)
        _announce_result(changed)

    return PendingWrite(fields, save_rows)


def _play_on(
    game: Game, company: Company, row: HandRow, table: Table, moves: list[Move]
) -> dict[str, Any]:
    """Fills in the row, after the computers have moved, and gives the game's new fields."""
    latest, stood_in = table, [*row.attendance.stand_in_moves]
    for reply, latest in computer_moves(table, _computers(game, company), game.standing):
        if company.seats[latest.history[-1].seat].away:
            stood_in.append(len(moves))
        moves.append(reply)
    row.moves_json = as_json(moves)
    row.attendance_json = as_json(replace(row.attendance, stand_in_moves=tuple(stood_in)))
    fields = _company_fields(game, company) | {
        "status": Status.PLAYING.value,
        "hand_number": row.number,
        "move_count": len(moves),
        "deadline": _turns_deadline(game, company, latest),
    }
    if not latest.is_over:
        return fields
    row.ended = timezone.now()
    return fields | fields_after_hand(game, row, latest)


def _turns_deadline(game: Game, company: Company, table: Table) -> datetime | None:
    """A draw and its discard share one. With everyone away there is none, so the table stops."""
    if table.turn is None or company.seats[table.turn].away:
        return None
    has_passed = len(table.history) > game.move_count and not table.seen_by(table.turn).must_throw
    is_new = game.status != Status.PLAYING or has_passed or not game.deadline
    return _deadline(company) if is_new else game.deadline


def _deadline(company: Company) -> datetime | None:
    return timezone.now() + timedelta(seconds=company.clock) if company.clock else None


def _computers(game: Game, company: Company) -> dict[int, Paced]:
    if game.set_deal:
        return set_deals.players(game.set_deal, game.levels)
    bots: dict[int, Chooser] = {seat: _bot(level) for seat, level in game.levels.items()}
    standing, seats = game.standing, company.seats
    if any(seats[seat].is_present for seat in seats_in(standing)):
        bots |= {seat: _bot(_STAND_IN) if game.has_stand_ins else Absent() for seat in company.away}
    return dict.fromkeys(bots, Paced(bots))


def _bot(level: Level) -> Bot:
    """Its chance owes nothing to the shuffle's seeds, so it can tell nothing of the cards."""
    return BOTS[level](Random(settings.SEED_SOURCE.getrandbits(128)))


def fields_after_hand(game: Game, row: HandRow, table: Table) -> dict[str, Any]:
    """Scores a hand that is over, in its row too."""
    standing = game.standing
    if entry := score_hand(standing, table):
        row.entry_json = as_json(entry)
        standing = append(standing, entry)[0]
    if game.set_deal or _is_decided(game.company, standing) or row.number >= limits.MOST_HANDS:
        return {"hands_over": row.number, **fields_at_end(standing)}
    return {
        "hands_over": row.number,
        "standing_json": as_json(standing),
        "status": Status.WAITING.value,
        "server_seed": new_server_seed(),
    }


def fields_at_end(standing: Standing) -> dict[str, Any]:
    """Stopping is how a points match ends, so its leader wins. The others are won only in play."""
    if standing.terms.format is Format.POINTS and standing.hands_played:
        standing = append(standing, Finish())[0]
    return {"status": Status.FINISHED.value, "standing_json": as_json(standing), "deadline": None}


def _is_decided(company: Company, standing: Standing) -> bool:
    return standing.finished or all(player_at(standing, seat).out for seat in company.people)


def _announce_result(game: Game) -> None:
    """A pool or deals that was given up has no result."""
    if game.status == Status.FINISHED and _is_decided(game.company, game.standing):
        match_decided.send(Game, game=game)
