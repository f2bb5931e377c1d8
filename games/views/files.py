"""A phone's games as a file, and back. A server has neither page, since its seeds are secret."""

from datetime import timedelta
from functools import partial, wraps

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_safe

from games.daily.writes import note_import
from games.exports import writing
from games.exports.importing import import_part
from games.exports.reading import MOST_GAMES, BadGamesFile, SavedGame, read_games
from games.models import Game
from rummy_site.common.forms import takes_file
from rummy_site.common.rates import View
from rummy_site.common.records import owned_by, remember
from rummy_site.common.typed import read_number
from scorer.exports import MAX_FILE_BYTES
from scorer.exports.writing import asked_offset, download

_LIMITS = {"most_games": MOST_GAMES, "megabytes": MAX_FILE_BYTES // 2**20}


def _phone_only(view: View) -> View:
    @wraps(view)
    def on_a_phone(request: HttpRequest) -> HttpResponseBase:
        if not settings.ON_DEVICE:
            raise Http404
        return view(request)

    return on_a_phone


@_phone_only
@require_safe
def export_games(request: HttpRequest) -> HttpResponse:
    games = owned_by(request, Game)
    content = writing.export_games(games)
    # Better said now than on the day that the file is needed.
    if len(games) > MOST_GAMES or len(content) > MAX_FILE_BYTES:
        return render(request, "games/lobby/too_many.html", _LIMITS, status=409)
    today = timezone.now() + timedelta(minutes=asked_offset(request))
    return download(f"rummy-games-{today:%Y-%m-%d}.json", content, "application/json")


@_phone_only
@require_http_methods(["GET", "HEAD", "POST"])
@takes_file(MAX_FILE_BYTES)
def import_games(request: HttpRequest) -> HttpResponse:
    """The page's script sends the file again, with `start` as the last `done`, until `summary`."""
    if request.method != "POST":
        return render(request, "games/lobby/import.html", _LIMITS)
    if not (files := request.FILES.getlist("file")):
        return JsonResponse({"problem": _("Choose a file.")}, status=400)
    try:
        # One byte too many is enough for the file to be refused.
        games = read_games(files[0].read(MAX_FILE_BYTES + 1))
    except BadGamesFile as error:
        return JsonResponse({"problem": error.sentence}, status=400)
    start = read_number(request.POST.get("start", "")) or 0
    part = import_part(games, start, partial(_own, request))
    summary = _summary(games) if part.done == len(games) else ""
    return JsonResponse(
        {"done": part.done, "total": len(games), "notes": part.notes, "summary": summary}
    )


def _own(request: HttpRequest, game: Game) -> None:
    remember(request, game, scorer=True)
    note_import(request, game)


def _summary(games: list[SavedGame]) -> str:
    here = set(Game.objects.values_list("pk", flat=True))
    count = sum(game.entry.id in here for game in games)
    sentence = ngettext(
        "%(count)d game from this file is on this phone.",
        "%(count)d games from this file are on this phone.",
        count,
    )
    return sentence % {"count": count}
