"""Starting a game, playing it again, and deleting it."""

from collections.abc import Sequence
from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from checker.hands import RulesError
from checker.house_rules import HouseRulesForm
from checker.sentences import error_sentence
from games import writes
from games.bots.levels import Level
from games.forms import NewGameForm
from games.friends.writes import leave
from games.models import WATCHER, WITH_NO_COMPANY, Game
from rummy_site.common.forms import attempt_from, create_for_browser
from rummy_site.common.records import Attempt, StaleVersion, forget, owned_by, tolerates_outage
from scorer.forms.start import rules_form_for
from scorer.ledger.entries import Terms
from scorer.ledger.opening import format_defaults

from .access import player_only, player_or_watcher


@require_http_methods(["GET", "HEAD", "POST"])
@tolerates_outage
def index(request: HttpRequest) -> HttpResponse:
    last = owned_by(request, Game).filter(WITH_NO_COMPANY, set_deal="").first()
    form = NewGameForm(request.POST, last=last)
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
@player_or_watcher
def delete(request: HttpRequest, game: Game, seat: int) -> HttpResponse:
    """A table with other people is theirs too, so it only leaves this browser."""
    is_shared = game.company.people != [seat]
    context = {"game": game, "is_shared": is_shared, "problem": ""}
    if request.method != "POST":
        return render(request, "games/lobby/delete.html", context)
    with suppress(StaleVersion):
        if not is_shared:
            writes.delete_game(game, attempt_from(request).version)
        elif seat != WATCHER:
            leave(game, seat, Attempt(game.version))
        forget(request, game)
        return redirect("games:index")
    context["problem"] = _("The game has moved on since you opened this page.")
    return render(request, "games/lobby/delete.html", context, status=409)


def _start(
    request: HttpRequest, terms: Terms, levels: Sequence[Level], house_rules: HouseRulesForm
) -> HttpResponse:
    game = create_for_browser(
        request,
        lambda table, key, charge: writes.create_game(*table, key, charge),
        (terms, levels, house_rules.preset, house_rules.chosen),
    )
    return redirect("games:game", game.id)
