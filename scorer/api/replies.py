"""Replies as plain dicts, which cost far less than serializers. Tests hold them to `shapes`."""

from collections.abc import Iterable, Mapping
from typing import Any

from scorer import reads
from scorer.history import History
from scorer.ledger import settlement
from scorer.ledger.amounts import write_amount
from scorer.ledger.corrections import Choice, Proposal
from scorer.ledger.entries import (
    Arrival,
    Departure,
    Format,
    Hand,
    Rejoin,
    RuleChange,
    Score,
    Terms,
)
from scorer.ledger.fold import Line
from scorer.ledger.replay import Ledger
from scorer.ledger.standing import Player, Standing
from scorer.models import Sheet
from scorer.sentences import correction_effects

Reply = dict[str, Any]


def sheet_reply(sheet: Sheet) -> Reply:
    """It holds no sentence, so one ETag serves every language."""
    standing, lines = sheet.standing, reads.latest_lines(sheet)
    return {
        "id": sheet.id,
        "version": sheet.version,
        "format": standing.terms.format,
        "terms": _terms(standing.terms),
        "rules": standing.rules.as_dict(),
        **standing_reply(standing),
        "can_undo": standing.undoable > 0,
        "can_redo": standing.redoable > 0,
        "hand_count": standing.hand_count,
        "hands": hand_replies(lines, standing.terms.format),
        "lines": _other_lines(lines),
    }


def keyed_sheet_reply(sheet: Sheet) -> Reply:
    return {"key": sheet.key, **sheet_reply(sheet)}


def standing_reply(standing: Standing) -> Reply:
    nets, split = settlement.nets(standing), standing.split
    return {
        "status": "finished" if standing.finished else "playing",
        "winners": [player.id for player in standing.winners],
        "dealer": standing.dealer,
        "starter": standing.starter,
        "start_for_newcomer": standing.start_for_newcomer,
        "play_off": standing.in_play_off,
        "short_of_cards": standing.short_of_cards,
        "pot": write_amount(settlement.pot(standing)),
        "kitty": write_amount(settlement.kitty(standing)),
        "players": [_player(standing, player, nets[player.id]) for player in standing.players],
        "split": {"method": split.method, "shares": amounts(split.shares)} if split else None,
        "transfers": [
            {"from": t.payer, "to": t.payee, "amount": write_amount(t.amount), "paid": t.paid}
            for t in settlement.transfers(standing)
        ],
    }


def hand_replies(lines: Iterable[Line], format_: Format) -> list[Reply]:
    return [_hand(line.event, line, format_) for line in lines if isinstance(line.event, Hand)]


def choices_reply(before: Ledger, proposal: Proposal) -> Reply:
    return {
        "keep": _choice(before, proposal.keep),
        "recompute": _choice(before, proposal.recompute),
    }


def change_replies(history: History, positions: Iterable[int]) -> list[Reply]:
    undone = history.undone
    return [
        {
            "position": change.position,
            "kind": change.entry.kind,
            "time": change.time,
            "undone": change.position in undone,
            "message": change.sentence,
        }
        for change in map(history.changes.__getitem__, positions)
    ]


def amounts(shares: Mapping[str, int]) -> dict[str, str]:
    return {player: write_amount(share) for player, share in shares.items()}


def _choice(before: Ledger, choice: Choice) -> Reply:
    return {**standing_reply(choice.ledger.standing), "effects": correction_effects(before, choice)}


def _terms(terms: Terms) -> Reply:
    stakes = {"point_value": terms.point_value, "entry": terms.entry, "kitty": terms.kitty}
    return {"out_at": terms.out_at, "deals": terms.deals, **amounts(stakes)}


def _player(standing: Standing, player: Player, net: int) -> Reply:
    return {
        "id": player.id,
        "name": player.name,
        "total": player.total,
        "out": player.out,
        "left": player.left and not player.cancelled,
        "cancelled": player.cancelled,
        "drops_left": standing.drops_left(player),
        "must_play": standing.must_play(player),
        "may_rejoin": standing.may_rejoin(player),
        "net": write_amount(net),
        "entries": player.entries,
        "hands": player.hands,
        "wins": player.wins,
        "drops": player.drops,
        "average": round(player.average, 2),
    }


def _hand(hand: Hand, line: Line, format_: Format) -> Reply:
    by_value = line.value_changes(format_)
    return {
        "number": hand.number,
        "position": line.position,
        "dealer": hand.dealer,
        "wild": hand.wild,
        "results": {
            player: _result(player, score, line, by_value.get(player, 0))
            for player, score in hand.scores.items()
        },
        "totals": line.totals,
        "went_out": line.went_out,
        "corrected": line.corrected,
        "void": line.void,
    }


def _result(player: str, score: Score, line: Line, value_change: int) -> Reply:
    return {
        "result": score.result,
        "points": score.points,
        "change": line.changes[player],
        "value_points": score.value_points,
        "value_change": value_change,
        "struck": player in line.struck,
        "deal_show": score.deal_show,
        "cards": score.cards,
        "groups": score.groups,
        "finish": score.finish,
    }


def _other_lines(lines: Iterable[Line]) -> list[Reply]:
    return [
        {
            "kind": line.event.kind,
            "position": line.position,
            "player": None if isinstance(line.event, RuleChange) else line.event.player,
            "changes": line.changes,
            "totals": line.totals,
            "void": line.void,
        }
        for line in lines
        if isinstance(line.event, Rejoin | Arrival | Departure | RuleChange)
    ]
