"""Who may see a club, who may change it, and why a form was turned down."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext as _

from rummy_site.common.rates import View
from rummy_site.common.records import can_write
from scorer.clubs.models import Club
from scorer.views import access


def viewer(view: View) -> View:
    """Turns the address's `club_id` into the view's second argument. A POST needs the key."""
    return _with_club(view, needs_key=lambda request: request.method == "POST")


def scorer_only(view: View) -> View:
    return _with_club(view, needs_key=lambda _request: True)


def anyone(view: View) -> View:
    return _with_club(view, needs_key=lambda _request: False)


def _with_club(view: View, needs_key: Callable[[HttpRequest], bool]) -> View:
    def answer(request: HttpRequest, club_id: str, named: dict[str, Any]) -> HttpResponseBase:
        club = Club.find(club_id)
        if needs_key(request) and not can_write(request, club):
            return page(request, club, "not_the_scorer", status=403)
        return access.unless_shown(view, request, club, named)

    @wraps(view)
    def with_club(request: HttpRequest, club_id: str, **named: Any) -> HttpResponseBase:
        respond = partial(answer, request, club_id, named)
        return access.unless_gone(request, respond, "clubs/missing.html")

    return with_club


def page(
    request: HttpRequest, club: Club, template: str, /, status: int = 200, **context: Any
) -> HttpResponse:
    context |= {"club": club, "record": club, "is_scorer": can_write(request, club)}
    return render(request, f"clubs/{template}.html", context, status=status)


def problem_with(change: Callable[[], object]) -> str | None:
    stale = _("The club has changed since you opened this page. Check it, then try again.")
    return access.problem_with(change, stale)
