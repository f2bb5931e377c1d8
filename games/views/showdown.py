"""The end of a hand as the table shows it: everyone's cards, and where their points go."""

from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string

from checker.hands import Card, Kind, jokers_for
from games.models import Game, Status
from games.reads import HandResult, SeatResult, hand_result
from games.sentences import seat_name
from games.table.match import seats_in
from games.views.fairness import account_of
from games.views.report import match_headline
from scorer.ledger.entries import Format


def showdown(request: HttpRequest, game: Game, reader: int, number: int) -> str | None:
    """Markup, once that hand is over."""
    if not (hand := hand_result(game, number)):
        return None
    is_over = game.status == Status.FINISHED and number == game.hands_over
    is_waiting = game.status == Status.WAITING and number == game.hands_over
    context = {
        "game": game,
        "number": number,
        "jokers": jokers_for(hand.wild, hand.rules),
        "seats": [_face_up(game, hand, seat, reader) for seat in hand.dealt_in],
        "match_headline": match_headline(game, reader) if is_over and not game.set_deal else "",
        "can_deal": is_waiting and reader in seats_in(game.standing),
        "account": account_of(game, number, reader) if game.with_friends else None,
    }
    return render_to_string("games/table/showdown.html", context, request)


def _face_up(game: Game, hand: HandResult, seat: SeatResult, reader: int) -> dict[str, Any]:
    # In a pool nobody collects: each adds their own points.
    in_pool = game.standing.terms.format is Format.POOL
    return {
        "result": seat,
        "name": seat_name(game, seat.seat, reader),
        "groups": _groups(seat),
        "is_out": in_pool and seat.out,
        "pays": seat.seat if in_pool else hand.winner,
    }


def _groups(seat: SeatResult) -> list[tuple[str, tuple[Card, ...]]]:
    """A show as it was laid down, and any other hand at its best. Each has its kind."""
    if seat.verdict:
        # Beside a special show, the other cards are no fault.
        spared = Kind.INVALID if seat.verdict.special_show else None
        shown = seat.verdict.groups
        return [("loose" if each.kind is spared else each.kind, each.cards) for each in shown]
    melds = [("loose" if each.counted else each.kind, each.cards) for each in seat.groups]
    return [*melds, ("loose", seat.loose)] if seat.loose else melds
