"""Who may see a sheet, who may write on it, and why a small form's write was turned down."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseStopPolling

from checker.hands import RulesError
from checker.sentences import error_sentence
from rummy_site.common.forms import attempt_from
from rummy_site.common.rates import View
from rummy_site.common.records import KeyReused, Record, RecordGone, StaleVersion, can_write
from scorer.ledger.entries import Event, Reversal
from scorer.ledger.errors import LedgerError
from scorer.ledger.standing import Standing
from scorer.models import Sheet
from scorer.sentences import refusal_sentence
from scorer.views.handover import answer_if_handed_over
from scorer.writes import write

# In a request, the version that the page shows. In a reply, it tells the sheet from a proxy's page.
VERSION_HEADER = "Sheet-Version"
_TOUCHES_HEADER = "Sheet-Touches"


def viewer(view: View) -> View:
    """Turns the address's `sheet_id` into the view's second argument, the sheet."""

    @wraps(view)
    def with_sheet(request: HttpRequest, sheet_id: str, **named: Any) -> HttpResponseBase:
        def answer() -> HttpResponseBase:
            moved = answer_if_handed_over(request, sheet_id)
            return moved or unless_shown(view, request, Sheet.find(sheet_id), named)

        return unless_gone(request, answer, "scorer/missing.html")

    return with_sheet


def unless_gone(
    request: HttpRequest, answer: Callable[[], HttpResponseBase], missing_page: str
) -> HttpResponseBase:
    try:
        response = answer()
    except RecordGone:
        if VERSION_HEADER in request.headers:
            return HttpResponseStopPolling()
        return render(request, missing_page, status=404)
    patch_cache_control(response, private=True, no_cache=True)
    return response


def unless_shown(
    view: View, request: HttpRequest, record: Record, named: dict[str, Any]
) -> HttpResponseBase:
    """A page that follows its record asks for itself again, and names the version that it shows."""
    if record.stamp.is_shown(*map(request.headers.get, (VERSION_HEADER, _TOUCHES_HEADER))):
        return HttpResponse(status=204, headers={"Cache-Control": "no-store"})
    response = view(request, record, **named)
    response[VERSION_HEADER] = record.version
    return response


def scorer_only(view: View) -> View:
    """Like `viewer`, for the browser that holds the sheet's key."""

    @wraps(view)
    def with_key(request: HttpRequest, sheet: Sheet, **named: Any) -> HttpResponseBase:
        if not can_write(request, sheet):
            return render(request, "scorer/not_the_scorer.html", {"sheet": sheet}, status=403)
        return view(request, sheet, **named)

    return viewer(with_key)


def problem_with(change: Callable[[], object], stale: str = "") -> str | None:
    """Makes the change, or else says why not."""
    try:
        change()
    except (StaleVersion, KeyReused):
        return stale or _(
            "The sheet has changed since you opened this page. Check it, then try again."
        )
    except LedgerError as error:
        return refusal_sentence(error)
    except RulesError as error:
        return error_sentence(error)
    return None


def try_to_write(
    request: HttpRequest, sheet: Sheet, action: Callable[[Standing], Event | Reversal]
) -> str | None:
    return problem_with(lambda: write(sheet, attempt_from(request), action))
