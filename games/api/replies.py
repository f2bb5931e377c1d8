"""Replies as plain dicts, made only from what `reads` gives. Tests hold them to `shapes`."""

from typing import Any

from checker.api.replies import score_reply, verdict_reply
from checker.hands import Grouping, Rules, best_grouping, value_cards_for
from checker.hands.cards import place_of
from checker.hands.discards import Discards
from games import reads
from games.api.requests import DEAL
from games.models import Game, Status
from games.sentences import seat_names
from games.table.legality import is_legal, legal_acts, throwable
from games.table.moves import DROP, Step
from games.table.view import View
from scorer.ledger.scores import counts_value_cards, fixed_points

Reply = dict[str, Any]


def game_reply(game: Game) -> Reply:
    standing, view, result = game.standing, reads.view_of(game), reads.hand_result(game)
    between_hands = [DEAL] if game.status == Status.WAITING else []
    return {
        "id": game.id,
        "version": game.version,
        "format": standing.terms.format,
        "out_at": standing.terms.out_at,
        "deals": standing.terms.deals,
        "rules": standing.rules.as_dict(),
        "status": game.status,
        "winners": game.winners,
        "commitment": game.commitment,
        "legal": legal_acts(view) if view else between_hands,
        "seats": _seats(game, view),
        "hand": _hand(game, view) if view else None,
        "last_result": result_reply(result) if result else None,
    }


def result_reply(result: reads.HandResult) -> Reply:
    return {
        "number": result.number,
        "wild": result.wild,
        "void": result.void,
        "starter": result.starter,
        "winner": result.winner,
        "history": list(map(step_reply, result.history)),
        "seats": [_seat_result(seat, result.rules) for seat in result.seats],
        "shuffle": {
            "commitment": result.commitment,
            "server_seed": result.seeds.server,
            "player_seed": result.seeds.player,
        },
    }


def _seats(game: Game, view: View | None) -> list[Reply]:
    standing, names, levels = game.standing, seat_names(game), game.levels
    return [
        {
            "name": names[seat],
            "level": levels.get(seat),
            "total": player.total,
            "out": player.out,
            "state": "out" if player.out else _state(view, seat),
            "drops_left": standing.drops_left(player),
        }
        for seat, player in enumerate(standing.players)
    ]


def _state(view: View | None, seat: int) -> str:
    return view.results.get(seat, "playing") if view else "waiting"


def _hand(game: Game, view: View) -> Reply:
    return {
        "number": game.hand_number,
        "wild": view.wild,
        "jokers": sorted(view.jokers, key=place_of),
        "value_cards": (
            value_cards_for(view.wild, view.rules) if counts_value_cards(game.standing) else ()
        ),
        "open": view.open_card,
        "open_pile": view.open_pile,
        "closed_count": view.closed_count,
        "cards": view.cards,
        "arrangement": reads.arrangement_of(game),
        "picked": view.picked,
        "best": score_reply(_best(view)),
        "drop_points": fixed_points(view.drop_result, view.rules) if is_legal(view, DROP) else None,
        "misses": view.misses,
        "history": list(map(step_reply, view.history)),
    }


def _best(view: View) -> Grouping:
    if not view.must_throw:
        return best_grouping(view.cards, view.wild, view.rules)
    allowed, counts = throwable(view), Discards(view.cards, view.wild, view.rules)
    return counts.declaration(allowed) or counts[counts.cheapest(allowed)[0]]


def step_reply(step: Step) -> Reply:
    seen = {"card": step.card, "reshuffled": step.reshuffled}
    return {
        "seat": step.seat,
        "move": step.act,
        **{name: seen[name] for name in seen if seen[name]},
    }


def _seat_result(seat: reads.SeatResult, rules: Rules) -> Reply:
    best = score_reply(seat.grouping) if seat.grouping else {"groups": [], "loose": []}
    return {
        "result": seat.result,
        "points": seat.points,
        "change": seat.change,
        "value_points": seat.value_points,
        "value_change": seat.value_change,
        "total": seat.total,
        "deal_show": seat.deal_show,
        "cards": seat.cards,
        "groups": best["groups"],
        "loose": best["loose"],
        "finish": seat.verdict.finish if seat.verdict else None,
        "show": verdict_reply(seat.verdict, rules) if seat.verdict else None,
    }
