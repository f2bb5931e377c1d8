"""Handing a stored hand to the auditor, which knows only a first hand that everyone plays.

So those dealt in are numbered from 0, and it is told who starts in place of its toss.
"""

from dataclasses import replace
from functools import partial
from unittest.mock import patch

from games import reads
from games.lab.audit import auditor
from games.lab.audit.follower import Follower
from games.lab.audit.transcript import Played, Position, Scored, Transcript
from games.models import HandRow


def follower(transcript, starter):
    """With no `starter`, its own toss stands."""
    table = Follower(transcript)
    table.turn = table.turn if starter is None else starter
    return table


def unplayed(rules, server_seed, player_seed, players):
    """Enough for a follower to deal from."""
    dealt = Position(dict.fromkeys(range(players), ()), "", (), (), None)
    return Transcript(rules, server_seed, player_seed, dealt, (), {})


def audit_hand(game, number, dealt_in, starter):
    """`starter` is a place in `dealt_in`."""

    def position(table):
        assert list(table.hands) == dealt_in
        turn = None if table.turn is None else dealt_in.index(table.turn)
        hands = dict(enumerate(table.hands.values()))
        return Position(hands, table.wild, table.open_pile, table.closed, turn)

    row, result = HandRow.find(game.id, number), reads.hand_result(game, number)
    table, played = row.dealt, []
    for move in row.moves:
        table = table.after(move)
        played.append(Played(move.act.value, move.card, move.groups, position(table)))
    scores = {} if result.void else _scores(game, result, dealt_in)
    seeds, dealt = result.seeds, position(row.dealt)
    transcript = Transcript(result.rules, seeds.server, seeds.player, dealt, tuple(played), scores)
    with patch.object(auditor, "Follower", partial(follower, starter=starter)):
        auditor.audit(transcript)
    assert not any(each.change or each.cards for each in result.seats if each.seat not in dealt_in)


def _scores(game, result, dealt_in):
    seats = [result.seats[seat] for seat in dealt_in]
    scores = {
        n: Scored(each.result.value, each.points, each.change) for n, each in enumerate(seats)
    }
    if game.standing.terms.format != "pool":
        return scores
    # The auditor pays as in points, while in a pool each adds their own.
    assert all(each.change == each.points for each in seats)
    pot = sum(each.points for each in seats)
    return {
        place: replace(each, change=pot if each.result == "won" else -each.points)
        for place, each in scores.items()
    }
