"""A sheet becomes a club, joins one, or leaves it."""

from functools import partial

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from checker.house_rules.links import simplest_choice
from rummy_site.common.forms import attempt_from, create_for_browser
from rummy_site.common.records import can_write, owned_by, remember
from scorer import reads as sheet_reads
from scorer.clubs import seating, writes
from scorer.clubs.forms import NewClubForm
from scorer.clubs.models import Club
from scorer.clubs.tally import names_in
from scorer.ledger.opening import Setup, format_defaults
from scorer.models import Sheet
from scorer.views.access import problem_with, scorer_only

from .matching import chosen_in, matches


@require_http_methods(["GET", "HEAD", "POST"])
@scorer_only
def join(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    """First asks which club, unless the sheet or the address names one, and then who is who."""
    own = [each for each in owned_by(request, Club) if can_write(request, each)]
    wanted = sheet.club_id or request.GET.get("club")
    club = next((each for each in own if each.id == wanted), None)
    change, names = request.POST.get("change"), names_in(sheet.standing)
    form = NewClubForm(request.POST if change == "new" else None)
    chosen, problem = chosen_in(request.POST, names), None
    if form.is_valid():
        problem = problem_with(partial(_become_a_club, request, sheet, form))
    elif club and change == "join":
        problem = problem_with(partial(seating.join, sheet, attempt_from(request), club, chosen))
    elif club and change == "leave":
        problem = problem_with(partial(_leave, request, sheet))
    if request.method == "POST":
        sheet = Sheet.find(sheet.id)
        if not (problem or form.errors):
            return (
                redirect("clubs:club", sheet.club_id)
                if sheet.club_id
                else redirect("scorer:sheet", sheet.id)
            )
    context = {"sheet": sheet, "form": form, "problem": problem, "own": own, "club": club}
    if club:
        context["matches"] = matches(club.roster, names, chosen or sheet_reads.members_of(sheet))
    return render(request, "clubs/join.html", context)


@transaction.atomic
def _become_a_club(request: HttpRequest, sheet: Sheet, form: NewClubForm) -> None:
    terms = sheet.standing.terms
    preset, chosen = simplest_choice(sheet.standing.rules, format_defaults(terms))
    settings = {**form.settings, "usual": Setup(terms, preset, dict(chosen))}
    club = create_for_browser(request, partial(writes.create_club, []), settings)
    seating.join(sheet, attempt_from(request), club, {})


@transaction.atomic
def _leave(request: HttpRequest, sheet: Sheet) -> None:
    remember(request, seating.take_out(sheet, attempt_from(request)), scorer=True)
