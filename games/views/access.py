"""Who may open a game: only the browser that started it."""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.utils.cache import patch_cache_control

from games.models import Game
from rummy_site.common.rates import View
from rummy_site.common.records import RecordGone, can_write


def player_only(view: View) -> View:
    """Turns the address's `game_id` into the view's second argument, the game."""

    @wraps(view)
    def with_game(request: HttpRequest, game_id: str, **named: Any) -> HttpResponseBase:
        try:
            response = view(request, _own_game(request, game_id), **named)
        except RecordGone:
            response = render(request, "games/lobby/missing.html", status=404)
        # Else the Back button would show a table that has moved on.
        patch_cache_control(response, private=True, no_store=True)
        return response

    return with_game


def _own_game(request: HttpRequest, game_id: str) -> Game:
    game = Game.find(game_id)
    if not can_write(request, game):
        raise RecordGone
    return game
