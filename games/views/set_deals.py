"""Starting today's deal and the first game, which need no shuffle."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games import writes
from games.daily.reads import today_named
from games.daily.writes import start_try
from games.models import Game, Status
from games.sentences.set_deals import not_today_sentence
from games.set_deals import FIRST
from rummy_site.common.forms import create_for_browser
from rummy_site.common.records import owned_by


@require_POST
def todays_deal(request: HttpRequest) -> HttpResponse:
    if not (day := today_named(request.POST.get("date", ""))):
        context = {"problem": not_today_sentence()}
        return render(request, "games/set_deals/not_today.html", context, status=400)
    game = start_try(request, day, again=bool(request.POST.get("again")))
    return redirect("games:game", game.id)


@require_POST
def first_game(request: HttpRequest) -> HttpResponse:
    unfinished = owned_by(request, Game).filter(set_deal=FIRST, status=Status.PLAYING).first()
    game = unfinished or create_for_browser(request, writes.create_set_deal, FIRST)
    return redirect("games:game", game.id)
