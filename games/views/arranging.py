"""Saves how the person has laid out their cards, and answers with the labels and the status."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from checker.hands import HandError, parse_groups
from checker.sentences import error_sentence
from games import reads, writes
from games.arranging import reading_of
from games.models import Game

from .access import player_only

__all__ = ["urlpatterns"]

_LONGEST_TEXT = 500  # 22 cards, each in a group of its own, take under 140


@require_POST
@player_only
def arrange(request: HttpRequest, game: Game) -> HttpResponse:
    view = reads.view_of(game)
    # A save may arrive after the move that ended its hand. That is nobody's mistake.
    if view is None or request.POST.get("hand") != str(game.hand_number):
        return HttpResponse(status=204)
    text = request.POST.get("groups", "")
    try:
        groups = parse_groups(text) if len(text) <= _LONGEST_TEXT else ()
    except HandError as error:
        return JsonResponse({"error": error_sentence(error)}, status=400)
    if not groups:
        sentence = _("Send the cards of one hand, with | between the groups.")
        return JsonResponse({"error": sentence}, status=400)
    writes.arrange(game, game.hand_number, groups)
    return JsonResponse(reading_of(view, reads.fitted(groups, view.cards)))


urlpatterns = [path("<str:game_id>/arrange/", arrange, name="arrange")]
