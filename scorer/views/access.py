"""Who may see a sheet, who may write on it, and what a form says about its write."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.utils.cache import patch_cache_control

from scorer.models import Sheet
from scorer.records import RecordGone, holds_key
from scorer.writes import Attempt

from .departed import answer_for_departed

__all__ = ["attempt_from", "scorer_only", "viewer"]

View = Callable[..., HttpResponseBase]

_NOT_CONTENT = ("csrfmiddlewaretoken", "version", "idempotency_key")
_LONGEST_VERSION = 9


def viewer(view: View) -> View:
    """Turns the address's `sheet_id` into the view's second argument, the sheet."""

    @wraps(view)
    def with_sheet(request: HttpRequest, sheet_id: str, **named: Any) -> HttpResponseBase:
        try:
            departed = answer_for_departed(request, sheet_id)
            response = departed or view(request, Sheet.find(sheet_id), **named)
        except RecordGone:
            return render(request, "scorer/missing.html", status=404)
        patch_cache_control(response, private=True, no_cache=True)
        return response

    return with_sheet


def scorer_only(view: View) -> View:
    """Like `viewer`, for the browser that holds the sheet's key."""

    @wraps(view)
    def with_key(request: HttpRequest, sheet: Sheet, **named: Any) -> HttpResponseBase:
        if not holds_key(request, sheet):
            return render(request, "scorer/not_the_scorer.html", {"sheet": sheet}, status=403)
        return view(request, sheet, **named)

    return viewer(with_key)


def attempt_from(request: HttpRequest) -> Attempt:
    """Reads scorer/attempt_fields.html. A missing or unreadable version is a stale one."""
    version = request.POST.get("version", "")
    readable = version.isdecimal() and len(version) <= _LONGEST_VERSION
    fields = {name: values for name, values in request.POST.lists() if name not in _NOT_CONTENT}
    return Attempt(
        int(version) if readable else -1,
        request.POST.get("idempotency_key") or None,
        content={"path": request.path_info, "fields": fields},
    )
