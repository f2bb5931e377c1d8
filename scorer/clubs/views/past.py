"""Importing a club's past results, with a preview first, and taking an import back."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from rummy_site.common.forms import attempt_from, takes_file
from rummy_site.common.rates import UPLOADS, rate_limited
from rummy_site.common.typed import read_number
from rummy_site.common.words import money
from scorer.clubs import past
from scorer.clubs.models import Club
from scorer.spreadsheets.cells import MOST_BYTES
from scorer.spreadsheets.preview import Preview
from scorer.spreadsheets.results import read_results

from .access import page, problem_with, scorer_only
from .matching import chosen_in, matches


@require_http_methods(["GET", "HEAD", "POST"])
@rate_limited(UPLOADS, "POST")
@takes_file(MOST_BYTES)
@scorer_only
def past_results(request: HttpRequest, club: Club) -> HttpResponse:
    if batch := read_number(request.POST.get("take_back", "")):
        if not (problem := problem_with(lambda: past.remove(club, attempt_from(request), batch))):
            return redirect("clubs:past", club.id)
        return _page(request, Club.find(club.id), Preview(), problem=problem)
    preview = Preview.of(request)
    if not (results := preview.read(read_results)):
        return _page(request, club, preview)
    names = {name: name for result in results for name in result.nets}
    chosen, settled = chosen_in(request.POST, names), bool(preview.answers.settled)
    nets = [(name, sum(each.nets.get(name, 0) for each in results)) for name in names]
    context: dict[str, Any] = {
        "matches": matches(club.roster, names, chosen),
        "totals": [(name, money(net, club.currency, signed=True)) for name, net in nets],
        "games": len(results),
        "first": min(each.evening for each in results),
        "last": max(each.evening for each in results),
    }

    def judge() -> None:
        _roster, new = past.new_results(club, results, chosen)
        at_a_table = club.games.filter(finished=True, online=False)
        evenings = set(at_a_table.values_list("evening", flat=True))
        context["known"] = len(results) - len(new)
        context["beside"] = sorted(evenings.intersection(each.evening for each in new))
        if preview.is_confirmed:
            past.add(club, results, chosen, settled, attempt_from(request).idempotency_key)

    if (problem := problem_with(judge)) or not preview.is_confirmed:
        return _page(request, club, preview, problem=problem, **context)
    return redirect(reverse("clubs:standings", args=[club.id], query={"period": "all"}))


def _page(request: HttpRequest, club: Club, preview: Preview, **context: Any) -> HttpResponse:
    return page(request, club, "past", preview=preview, imports=past.imports(club), **context)
