"""The club's own page, which shows what is being played now, and the list of all its games."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from rummy_site.common.outages import skipped_in_an_outage
from rummy_site.common.records import remember
from rummy_site.common.typed import read_day
from scorer.clubs import reads, sentences, standings
from scorer.clubs.evenings import Span
from scorer.clubs.models import Club, ClubGame
from scorer.views.board import places

from .access import page, viewer

_GAMES_ON_A_PAGE = 30


class GameRow(NamedTuple):
    evening: date
    title: str
    outcome: str
    nets: list[str]
    address: str  # empty for a past result
    online: bool


@require_safe
@viewer
def tonight(request: HttpRequest, club: Club) -> HttpResponse:
    """With `on`, an earlier evening."""
    with skipped_in_an_outage():
        remember(request, club, scorer=False)
    asked = read_day(request.GET.get("on", ""))
    day = asked or reads.latest_evening(club)
    playing, left = ([], []) if asked else reads.unfinished(club)
    done = reads.games(club).filter(evening=day, finished=True)[: sentences.MOST_GAMES_TOLD]
    ranked = standings.ranked(standings.figures(club, Span(day, day)), "net")
    link = request.build_absolute_uri(reverse("clubs:club", args=[club.id]))
    return page(
        request,
        club,
        "tonight",
        day=day,
        is_tonight=day == reads.tonight(club),
        tables=[(sheet, places(sheet.standing)) for sheet in playing],
        left=left,
        has_leaders=not asked and bool(reads.leaders(reads.last_draw(club))),
        games=game_rows(club, done),
        places=ranked,
        has_stakes=any(place.figures.net for place in ranked),
        summary=ranked and sentences.summary(club, day, link),
    )


@require_safe
@viewer
def history(request: HttpRequest, club: Club) -> HttpResponse:
    listed = Paginator(reads.games(club), _GAMES_ON_A_PAGE).get_page(request.GET.get("page"))
    return page(request, club, "history", listed=listed, games=game_rows(club, listed))


def game_rows(club: Club, games: Iterable[ClubGame]) -> list[GameRow]:
    return [
        GameRow(
            game.evening,
            sentences.title_of(game),
            sentences.outcome_of(club, game),
            sentences.nets_of(club, game),
            _address_of(game),
            game.online,
        )
        for game in games
    ]


def _address_of(game: ClubGame) -> str:
    if game.online:
        return reverse("clubs:online_game", args=[game.club_id, game.pk])
    return reverse("scorer:sheet", args=[game.sheet_id]) if game.sheet_id else ""
