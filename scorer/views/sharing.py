"""The viewing link, the scorer's link, and becoming the scorer with it."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.views.decorators.http import require_http_methods, require_safe

from rummy_site.common.forms import attempt_from
from rummy_site.common.links import Link
from rummy_site.common.records import Attempt, Record, can_write, remember
from scorer.models import Sheet
from scorer.views.access import problem_with, scorer_only, viewer
from scorer.views.handover import going_online_page
from scorer.writes import replace_key

R = TypeVar("R", bound=Record)


@require_safe
@viewer
def share(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    return going_online_page(request, sheet) if settings.ON_DEVICE else _share_page(request, sheet)


@scorer_only
def replace_link(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    if request.method != "POST":
        return redirect("scorer:share", sheet.id)
    if problem := problem_with(lambda: replace_and_stay_scorer(request, sheet, replace_key)):
        return _share_page(request, Sheet.find(sheet.id), problem)
    return redirect(reverse("scorer:share", args=[sheet.id]) + "?replaced#scorer-link")


@transaction.atomic  # Else a fault between the two would leave the new key with nobody.
def replace_and_stay_scorer(
    request: HttpRequest, record: R, replace: Callable[[R, Attempt], R]
) -> None:
    remember(request, replace(record, attempt_from(request)), scorer=True)


@require_http_methods(["GET", "HEAD", "POST"])
@viewer
def become_scorer(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    """The scorer's link. Its key is in the #fragment, which the page's script posts back."""
    sent = request.method == "POST"
    if sent and sheet.accepts_key(request.POST.get("key", "")):
        remember(request, sheet, scorer=True)
        return redirect("scorer:sheet", sheet.id)
    return render(request, "scorer/share/become_scorer.html", {"sheet": sheet, "refused": sent})


def _share_page(request: HttpRequest, sheet: Sheet, problem: str = "") -> HttpResponse:
    context = links_to(request, sheet, "scorer:sheet", "scorer:become_scorer")
    response = render(
        request, "scorer/share/page.html", {**context, "sheet": sheet, "problem": problem}
    )
    add_never_cache_headers(response)
    return response


def links_to(request: HttpRequest, record: Record, page: str, scorer_page: str) -> dict[str, Any]:
    def link(name: str, fragment: str = "") -> Link:
        return Link(request.build_absolute_uri(reverse(name, args=[record.id])) + fragment)

    viewing, scoring = link(page), link(scorer_page, f"#{record.key}")
    return {
        "viewing": viewing,
        "scorer_link": scoring if can_write(request, record) else None,
        "replaced": "replaced" in request.GET,
        "only_here": viewing.works_only_here,
    }
