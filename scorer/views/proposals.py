"""A viewer sends in their own count, and the keypad reads what has been sent."""

from contextlib import suppress
from datetime import timedelta
from typing import Any
from urllib.parse import quote, unquote

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from checker.answers import NO_WILD
from rummy_site.common.rates import HANDS, rate_limited
from rummy_site.common.records import StaleVersion
from scorer import writes
from scorer.forms.hands import ScoresForm, as_sent
from scorer.ledger.errors import LedgerError
from scorer.ledger.names import is_same_name
from scorer.ledger.proposals import first_wild
from scorer.ledger.scores import Claim
from scorer.ledger.standing import Player
from scorer.models import Sheet
from scorer.sentences.proposals import SentIn, means_of, short_form

from .access import viewer
from .hand_preview import preview

_COOKIE = "player"
_COOKIE_AGE = timedelta(days=365)
_TRIES = 3


@require_http_methods(["GET", "HEAD", "POST"])
@viewer
def my_count(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    """Asks once which player this is, and from then on shows their keypad."""
    sent_in, standing = SentIn(sheet), sheet.standing
    if not sent_in.is_open:
        return redirect("scorer:sheet", sheet.id)
    if chosen := next((p for p in standing.players if p.id == request.POST.get("player")), None):
        response = redirect("scorer:my_count", sheet.id)
        cookie = quote(f"{sheet.id} {chosen.id} {chosen.name}")
        response.set_cookie(
            _COOKIE, cookie, _COOKIE_AGE, httponly=True, samesite="Lax", secure=request.is_secure()
        )
        return response
    player = None if "who" in request.GET else _player_of(request, sheet)
    context: dict[str, Any] = {"sheet": sheet, "player": player}
    if not player or player.out:
        return render(request, "scorer/proposals/who.html", context)
    context |= {
        "form": ScoresForm(standing, [player]),
        "heading": _("Hand %(number)d") % {"number": standing.last_number + 1},
        "sent": sent_in.by_player.get(player.id),
        "sent_in": for_keypad(sheet),
    }
    return render(request, "scorer/proposals/send.html", context)


@require_safe
@rate_limited(HANDS)
@viewer
def preview_count(request: HttpRequest, sheet: Sheet) -> JsonResponse:
    return preview(request, sheet.standing)


@require_POST
@rate_limited(HANDS)
@viewer
def send_count(request: HttpRequest, sheet: Sheet) -> JsonResponse:
    """Answers with `problems`, which are empty once it is in.

    The page names its `break` and not a version, so a rejoin or a rename holds no count back.
    """
    form = ScoresForm(sheet.standing, sheet.standing.players, request.POST)
    player, is_withdrawn = request.POST.get("player", ""), "withdraw" in request.POST
    claim = None if is_withdrawn else form.claims().get(player)
    if not (claim or is_withdrawn):
        return JsonResponse(
            {"problems": form.problems or {"hand": _("Enter a result or a count.")}}
        )
    wild = str(form.wild or NO_WILD) if claim and (claim.cards or claim.groups) else ""
    try:
        if not _propose(sheet, request.POST.get("break", ""), player, claim, wild):
            late = _("The scorer has moved on from this hand, so your count was not sent.")
            return JsonResponse({"problems": {"hand": late}})
    except LedgerError as error:
        form.is_valid()
        form.add_refusal(error)
        return JsonResponse({"problems": form.problems})
    return JsonResponse({"problems": {}})


def _propose(sheet: Sheet, break_id: str, player: str, claim: Claim | None, wild: str) -> bool:
    for _try in range(_TRIES):
        if sheet.standing.break_id != break_id:
            break
        with suppress(StaleVersion):
            return bool(writes.propose(sheet, player, claim, wild))
        sheet = Sheet.find(sheet.id)
    return False


@require_safe
@viewer
def sent_counts(request: HttpRequest, sheet: Sheet) -> JsonResponse:
    return JsonResponse(for_keypad(sheet))


def for_keypad(sheet: Sheet) -> dict[str, Any]:
    sent_in = SentIn(sheet)
    players = {
        player: {
            "fields": as_sent(count),
            "result": count.score.result,
            "points": count.score.points,
            "means": means_of(count),
            "says": _("They sent %(count)s") % {"count": short_form(count)},
        }
        for player, count in sent_in.proposals.items()
    }
    return {
        **sheet.stamp._asdict(),
        "break": sheet.standing.break_id,
        "isOpen": sent_in.is_open,
        "players": players,
        "wild": first_wild(sent_in.proposals),
        "progress": sent_in.progress,
        "notice": " ".join(sent_in.disagreements),
    }


def _player_of(request: HttpRequest, sheet: Sheet) -> Player | None:
    """By id on the sheet where it was asked, and on any other by name."""
    sheet_id, player_id, name = [*unquote(request.COOKIES.get(_COOKIE, "")).split(" ", 2), "", ""][
        :3
    ]
    for player in sheet.standing.players:
        if player.id == player_id if sheet_id == sheet.id else is_same_name(player.name, name):
            return player
    return None
