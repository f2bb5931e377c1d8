"""Who may open a game: the browsers that hold its seats, and at a table of people anyone."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.utils.cache import patch_cache_control

from games import writes
from games.friends.company import Denial, Denied
from games.models import WATCHER, Game
from games.sentences import objection_sentence
from rummy_site.common.rates import View
from rummy_site.common.records import RecordGone, key_held


def player_or_watcher(view: View) -> View:
    """Turns the address's `game_id` into the view's next two arguments: the game, and the seat."""
    return _with_game(view, lambda game, seat: (game, seat))


def seated_only(view: View) -> View:
    def arguments(game: Game, seat: int) -> tuple[Game, int]:
        if seat == WATCHER:
            raise Denied(Denial.NOT_SEATED)
        return game, seat

    return _with_game(view, arguments)


def player_only(view: View) -> View:
    """For a game against the computer. The view is given the game alone."""

    def arguments(game: Game, _seat: int) -> tuple[Game]:
        if game.with_friends:
            raise RecordGone
        return (game,)

    return _with_game(view, arguments)


def _with_game(view: View, arguments: Callable[[Game, int], tuple[Any, ...]]) -> View:
    @wraps(view)
    def with_game(request: HttpRequest, game_id: str, **named: Any) -> HttpResponseBase:
        try:
            game = writes.up_to_date(game_id)
            response = view(request, *arguments(game, _seat_of(request, game)), **named)
        except RecordGone:
            response = render(request, "games/lobby/missing.html", status=404)
        except Denied as denial:
            context = {"problem": objection_sentence(denial), "game_id": game_id}
            response = render(request, "games/friends/denied.html", context, status=403)
        # Else the Back button would show a table that has moved on.
        patch_cache_control(response, private=True, no_store=True)
        return response

    return with_game


def _seat_of(request: HttpRequest, game: Game) -> int:
    seat = game.company.seat_of(key_held(request, game) or "")
    if seat is None and not game.with_friends:
        raise RecordGone
    return WATCHER if seat is None else seat
