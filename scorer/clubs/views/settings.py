"""The scorer's page: members, the club's settings and usual game, its files, and deleting it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from rummy_site.common.forms import attempt_from
from scorer.clubs import writes
from scorer.clubs.evenings import time_zones
from scorer.clubs.forms import SettingsForm, by_status
from scorer.clubs.models import Club
from scorer.forms.start import TermsForm, same_terms
from scorer.ledger.opening import Setup
from scorer.views.start import house_rules_for

from .access import page, problem_with, scorer_only
from .starting import usual_rules


@require_http_methods(["GET", "HEAD", "POST"])
@scorer_only
def settings_page(request: HttpRequest, club: Club) -> HttpResponse:
    """Every form of the page posts here, and names itself in `change`."""
    if request.method != "POST":
        return _page(request, club)
    change, typed = request.POST.get("change", ""), dict[str, Any]()
    if change == "settings":
        typed["settings"] = SettingsForm(request.POST, auto_id="club-%s")
    elif change == "usual":
        form = TermsForm(request.POST)
        typed = {"form": form, "house_rules": house_rules_for(request, form)}
    if not all(each.is_valid() for each in typed.values()):
        return _page(request, club, refused=change, **typed)
    if problem := problem_with(lambda: _make(request, club, change, typed)):
        return _page(request, Club.find(club.id), refused=change, problem=problem, **typed)
    if change == "delete":
        return redirect("clubs:index")
    done = "added" if change == "add" else "saved"
    return redirect(reverse("clubs:settings", args=[club.id], query={done: 1}))


def _make(request: HttpRequest, club: Club, change: str, typed: dict[str, Any]) -> None:
    attempt = attempt_from(request)
    if change == "settings":
        writes.edit(club, attempt, typed["settings"].cleaned_data)
    elif change == "usual":
        rules = typed["house_rules"]
        writes.edit(
            club, attempt, {"usual": Setup(typed["form"].terms, rules.preset, rules.chosen)}
        )
    elif change == "delete":
        writes.delete_club(club, attempt.version)
    else:
        writes.add_member(club, attempt, request.POST.get("member", ""))


def _page(request: HttpRequest, club: Club, **typed: Any) -> HttpResponse:
    fresh = {
        "settings": SettingsForm(initial=vars(club), auto_id="club-%s"),
        "form": TermsForm(initial=same_terms(club.usual.terms)),
        "house_rules": usual_rules(club),
    }
    members, zones = by_status(club.roster.members), time_zones().values()
    return page(request, club, "settings", 200, members=members, zones=zones, **fresh | typed)
