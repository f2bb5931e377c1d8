"""The sheet's own page, its poll, and the writes that are one tap on it."""

from collections.abc import Callable
from typing import Any

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseStopPolling

from checker.hands import resolve_rules
from checker.house_rules import describe_rules, rules_query
from rummy_site.common.outages import skipped_in_an_outage
from rummy_site.common.records import RecordGone, Stamp, can_write, remember
from rummy_site.common.typed import read_number
from scorer.history import undo_and_redo
from scorer.ledger import actions
from scorer.ledger.entries import Event, Hand, Reversal
from scorer.ledger.fold import Line
from scorer.ledger.opening import format_defaults
from scorer.ledger.settlement import pot
from scorer.ledger.standing import Standing
from scorer.models import Sheet
from scorer.reads import latest_lines, stamp_of
from scorer.sentences.notices import card_notices, table_notices
from scorer.sentences.proposals import SentIn

from .access import VERSION_HEADER, scorer_only, try_to_write, viewer
from .board import hands_table, places, rejoins
from .handover import answer_if_handed_over

NEVER_CACHED = "max-age=0, no-cache, no-store, must-revalidate, private"
_BOARD = "scorer/sheet/board.html"
_SECONDS_SHARED = 10


@require_safe
@viewer
def sheet_page(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    context = board_context(request, sheet)
    if sheet.club_id or not context["is_scorer"]:  # A club's key lists none of its sheets.
        with skipped_in_an_outage():  # A full disk can still be read.
            remember(request, sheet, scorer=False)
    return render(request, "scorer/sheet/page.html", context)


@require_safe
def poll(request: HttpRequest, sheet_id: str) -> HttpResponse:
    if moved := answer_if_handed_over(request, sheet_id):
        return moved
    try:
        response = _news(request, sheet_id)
    except RecordGone:
        response = HttpResponseStopPolling()
    response["Cache-Control"] = NEVER_CACHED
    return response


def _news(request: HttpRequest, sheet_id: str) -> HttpResponse:
    if (stamp := stamp_of(sheet_id)) is None:
        raise RecordGone
    if stamp.is_shown(request.GET.get("version"), request.GET.get("touches")):
        return HttpResponse(status=204)
    if "watching" in request.GET:
        board = _viewers_board(sheet_id, stamp, _before(request))
    else:
        board = render_to_string(_BOARD, board_context(request, Sheet.find(sheet_id)), request)
    return HttpResponse(board, headers={VERSION_HEADER: stamp.version})


def _viewers_board(sheet_id: str, stamp: Stamp, before: int | None) -> str:
    """After a hand every viewer asks at the same moment, so they share one drawing."""

    def draw() -> str:
        return render_to_string(_BOARD, _board_context(Sheet.find(sheet_id), False, before))

    name = f"board.{sheet_id}.{stamp}-{before}.{get_language()}"
    return str(cache.get_or_set(name, draw, _SECONDS_SHARED))


@scorer_only
def undo(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    return _tap(request, sheet, actions.undo)


@scorer_only
def redo(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    return _tap(request, sheet, actions.redo)


@scorer_only
def rejoin(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    return _tap(request, sheet, lambda now: actions.rejoin(now, request.POST.get("player", "")))


def _tap(
    request: HttpRequest, sheet: Sheet, action: Callable[[Standing], Event | Reversal]
) -> HttpResponse:
    # The language switch comes back to a refused write's address with a GET.
    if request.method == "POST" and (problem := try_to_write(request, sheet, action)):
        context = board_context(request, Sheet.find(sheet.id))
        return render(request, "scorer/sheet/page.html", {**context, "problem": problem})
    return redirect("scorer:sheet", sheet.id)


def board_context(request: HttpRequest, sheet: Sheet) -> dict[str, Any]:
    return _board_context(sheet, can_write(request, sheet), _before(request))


def _before(request: HttpRequest) -> int | None:
    return read_number(request.GET.get("before", ""))


def _board_context(sheet: Sheet, is_scorer: bool, before: int | None) -> dict[str, Any]:
    standing = sheet.standing
    defaults, lines = format_defaults(standing.terms), latest_lines(sheet, before=before)
    is_usual = standing.rules == resolve_rules(format_defaults=defaults)
    to_undo, to_redo = undo_and_redo(sheet) if is_scorer else (None, None)
    sent_in = SentIn(sheet)
    return {
        "sheet": sheet,
        "standing": standing,
        "is_scorer": is_scorer,
        "places": places(standing, sent_in.by_player),
        "sent_in": sent_in,
        "dealer": standing.player(standing.dealer),
        "starter": standing.player(standing.starter),
        "pot": pot(standing),
        "may_rejoin": [player for player in standing.players if standing.may_rejoin(player)],
        "rejoins": rejoins(standing),
        "notices": [*table_notices(standing), *_about_the_last_hand(standing, lines)],
        "to_undo": to_undo,
        "to_redo": to_redo,
        "before": before,
        "table": hands_table(standing, lines),
        "rules": None if is_usual else describe_rules(standing.rules, defaults),
        "rules_query": rules_query(standing.rules),
    }


def _about_the_last_hand(standing: Standing, lines: list[Line]) -> list[str]:
    hand = lines[-1].event if lines else None
    if isinstance(hand, Hand) and hand.number == standing.last_number:
        return card_notices(hand.number, hand.scores, standing)
    return []
