"""The table: its page, a move, catching up, arranging and the hint.

A reply's `outcome` says what became of a move.
"""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_GET, require_POST

from checker.hands import Card, HandError, Verdict, judge, parse_groups
from checker.sentences import error_sentence, fault_sentence
from checker.templatetags.cards import draw_cards
from games import writes
from games.coach.hints import hint
from games.models import PERSON, Game, PhaseError, Status
from games.reads import finished_table, view_of
from games.sentences import (
    level_name,
    move_sentence,
    objection_sentence,
    reason_sentence,
    seat_name,
)
from games.table.arranging import fitted
from games.table.legality import IllegalMove, is_legal
from games.table.moves import Act, Move
from games.table.view import SeatView
from games.views.access import player_only
from games.views.hand_state import reading_of
from games.views.table_state import table_state
from rummy_site.common.forms import attempt_from
from rummy_site.common.rates import ADVICE, rate_limited
from rummy_site.common.records import KeyReused, StaleVersion
from rummy_site.common.typed import read_number
from scorer.ledger.entries import Format
from scorer.sentences import format_name

_LONGEST_TEXT = 500  # 22 cards, each in a group of its own, take under 140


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
    except (StaleVersion, KeyReused, PhaseError):
        return _reply(request, Game.find(game.id), number, "stale")


def _opponents(game: Game, view: SeatView) -> list[dict[str, Any]]:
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


def _warning(view: SeatView | None, move: Move) -> dict[str, Any] | None:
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


def _faults(verdict: Verdict, view: SeatView) -> list[dict[str, str]]:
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
    known = read_number(request.GET.get("since", "")) or 0
    return JsonResponse({"outcome": outcome, "state": view and table_state(game, view, known)})


def _view_of_hand(game: Game, number: int) -> SeatView | None:
    if game.status == Status.PLAYING:
        return view_of(game) if number == game.hand_number else None
    if finished := finished_table(game, number):
        dealt, moves = finished
        return dealt.after_all(moves).seen_by(PERSON)
    return None


@require_POST
@player_only
def arrange(request: HttpRequest, game: Game) -> HttpResponse:
    view = view_of(game)
    # A save may arrive after the move that ended its hand. That is nobody's mistake.
    if view is None or request.POST.get("hand") != str(game.hand_number):
        return HttpResponse(status=204)
    text = request.POST.get("groups", "")
    try:
        groups = parse_groups(text) if len(text) <= _LONGEST_TEXT else ()
    except HandError as error:
        return JsonResponse({"error": error_sentence(error)}, status=400)
    if not groups:
        sentence = _("Send the cards of one hand, with | between the groups.")
        return JsonResponse({"error": sentence}, status=400)
    writes.arrange(game, game.hand_number, groups)
    return JsonResponse(reading_of(view, fitted(groups, view.cards)))


@require_GET
@rate_limited(ADVICE)
@player_only
def give_hint(request: HttpRequest, game: Game) -> HttpResponse:
    view = view_of(game)
    # A page that has fallen behind would point at cards that have gone.
    if view is None or request.GET.get("version") != str(game.version):
        return JsonResponse({"outcome": "stale"})
    advised = hint(view, game.standing)
    move, sentence = advised.move, move_sentence(advised.move)
    return JsonResponse(
        {
            "outcome": "hint",
            "act": move.act,
            "card": move.card,
            "groups": move.groups,
            "move": sentence,
            "reason": reason_sentence(advised, view),
            "spoken": f"{sentence} {reason_sentence(advised, view, spoken=True)}",
        }
    )
