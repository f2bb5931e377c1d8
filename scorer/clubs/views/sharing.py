"""The club's two links, and becoming a scorer with one."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.views.decorators.http import require_http_methods

from rummy_site.common.records import remember
from scorer.clubs.models import Club
from scorer.clubs.writes import replace_key
from scorer.views.sharing import links_to, replace_and_stay_scorer

from .access import anyone, page, problem_with, viewer


@require_http_methods(["GET", "HEAD", "POST"])
@viewer
def share(request: HttpRequest, club: Club) -> HttpResponse:
    """A POST replaces the scorer's link."""
    problem = None
    if request.method == "POST":
        if not (
            problem := problem_with(lambda: replace_and_stay_scorer(request, club, replace_key))
        ):
            return redirect(reverse("clubs:share", args=[club.id]) + "?replaced#scorer-link")
        club = Club.find(club.id)
    links = links_to(request, club, "clubs:club", "clubs:become_scorer")
    response = page(request, club, "share", problem=problem, **links)
    add_never_cache_headers(response)
    return response


@require_http_methods(["GET", "HEAD", "POST"])
@anyone
def become_scorer(request: HttpRequest, club: Club) -> HttpResponse:
    """The scorer's link. Its key is in the #fragment, which the page's script posts back."""
    sent = request.method == "POST"
    if sent and club.accepts_key(request.POST.get("key", "")):
        remember(request, club, scorer=True)
        return redirect("clubs:club", club.id)
    return page(request, club, "become_scorer", refused=sent)
