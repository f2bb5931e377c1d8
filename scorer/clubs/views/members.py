"""A member's page: their figures, their rivals, and for a scorer their name and status."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from rummy_site.common.forms import attempt_from
from scorer.clubs import reads, standings, writes
from scorer.clubs.models import Club
from scorer.clubs.roster import Member, Status

from .access import page, problem_with, viewer
from .periods import chosen_period
from .standings import cells_of, chart_context


@require_http_methods(["GET", "HEAD", "POST"])
@viewer
def member_page(request: HttpRequest, club: Club, member_id: str) -> HttpResponse:
    problem, change = None, request.POST.get("change", "")
    if request.method == "POST":
        if not (problem := problem_with(lambda: _change(request, club, member_id, change))):
            if change == "remove":
                return redirect("clubs:settings", club.id)
            return redirect("clubs:member", club.id, request.POST.get("into", member_id))
        club = Club.find(club.id)
    if not (member := club.roster.by_id.get(member_id)):
        return page(request, club, "no_member", status=404)
    return _page(request, club, member, problem)


def _change(request: HttpRequest, club: Club, member: str, change: str) -> Club:
    attempt, sent = attempt_from(request), request.POST
    if change == "merge":
        return writes.merge_members(club, attempt, member, sent.get("into", ""))
    if change == "remove":
        return writes.remove_member(club, attempt, member)
    if change in list(Status):
        return writes.edit_member(club, attempt, member, status=Status(change))
    return writes.edit_member(club, attempt, member, sent.get("name", ""))


def _page(request: HttpRequest, club: Club, member: Member, problem: str | None) -> HttpResponse:
    period = chosen_period(request, club)
    everyone = standings.figures(club, period.span, only=member.id)
    figures = next(each for each in everyone if each.member == member)
    return page(
        request,
        club,
        "member",
        member=member,
        problem=problem,
        period=period,
        figures=figures,
        cells=cells_of(club, figures),
        balance=reads.balances(club)[member.id],
        rivals=[
            (each.member, *map(str, each[1:]))
            for each in standings.head_to_head(club, period.span, member.id)
        ],
        **chart_context(period, [figures], "net" if figures.net else "wins"),
    )
