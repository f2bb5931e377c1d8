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
from rummy_site.common.records import KeyReused, RecordGone, StaleVersion, can_write
from scorer.ledger.entries import Event, Reversal
from scorer.ledger.errors import LedgerError
from scorer.ledger.standing import Standing
from scorer.models import Sheet
from scorer.sentences import refusal_sentence
from scorer.views.handover import answer_if_handed_over
from scorer.writes import write

# In a request, the version that the page shows. In a reply, it tells the sheet from a proxy's page.
VERSION_HEADER = "Sheet-Version"


def viewer(view: View) -> View:
    """Turns the address's `sheet_id` into the view's second argument, the sheet."""

    @wraps(view)
    def with_sheet(request: HttpRequest, sheet_id: str, **named: Any) -> HttpResponseBase:
        try:
            moved = answer_if_handed_over(request, sheet_id)
            response = moved or _unless_shown(view, request, Sheet.find(sheet_id), named)
        except RecordGone:
            if VERSION_HEADER in request.headers:
                return HttpResponseStopPolling()
            return render(request, "scorer/missing.html", status=404)
        patch_cache_control(response, private=True, no_cache=True)
        return response

    return with_sheet


def _unless_shown(
    view: View, request: HttpRequest, sheet: Sheet, named: dict[str, Any]
) -> HttpResponseBase:
    """A page that follows its sheet asks for itself again, and names the version that it shows."""
    if request.headers.get(VERSION_HEADER) == str(sheet.version):
        return HttpResponse(status=204, headers={"Cache-Control": "no-store"})
    response = view(request, sheet, **named)
    response[VERSION_HEADER] = sheet.version
    return response


def scorer_only(view: View) -> View:
    """Like `viewer`, for the browser that holds the sheet's key."""

    @wraps(view)
    def with_key(request: HttpRequest, sheet: Sheet, **named: Any) -> HttpResponseBase:
        if not can_write(request, sheet):
            return render(request, "scorer/not_the_scorer.html", {"sheet": sheet}, status=403)
        return view(request, sheet, **named)

    return viewer(with_key)


def problem_with(change: Callable[[], object]) -> str | None:
    """Makes the change, or else says why not."""
    try:
        change()
    except (StaleVersion, KeyReused):
        return _("The sheet has changed since you opened this page. Check it, then try again.")
    except LedgerError as error:
        return refusal_sentence(error)
    except RulesError as error:
        return error_sentence(error)
    return None


def try_to_write(
    request: HttpRequest, sheet: Sheet, action: Callable[[Standing], Event | Reversal]
) -> str | None:
    return problem_with(lambda: write(sheet, attempt_from(request), action))
