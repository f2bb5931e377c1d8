"""The table: its page, a move, and catching up. A reply's `outcome` says what became of a move."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_GET, require_POST

from checker.hands import Card, Verdict, judge
from checker.sentences import fault_sentence
from checker.templatetags.cards import draw_cards
from games import writes
from games.models import PERSON, Game, Status
from games.reads import finished_table, view_of
from games.sentences import level_name, objection_sentence, seat_name
from games.table.legality import IllegalMove, is_legal
from games.table.moves import Act, Move
from games.table.view import View
from scorer.ledger.entries import Format
from scorer.records import KeyReused, StaleVersion
from scorer.sentences import format_name
from scorer.views.access import attempt_from

from . import arranging, hint
from .access import player_only
from .table_state import table_state

__all__ = ["table_page", "urlpatterns"]

_LONGEST_NUMBER = 9


def table_page(request: HttpRequest, game: Game) -> HttpResponse:
    view = view_of(game)
    if view is None:
        return redirect("games:game", game.id)
    state = table_state(game, view)
    context = {
        "game": game,
        "view": view,
        "state": state,
        "hand": state["hand"],
        "format": format_name(game.standing.terms),
        "in_chips": game.standing.terms.format is Format.DEALS,
        "person": game.standing.players[view.seat],
        "opponents": _opponents(game, view),
    }
    return render(request, "games/table/page.html", context)


@require_GET
@player_only
def catch_up(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    return _reply(request, game, number, "current")


@require_POST
@player_only
def make_move(request: HttpRequest, game: Game, number: int) -> HttpResponse:
    try:
        move = _move_from(request)
    except ValueError:
        message = _("That move couldn’t be read. Reload the page and try again.")
        return JsonResponse({"outcome": "refused", "message": message}, status=400)
    attempt = attempt_from(request)
    wants_warning = "warn" in request.POST and attempt.version == game.version
    if wants_warning and (warning := _warning(view_of(game), move)):
        return JsonResponse({"outcome": "warning", **warning})
    try:
        return _reply(request, writes.play(game, attempt, move), number, "made")
    except IllegalMove as refusal:
        return JsonResponse({"outcome": "refused", "message": objection_sentence(refusal)})
    except (StaleVersion, KeyReused, writes.OutOfTurn):
        return _reply(request, Game.find(game.id), number, "stale")


def _opponents(game: Game, view: View) -> list[dict[str, Any]]:
    return [
        {
            "seat": seat,
            "name": seat_name(game, seat),
            "level": level_name(level),
            "total": game.standing.players[seat].total,
            "dealt_in": seat in view.seats,
        }
        for seat, level in game.levels.items()
    ]


def _move_from(request: HttpRequest) -> Move:
    """Raises ValueError for an unknown act or card."""
    act = Act(request.POST.get("act", ""))
    if act not in (Act.DISCARD, Act.DECLARE):
        return Move(act)
    shown = request.POST.get("groups", "").split("|") if act is Act.DECLARE else []
    groups = tuple(tuple(map(Card, group.split())) for group in shown if group)
    return Move(act, Card(request.POST.get("card", "")), groups)


def _warning(view: View | None, move: Move) -> dict[str, Any] | None:
    """What is wrong with a show that could be made, and what it would cost."""
    if view is None or move.act is not Act.DECLARE or not is_legal(view, move):
        return None
    verdict = judge(move.groups, view.wild, view.rules, move.card)
    if verdict.valid:
        return None
    cost = ngettext(
        "Declaring like this costs you %(points)d point.",
        "Declaring like this costs you %(points)d points.",
        verdict.points,
    )
    return {"message": cost % {"points": verdict.points}, "faults": _faults(verdict, view)}


def _faults(verdict: Verdict, view: View) -> list[dict[str, str]]:
    return [
        {
            "sentence": fault_sentence(fault, verdict, view.rules),
            "faces": (
                ""
                if fault.group is None
                else draw_cards(verdict.groups[fault.group].cards, view.jokers)
            ),
        }
        for fault in verdict.faults
    ]


def _reply(request: HttpRequest, game: Game, number: int, outcome: str) -> HttpResponse:
    """The state of the page's hand, or none if the match has gone on to another."""
    view = _view_of_hand(game, number)
    since = request.GET.get("since", "")
    known = int(since) if since.isdecimal() and len(since) <= _LONGEST_NUMBER else 0
    return JsonResponse({"outcome": outcome, "state": view and table_state(game, view, known)})


def _view_of_hand(game: Game, number: int) -> View | None:
    if game.status == Status.PLAYING:
        return view_of(game) if number == game.hand_number else None
    if finished := finished_table(game, number):
        dealt, moves = finished
        return dealt.after_all(moves).seen_by(PERSON)
    return None


urlpatterns = [
    path("<str:game_id>/hands/<int:number>/table/", catch_up, name="table"),
    path("<str:game_id>/hands/<int:number>/move/", make_move, name="move"),
    *arranging.urlpatterns,
    *hint.urlpatterns,
]
