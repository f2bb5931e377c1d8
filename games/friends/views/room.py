"""The waiting room, and the part of a result that follows the table. Both keep up by themselves."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseStopPolling

from games.bots.levels import Level
from games.friends.links import invite_link
from games.friends.sentences import turn_sentence, waiting_sentence
from games.friends.views.presence import seconds_left
from games.friends.writes import seconds_until_take_over
from games.models import WATCHER, Game, Status
from games.progress import awaited
from games.reads import view_of
from games.sentences import level_name, seat_name, seat_names
from games.table.match import seats_in
from games.views.access import player_or_watcher
from rummy_site.common.links import Link
from rummy_site.common.words import listed


def room_page(request: HttpRequest, game: Game, seat: int) -> HttpResponse:
    context = {
        "game": game,
        "following": following(game, seat),
        "link": Link(invite_link(request, game)) if game.company.may_host(seat) else None,
        "levels": {level.value: level_name(level) for level in Level},
    }
    return render(request, "games/friends/room.html", context)


@require_safe
@player_or_watcher
def refresh(request: HttpRequest, game: Game, seat: int) -> HttpResponse:
    """The part again; or, once the whole page is out of date, a sign to leave it."""
    now = following(game, seat)
    if not now or request.GET.get("stage") != now["stage"]:
        return HttpResponseStopPolling()
    part = "seats" if game.is_gathering else "onward"
    return render(request, f"games/friends/{part}.html", {"game": game, "following": now})


def following(game: Game, seat: int) -> dict[str, Any] | None:
    if not game.with_friends:
        return None
    company = game.company
    may_host, is_over = company.may_host(seat), game.status == Status.FINISHED
    stage = (game.hand_number, is_over, seat, may_host, game.is_gathering and company.host)
    return {
        "stage": "-".join(map(str, stage)),
        "seconds_left": seconds_left(game),
        "is_seated": seat != WATCHER,
        "may_host": may_host,
        "is_ready": seat in company.ready,
        "is_stalled": bool(company.ready) and not awaited(company, game.standing),
        "may_be_ready": seat in seats_in(game.standing) and seat not in company.ready,
        **(_room(game, seat) if game.is_gathering else {"sentence": _sentence(game, seat)}),
    }


def _sentence(game: Game, seat: int) -> str:
    if view := view_of(game, seat):
        return turn_sentence(game, view.turn or 0, seat)
    return waiting_sentence(game, seat)


def _room(game: Game, reader: int) -> dict[str, Any]:
    company, names = game.company, seat_names(game, WATCHER)
    grace = seconds_until_take_over(game)
    return {
        # The page asks again when a guest may take over.
        "seconds_left": seconds_left(game) or grace or None,
        "may_take_over": not grace and reader not in (company.host, WATCHER),
        "host": seat_name(game, company.host, WATCHER),
        "starts": reader == company.host,
        "players": sum(seat.has_come for seat in company.seats),
        "missing": listed(names[number] for number in company.away) if company.away else "",
        "seats": [
            {
                "number": number,
                "name": names[number],
                "level": seat.level and level_name(seat.level),
                "is_free": seat.is_free,
                "is_away": seat.away,
                "is_host": number == company.host,
                "is_own": number == reader,
                "is_guest": bool(company.club and seat.key and not seat.member),
            }
            for number, seat in enumerate(company.seats)
        ],
    }
