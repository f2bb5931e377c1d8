"""Entering the next hand.

A hand may reach the server long after it was typed, and more than once. So in place of a version
it carries `seen`, the number of entries that its phone knew of, and only a later entry that bears
on the hand holds it back.
"""

from collections.abc import Sequence
from itertools import count
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from rummy_site.common.records import Attempt, KeyReused, StaleVersion
from scorer.forms.hands import ScoresForm
from scorer.ledger import actions
from scorer.ledger.entries import Entry, Hand, Payment, Renaming, Reseating
from scorer.ledger.errors import LedgerError
from scorer.ledger.standing import Standing
from scorer.models import Sheet
from scorer.reads import entries_of
from scorer.sentences import entry_sentence, refusal_sentence
from scorer.sentences.proposals import SentIn
from scorer.writes import write

from .access import scorer_only
from .proposals import for_keypad

_HARMLESS = (Renaming, Payment, Reseating)
_MOST_CHANGES_SHOWN = 10
_NOT_THE_HAND = ("csrfmiddlewaretoken", "idempotency_key", "seen")


class _NotSaved(Exception):
    def __init__(self, **reply: Any) -> None:
        self.reply = reply


@require_safe
@scorer_only
def new_hand(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    if sheet.standing.finished:
        return redirect("scorer:sheet", sheet.id)
    sent_in = for_keypad(sheet) if SentIn(sheet).is_open else None
    return render(request, "scorer/hands/new.html", {**keypad_context(sheet), "sent_in": sent_in})


def keypad_context(sheet: Sheet) -> dict[str, Any]:
    standing = sheet.standing
    number = {"number": standing.last_number + 1}
    heading = (
        gettext("Play-off: hand %(number)d") if standing.in_play_off else gettext("Hand %(number)d")
    )
    return {
        "sheet": sheet,
        "form": ScoresForm(standing, standing.still_in),
        "heading": heading % number,
    }


@require_POST
@scorer_only
def save_hand(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    """Answers the outbox with an `outcome`: saved, conflict or refused. Each has status 200."""
    try:
        seen, key = int(request.POST["seen"]), request.POST["idempotency_key"]
    except (KeyError, ValueError):
        return HttpResponseBadRequest()
    if seen < 1 or not key:
        return HttpResponseBadRequest()
    typed = {name: text for name, text in request.POST.dict().items() if name not in _NOT_THE_HAND}
    attempt = Attempt(sheet.version, key, content=typed)
    try:
        sheet = write(sheet, attempt, lambda standing: _hand(sheet, standing, seen, typed))
    except _NotSaved as stopped:
        return JsonResponse(stopped.reply)
    except StaleVersion:
        # Another write came in this very moment. Sent again, the hand is judged against it.
        return JsonResponse({"outcome": "again"})
    except LedgerError as error:
        return JsonResponse({"outcome": "refused", "problems": {"hand": refusal_sentence(error)}})
    except KeyReused:
        return HttpResponseBadRequest()
    return JsonResponse({"outcome": "saved", "seen": _seen_after_saving(sheet, seen)})


def _hand(sheet: Sheet, standing: Standing, seen: int, typed: dict[str, Any]) -> Hand:
    if seen != standing.entry_count:
        _check_nothing_missed(entries_of(sheet)[: standing.entry_count], seen, standing)
    form = ScoresForm(standing, standing.players, typed)
    if form.is_valid():
        try:
            return actions.add_hand(standing, form.claims(), form.wild)
        except LedgerError as error:
            form.add_refusal(error)
    raise _NotSaved(outcome="refused", problems=form.problems)


def _check_nothing_missed(entries: Sequence[Entry], seen: int, standing: Standing) -> None:
    missed = [entry for entry in entries[seen:] if not isinstance(entry, _HARMLESS)]
    if missed or seen > len(entries):
        names = {player.id: player.name for player in standing.players}
        changes = [entry_sentence(entry, names) for entry in missed[-_MOST_CHANGES_SHOWN:]]
        raise _NotSaved(outcome="conflict", changes=changes, seen=len(entries))


def _seen_after_saving(sheet: Sheet, seen: int) -> int:
    """Up to this phone's own hand. When that was a repeat, others' hands may lie beyond it."""
    if sheet.standing.entry_count <= seen + 1:
        return sheet.standing.entry_count
    later = zip(count(seen + 1), entries_of(sheet)[seen:])
    return next((known for known, entry in later if isinstance(entry, Hand)), seen)
