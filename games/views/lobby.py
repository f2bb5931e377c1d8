"""Starting a game, playing it again, and deleting it."""

from collections.abc import Sequence
from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from checker.hands import RulesError
from checker.house_rules import HouseRulesForm
from checker.sentences import error_sentence
from games import writes
from games.bots.levels import Level
from games.forms import NewGameForm
from games.models import Game
from scorer.forms.start import rules_form_for
from scorer.ledger.entries import Terms
from scorer.ledger.opening import format_defaults
from scorer.records import StaleVersion, lists_if_it_can, owned_by, remember
from scorer.records.commits import SHORTEST_CREATION_KEY
from scorer.records.tokens import digest
from scorer.views.access import attempt_from

from .access import player_only

__all__ = ["urlpatterns"]


@require_http_methods(["GET", "HEAD", "POST"])
@lists_if_it_can
def index(request: HttpRequest) -> HttpResponse:
    form = NewGameForm(request.POST, last=owned_by(request, Game).first())
    house_rules = HouseRulesForm.from_request(request, format_defaults(form.terms))
    if request.method == "POST" and form.is_valid() and house_rules.is_valid():
        try:
            response = _start(request, form.terms, form.levels, house_rules)
        except RulesError as error:
            house_rules.add_error(error.name, error_sentence(error))
        else:
            house_rules.remember(request, response)
            return response
    return render(request, "games/lobby/page.html", {"form": form, "house_rules": house_rules})


@require_POST
@player_only
def again(request: HttpRequest, game: Game) -> HttpResponse:
    terms, rules = game.standing.terms, game.standing.rules
    return _start(request, terms, list(game.levels.values()), rules_form_for(rules, terms))


@require_http_methods(["GET", "HEAD", "POST"])
@player_only
def delete(request: HttpRequest, game: Game) -> HttpResponse:
    if request.method != "POST":
        return render(request, "games/lobby/delete.html", {"game": game})
    with suppress(StaleVersion):
        writes.delete_game(game, attempt_from(request).version)
        return redirect("games:index")
    context = {"game": game, "problem": _("The game has moved on since you opened this page.")}
    return render(request, "games/lobby/delete.html", context, status=409)


def _start(
    request: HttpRequest, terms: Terms, levels: Sequence[Level], house_rules: HouseRulesForm
) -> HttpResponse:
    """A double tap makes one game; a form that was gone back to and changed makes another."""
    sent = request.POST.get("idempotency_key", "")
    table = (terms, levels, house_rules.preset, house_rules.chosen)
    key = digest(repr((sent, table))) if len(sent) >= SHORTEST_CREATION_KEY else None
    game = writes.create_game(*table, key)
    remember(request, game, scorer=True)
    return redirect("games:game", game.id)


urlpatterns = [
    path("", index, name="index"),
    path("<str:game_id>/again/", again, name="again"),
    path("<str:game_id>/delete/", delete, name="delete"),
]
