"""A member's page, and renaming, retiring, merging or removing them."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_safe

from rummy_site.common.forms import attempt_from
from scorer.clubs import reads, standings, writes
from scorer.clubs.models import Club
from scorer.clubs.roster import Status

from .access import page, problem_with, scorer_only, viewer
from .periods import chosen_period
from .standings import cells_of, chart_context


@require_safe
@viewer
def member_page(request: HttpRequest, club: Club, member_id: str) -> HttpResponse:
    if not (member := club.roster.by_id.get(member_id)):
        return page(request, club, "no_member", status=404)
    period = chosen_period(request, club)
    everyone = standings.figures(club, period.span, only=member.id)
    figures = next(each for each in everyone if each.member.id == member.id)
    rivals = [
        (each.member.name, period.page_of(each.member), *map(str, each[1:]))
        for each in standings.head_to_head(club, period.span, member.id)
    ]
    return page(
        request,
        club,
        "member",
        member=member,
        period=period,
        figures=figures,
        cells=cells_of(club, figures),
        balance=reads.balance(club, member.id),
        rivals=rivals,
        **chart_context(period, [figures], "net" if figures.net else "wins"),
    )


@require_http_methods(["GET", "HEAD", "POST"])
@scorer_only
def edit_member(request: HttpRequest, club: Club, member_id: str) -> HttpResponse:
    problem = None
    if request.method == "POST":
        if not (problem := problem_with(lambda: _change(request, club, member_id))):
            if request.POST.get("change") == "remove":
                return redirect("clubs:settings", club.id)
            return redirect("clubs:member", club.id, request.POST.get("into", member_id))
        club = Club.find(club.id)
    if not (member := club.roster.by_id.get(member_id)):
        return page(request, club, "no_member", status=404)
    return page(request, club, "edit_member", member=member, problem=problem)


def _change(request: HttpRequest, club: Club, member: str) -> Club:
    attempt, change = attempt_from(request), request.POST.get("change", "")
    if change == "merge":
        return writes.merge_members(club, attempt, member, request.POST.get("into", ""))
    if change == "remove":
        return writes.remove_member(club, attempt, member)
    if change in list(Status):
        return writes.edit_member(club, attempt, member, status=Status(change))
    return writes.edit_member(club, attempt, member, request.POST.get("name", ""))
