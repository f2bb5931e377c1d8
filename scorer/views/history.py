"""Every change to a sheet, newest first, and taking the latest one back."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from scorer import reads
from scorer.history import history_of
from scorer.ledger import actions
from scorer.models import Sheet
from scorer.rates import spend_on_reading

from .access import scorer_only, try_to_write, viewer

CHANGES_A_PAGE = 50


@require_safe
@viewer
def show_history(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    spend_on_reading(request, sheet)
    return _page(request, sheet)


@scorer_only
def undo_or_redo(request: HttpRequest, sheet: Sheet, *, redo: bool) -> HttpResponse:
    action = actions.redo if redo else actions.undo
    # The language switch comes back to a refused write's address with a GET.
    if request.method == "POST" and (problem := try_to_write(request, sheet, action)):
        return _page(request, Sheet.find(sheet.id), problem, status=409)
    return redirect("scorer:history", sheet.id)


def _page(request: HttpRequest, sheet: Sheet, problem: str = "", status: int = 200) -> HttpResponse:
    history = history_of(sheet)
    context: dict[str, Any] = {
        "sheet": sheet,
        "problem": problem,
        "page": Paginator(history.changes[::-1], CHANGES_A_PAGE).get_page(request.GET.get("page")),
        "undone": history.undone,
        "next_to_undo": history.next_to_undo,
        "next_to_redo": history.next_to_redo,
        "hands": set(reads.line_rows(sheet).exclude(number=None).values_list("number", flat=True)),
    }
    return render(request, "scorer/corrections/history.html", context, status=status)
