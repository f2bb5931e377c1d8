"""The links that seat someone at a table."""

from django.http import HttpRequest
from django.urls import reverse

from games.models import Game


def invite_link(request: HttpRequest, game: Game) -> str:
    return request.build_absolute_uri(reverse("friends:join", args=[game.id, game.company.invite]))


def seat_link(request: HttpRequest, game: Game, seat: int) -> str:
    """The key is in the #fragment, which no server logs and no chat app's preview asks for."""
    page = request.build_absolute_uri(reverse("friends:take_seat", args=[game.id]))
    return f"{page}#{game.company.seats[seat].key}"
