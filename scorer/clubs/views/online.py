"""An online game's result, which the scorer can remove."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from rummy_site.common.forms import attempt_from
from scorer.clubs import online, reads, sentences
from scorer.clubs.models import Club

from .access import page, problem_with, viewer


@require_http_methods(["GET", "HEAD", "POST"])
@viewer
def online_game(request: HttpRequest, club: Club, number: int) -> HttpResponse:
    """A POST removes it."""
    problem = None
    if request.method == "POST":
        if not (
            problem := problem_with(lambda: online.remove(club, attempt_from(request), number))
        ):
            return redirect("clubs:history", club.id)
        club = Club.find(club.id)
    if not (game := reads.games(club).filter(online=True, pk=number).first()):
        return page(request, club, "online_game", status=404)
    return page(
        request,
        club,
        "online_game",
        game=game,
        outcome=sentences.outcome_of(club, game),
        seats=[(seat, sentences.name_of(club, seat.member)) for seat in game.seats.all()],
        problem=problem,
    )
