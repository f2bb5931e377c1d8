"""The table's Hint: what Hard would do in the person's seat. It writes nothing."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import path
from django.views.decorators.http import require_GET

from games.coach.hints import hint
from games.coach_sentences import move_sentence, reason_sentence
from games.models import Game
from games.reads import view_of

from .access import player_only

__all__ = ["urlpatterns"]


@require_GET
@player_only
def give_hint(request: HttpRequest, game: Game) -> HttpResponse:
    view = view_of(game)
    # A page that has fallen behind would point at cards that have gone.
    if view is None or request.GET.get("version") != str(game.version):
        return JsonResponse({"outcome": "stale"})
    advised = hint(view, game.standing)
    move, sentence = advised.move, move_sentence(advised.move)
    return JsonResponse(
        {
            "outcome": "hint",
            "act": move.act,
            "card": move.card,
            "groups": move.groups,
            "move": sentence,
            "reason": reason_sentence(advised, view),
            "spoken": f"{sentence} {reason_sentence(advised, view, spoken=True)}",
        }
    )


urlpatterns = [path("<str:game_id>/hint/", give_hint, name="hint")]
