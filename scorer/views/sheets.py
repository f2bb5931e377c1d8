"""The sheet's own page, its poll, and the two writes that are one tap on it."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseStopPolling

from checker.hands import resolve_rules
from checker.house_rules import describe_rules, rules_query
from scorer.ledger import actions
from scorer.ledger.entries import Event, Undo
from scorer.ledger.opening import format_defaults
from scorer.ledger.settlement import pot
from scorer.ledger.standing import Standing
from scorer.models import Sheet
from scorer.reads import latest_lines, next_to_undo, version_of
from scorer.records import holds_key, remember, skipped_in_an_outage
from scorer.sentences import entry_sentence

from .access import scorer_only, viewer
from .attempts import try_to_write
from .board import hands_table, places
from .departed import answer_for_departed

__all__ = ["NEVER_CACHED", "board_context", "poll", "urlpatterns"]

_LONGEST_NUMBER = 9
NEVER_CACHED = "max-age=0, no-cache, no-store, must-revalidate, private"


@require_safe
@viewer
def sheet_page(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    context = board_context(request, sheet)
    if not context["is_scorer"]:
        with skipped_in_an_outage():  # A full disk can still be read.
            remember(request, sheet, scorer=False)
    return render(request, "scorer/sheet/page.html", context)


@require_safe
def poll(request: HttpRequest, sheet_id: str) -> HttpResponse:
    if departed := answer_for_departed(request, sheet_id):
        return departed
    version = version_of(sheet_id)
    if version is not None and request.GET.get("version") == str(version):
        response = HttpResponse(status=204)
    elif version is not None and (sheet := Sheet.objects.filter(pk=sheet_id).first()):
        response = render(request, "scorer/sheet/board.html", board_context(request, sheet))
    else:
        response = HttpResponseStopPolling()
    response["Cache-Control"] = NEVER_CACHED
    return response


@scorer_only
def undo(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    return _tap(request, sheet, actions.undo)


@scorer_only
def rejoin(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    return _tap(request, sheet, lambda now: actions.rejoin(now, request.POST.get("player", "")))


def _tap(
    request: HttpRequest, sheet: Sheet, action: Callable[[Standing], Event | Undo]
) -> HttpResponse:
    # The language switch comes back to a refused write's address with a GET.
    if request.method == "POST" and (problem := try_to_write(request, sheet, action)):
        context = board_context(request, Sheet.find(sheet.id))
        return render(request, "scorer/sheet/page.html", {**context, "problem": problem})
    return redirect("scorer:sheet", sheet.id)


def board_context(request: HttpRequest, sheet: Sheet) -> dict[str, Any]:
    standing, before = sheet.standing, _before(request)
    is_scorer = holds_key(request, sheet)
    usual_rules = resolve_rules(format_defaults=format_defaults(standing.terms))
    return {
        "sheet": sheet,
        "standing": standing,
        "is_scorer": is_scorer,
        "places": places(standing),
        "dealer": standing.player(standing.dealer),
        "starter": standing.player(standing.starter),
        "pot": pot(standing),
        "may_rejoin": [player for player in standing.players if standing.may_rejoin(player)],
        "to_undo": _to_undo(sheet) if is_scorer else None,
        "before": before,
        "table": hands_table(standing, latest_lines(sheet, before=before)),
        "rules": None if standing.rules == usual_rules else describe_rules(standing.rules),
        "rules_query": rules_query(standing.rules),
    }


def _before(request: HttpRequest) -> int | None:
    text = request.GET.get("before", "")
    return int(text) if text.isdecimal() and len(text) <= _LONGEST_NUMBER else None


def _to_undo(sheet: Sheet) -> str | None:
    entry = next_to_undo(sheet)
    names = {player.id: player.name for player in sheet.standing.players}
    return entry_sentence(entry, names) if entry else None


urlpatterns = [
    path("<str:sheet_id>/", sheet_page, name="sheet"),
    path("<str:sheet_id>/undo/", undo, name="undo"),
    path("<str:sheet_id>/rejoin/", rejoin, name="rejoin"),
]
