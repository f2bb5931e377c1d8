"""Between hands: the result, the next deal and the end of the match."""

from contextlib import suppress
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games import reads, writes
from games.forms import same_table
from games.models import Game, PhaseError, Status
from games.sentences import seat_name
from rummy_site.common.forms import attempt_from
from rummy_site.common.records import KeyReused, StaleVersion
from scorer.ledger.entries import Format

from .access import player_only
from .report import match_headline, play_off_notice, report_on, totals_after
from .table_page import table_page

_HANDS_EITHER_SIDE = 30


@require_safe
@player_only
def show(request: HttpRequest, game: Game) -> HttpResponseBase:
    if game.status == Status.PLAYING:
        return table_page(request, game)
    if game.status == Status.WAITING and not game.hands_over:
        return render(request, "games/lobby/first_deal.html", {"game": game})
    return _result_page(request, game, game.hands_over)


@require_safe
@player_only
def result(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    if not game.hand_is_over(number):
        raise Http404
    return _result_page(request, game, number)


@require_POST
@player_only
def deal(request: HttpRequest, game: Game) -> HttpResponse:
    # Another tab got there first, and the game's page shows what it did.
    with suppress(StaleVersion, KeyReused, PhaseError):
        writes.deal(game, attempt_from(request), request.POST.get("seed", ""))
    return redirect("games:game", game.id)


@require_POST
@player_only
def end(request: HttpRequest, game: Game) -> HttpResponse:
    try:
        writes.end_match(game, attempt_from(request))
    except (StaleVersion, KeyReused, PhaseError):
        if game.status == Status.WAITING and game.hands_over:
            problem = _("The game has moved on since you opened this page.")
            return _result_page(request, game, game.hands_over, problem)
    return redirect("games:game", game.id)


def _result_page(request: HttpRequest, game: Game, number: int, problem: str = "") -> HttpResponse:
    hand = reads.hand_result(game, number)
    is_latest = number == game.hands_over and game.status != Status.PLAYING
    is_over = is_latest and game.status == Status.FINISHED
    nearby = range(max(number - _HANDS_EITHER_SIDE, 1), game.hands_over + 1)
    context = {
        "game": game,
        "problem": problem,
        "hand": report_on(game, hand) if hand else None,
        "totals": totals_after(game, hand),
        "is_latest": is_latest,
        "match_headline": match_headline(game) if is_over else "",
        "play_off": play_off_notice(game) if is_latest and not is_over else "",
        "same_table": same_table(game) if is_over else {},
        "can_end": is_latest and not is_over and game.standing.terms.format is Format.POINTS,
        "numbers": nearby[: 2 * _HANDS_EITHER_SIDE + 1],
        **_as_dealt(game, number),
    }
    return render(request, "games/result/page.html", context, status=409 if problem else 200)


def _as_dealt(game: Game, number: int) -> dict[str, Any]:
    if not (finished := reads.finished_table(game, number)):
        return {}
    dealt = finished[0]
    hands = [(seat_name(game, seat), cards) for seat, cards in dealt.hands.items()]
    return {"dealt": dealt, "dealt_hands": hands}
