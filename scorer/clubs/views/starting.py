"""Tick who is here, and start: one table, several, or the final."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from checker.house_rules import HouseRulesForm
from checker.house_rules.links import RulesQuery
from rummy_site.common import records
from rummy_site.common.forms import create_once_from_form
from rummy_site.common.rates import CREATING, spend
from rummy_site.common.records import Attempt
from rummy_site.common.records.tokens import could_be_token
from scorer.clubs import reads, seating, writes
from scorer.clubs.forms import ClubSheetForm, by_status
from scorer.clubs.models import Club, ClubGame
from scorer.clubs.roster import Status
from scorer.forms.start import rules_form_for, same_terms
from scorer.ledger.opening import Setup, format_defaults
from scorer.models import Sheet
from scorer.views.start import house_rules_for

from .access import page, problem_with, scorer_only


@require_http_methods(["GET", "HEAD", "POST"])
@scorer_only
def start(request: HttpRequest, club: Club) -> HttpResponse:
    if request.method != "POST":
        return _fresh_page(request, club)
    form, here = ClubSheetForm(request.POST), request.POST.getlist("members")
    house_rules = house_rules_for(request, form)
    if not (form.is_valid() and house_rules.is_valid()):
        return _page(request, club, form, house_rules, here)
    plan, started = form.plan(here, house_rules), list[Sheet]()

    def create(key: str | None) -> Sheet:
        started.extend(seating.start(club, plan, key, partial(spend, request, CREATING)))
        return started[0]

    if problem := problem_with(lambda: create_once_from_form(request, create, plan)):
        return _page(request, club, form, house_rules, here, problem)
    if form.cleaned_data["keep_as_usual"]:
        usual = Setup(form.terms, house_rules.preset, house_rules.chosen)
        with records.locked(Club, club.id) as latest:
            writes.edit(latest, Attempt(latest.version), {"usual": usual})
    if len(started) > 1:
        return redirect("clubs:club", club.id)
    return redirect("scorer:sheet", started[0].id)


def usual_rules(club: Club) -> HouseRulesForm:
    usual = club.usual
    query = RulesQuery(usual.preset, usual.chosen).query
    return HouseRulesForm(QueryDict(query), format_defaults=format_defaults(usual.terms))


def _fresh_page(request: HttpRequest, club: Club) -> HttpResponse:
    """As at the sheet that this one follows; or else last time's people, and the usual terms."""
    drawn = reads.last_draw(club)
    after = request.GET.get("after", "")
    same = list(reads.games(club).filter(sheet=after)) if could_be_token(after) else []
    if "final" in request.GET:
        here, same = reads.leaders(drawn), drawn[:1]
        initial: dict[str, Any] = {"name": _("Final")}
    else:
        here = [member for game in same or drawn for member in _still_there(club, game)]
        here = here or [each.id for each in club.roster.members if each.status is Status.MEMBER]
        initial = {"keep_as_usual": not drawn}
    if like := next((game.sheet.standing for game in same if game.sheet), None):
        terms, house_rules = like.terms, rules_form_for(like.rules, like.terms)
    else:
        terms, house_rules = club.usual.terms, usual_rules(club)
    return _page(
        request, club, ClubSheetForm(initial=initial | same_terms(terms)), house_rules, here
    )


def _still_there(club: Club, game: ClubGame) -> list[str]:
    """In seat order. A guest is expected back only on the same evening."""
    members = {seat.player: club.roster.by_id.get(seat.member) for seat in game.seats.all()}
    expected = [Status.MEMBER, *[Status.GUEST] * (game.evening == reads.tonight(club))]
    players = game.sheet.standing.players if game.sheet else ()
    stayed = (members.get(player.id) for player in players if not player.left)
    return [member.id for member in stayed if member and member.status in expected]


def _page(
    request: HttpRequest,
    club: Club,
    form: ClubSheetForm,
    house_rules: HouseRulesForm,
    here: list[str],
    problem: str = "",
) -> HttpResponse:
    by_id = club.roster.by_id
    ticked = [by_id[member] for member in dict.fromkeys(here) if member in by_id]
    rest = by_status(each for each in club.roster.members if each.id not in here)
    return page(
        request,
        club,
        "start",
        form=form,
        house_rules=house_rules,
        problem=problem,
        ticked=ticked,
        members=[each for each in rest if each.status is Status.MEMBER],
        others=[each for each in rest if each.status is not Status.MEMBER],
    )
