"""What the table's script asks for: a move, catching up, arranging and the hint.

A reply's `outcome` says what became of a move.
"""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from checker.hands import Card, HandError, parse_groups
from checker.sentences import error_sentence
from games import writes
from games.coach.hints import hint
from games.models import Game, HandRow, PhaseError
from games.reads import view_of
from games.sentences import move_sentence, objection_sentence, reason_sentence
from games.table.arranging import Groups, fitted
from games.table.legality import IllegalMove
from games.table.moves import Act, Move
from games.table.view import SeatView
from games.views.access import player_or_watcher, seated_only
from games.views.costs import wrong_show_cost
from games.views.hand_state import reading_of
from games.views.showdown import showdown
from games.views.table_state import table_state
from rummy_site.common.forms import attempt_from
from rummy_site.common.rates import ADVICE, rate_limited
from rummy_site.common.records import KeyReused, StaleVersion
from rummy_site.common.typed import read_number

_LONGEST_TEXT = 500  # 22 cards, each in a group of its own, take under 140


@require_GET
@player_or_watcher
def catch_up(request: HttpRequest, game: Game, seat: int, number: int) -> HttpResponse:
    return _reply("current", _state(request, game, seat, number))


@require_POST
@seated_only
def make_move(request: HttpRequest, game: Game, seat: int, number: int) -> HttpResponse:
    try:
        move, laid = _move_from(request), _groups_from(request, "laid")
    except ValueError:
        message = _("That move couldn’t be read. Reload the page and try again.")
        return JsonResponse({"outcome": "refused", "message": message}, status=400)
    # Until the first deal, `seat` may become someone else's while this request runs.
    if number != game.hand_number or not number:
        return _reply("stale", None)
    attempt = attempt_from(request)
    may_warn = "warn" in request.POST and attempt.version == game.version
    view = view_of(game, seat) if may_warn else None
    if view and (warning := wrong_show_cost(view, game.standing, move)):
        return JsonResponse({"outcome": "warning", **warning})
    try:
        game = writes.play(game, attempt, move, seat)
    except IllegalMove as refusal:
        return JsonResponse({"outcome": "refused", "message": objection_sentence(refusal)})
    except (StaleVersion, KeyReused, PhaseError):
        return _reply("stale", _state(request, Game.find(game.id), seat, number))
    return _reply("made", _state(request, game, seat, number, laid))


def _move_from(request: HttpRequest) -> Move:
    """Raises ValueError for an unknown act or card."""
    act = Act(request.POST.get("act", ""))
    if act not in (Act.DISCARD, Act.DECLARE):
        return Move(act)
    groups = _groups_from(request, "groups") if act is Act.DECLARE else ()
    return Move(act, Card(request.POST.get("card", "")), groups)


def _groups_from(request: HttpRequest, name: str) -> Groups:
    texts = request.POST.get(name, "")[:_LONGEST_TEXT].split("|")
    return tuple(tuple(map(Card, text.split())) for text in texts if text)


def _reply(outcome: str, state: dict[str, Any] | None) -> HttpResponse:
    return JsonResponse({"outcome": outcome, "state": state})


def _state(
    request: HttpRequest, game: Game, seat: int, number: int, laid: Groups = ()
) -> dict[str, Any] | None:
    """Of the page's hand. None if the match has gone on to another, or a restore took it back."""
    view, known = _view_of_hand(game, seat, number), read_number(request.GET.get("since", "")) or 0
    if not view or known > len(view.history):
        return None
    return {
        **table_state(game, view, known, laid, tidy="tidy" in request.POST),
        "showdown": showdown(request, game, seat, number),
    }


def _view_of_hand(game: Game, seat: int, number: int) -> SeatView | None:
    if number != game.hand_number:
        return None
    if game.hand_is_over(number):
        return HandRow.find(game.id, number).table_after().seen_by(seat)
    return view_of(game, seat)


@require_POST
@seated_only
def arrange(request: HttpRequest, game: Game, seat: int) -> HttpResponse:
    view = view_of(game, seat)
    # A save may arrive after the move that ended its hand. That is nobody's mistake.
    if not (view and view.cards) or request.POST.get("hand") != str(game.hand_number):
        return HttpResponse(status=204)
    text = request.POST.get("groups", "")
    try:
        groups = parse_groups(text) if len(text) <= _LONGEST_TEXT else ()
    except HandError as error:
        return JsonResponse({"error": error_sentence(error)}, status=400)
    if not groups:
        sentence = _("Send the cards of one hand, with | between the groups.")
        return JsonResponse({"error": sentence}, status=400)
    writes.arrange(game, game.hand_number, groups, seat)
    return JsonResponse(reading_of(view, fitted(groups, view.cards)))


@require_GET
@rate_limited(ADVICE)
@seated_only
def give_hint(request: HttpRequest, game: Game, seat: int) -> HttpResponse:
    view = None
    # A page that has fallen behind would point at cards that have gone.
    if request.GET.get("version") == str(game.version):
        with suppress(PhaseError, IllegalMove):
            view = writes.view_for_hint(game, seat)
    if view is None:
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
