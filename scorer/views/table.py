"""The table's page: who plays, where they sit, under which rules; and deleting the sheet."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from checker.house_rules import HouseRulesForm, describe_rules
from rummy_site.common.forms import attempt_from
from scorer.forms.start import rules_form_for
from scorer.ledger import actions
from scorer.ledger.entries import Event
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.opening import format_defaults
from scorer.ledger.standing import Player, Standing
from scorer.models import Sheet
from scorer.sentences.notices import why_nobody_can_join
from scorer.views.access import problem_with, scorer_only, try_to_write
from scorer.writes import delete_sheet, edit


@require_http_methods(["GET", "HEAD", "POST"])
@scorer_only
def table(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    """Every form of the page posts here, and names itself in `change`."""
    if request.method != "POST":
        return _page(request, sheet)
    change = request.POST.get("change", "")
    if problem := _make(request, sheet, change):
        return _page(request, Sheet.find(sheet.id), refused=change, problem=problem)
    if change != "delete":
        return redirect("scorer:sheet", sheet.id)
    return redirect("clubs:club", sheet.club_id) if sheet.club_id else redirect("scorer:index")


def _make(request: HttpRequest, sheet: Sheet, change: str) -> str | None:
    if change == "delete":
        return problem_with(lambda: delete_sheet(sheet, attempt_from(request).version))
    if change == "name":
        return problem_with(
            lambda: edit(sheet, attempt_from(request), request.POST.get("name", ""))
        )
    if change in ("proposals_on", "proposals_off"):
        wanted = change == "proposals_on"
        return problem_with(lambda: edit(sheet, attempt_from(request), takes_proposals=wanted))
    if change != "rules":
        return try_to_write(request, sheet, _action(request, change))
    if not (form := _sent_rules(request, sheet)).is_valid():
        return _("The rules were not changed. Check the marked field.")
    return try_to_write(request, sheet, lambda now: actions.change_rules(now, form.resolve()))


def _action(request: HttpRequest, change: str) -> Callable[[Standing], Event]:
    sent = request.POST
    player, name = sent.get("player", ""), sent.get("name", "")
    known: dict[str, Callable[[Standing], Event]] = {
        "arrive": lambda now: actions.arrive(now, name),
        "leave": lambda now: actions.leave(now, player),
        "rename": lambda now: actions.rename(now, player, name),
        "reseat": lambda now: actions.reseat(now, sent.getlist("order"), sent.get("dealer")),
    }
    return known.get(change, _unknown_change)


def _unknown_change(_standing: Standing) -> Event:
    raise LedgerError(Refusal.MALFORMED, "change")


def _sent_rules(request: HttpRequest, sheet: Sheet) -> HouseRulesForm:
    return HouseRulesForm(request.POST, format_defaults=format_defaults(sheet.standing.terms))


def _page(request: HttpRequest, sheet: Sheet, refused: str = "", problem: str = "") -> HttpResponse:
    standing = sheet.standing
    context: dict[str, Any] = {
        "sheet": sheet,
        "standing": standing,
        "refused": refused,
        "problem": problem,
        "typed": request.POST,
        "seats": _in_order(standing.still_in, request.POST.getlist("order")),
        "dealer": request.POST.get("dealer", standing.dealer),
        "entry_closed": why_nobody_can_join(standing),
        "in_force": describe_rules(standing.rules, format_defaults(standing.terms)),
        "house_rules": (
            _sent_rules(request, sheet)
            if refused == "rules"
            else rules_form_for(standing.rules, standing.terms)
        ),
    }
    return render(request, "scorer/table/page.html", context)


def _in_order(players: list[Player], order: list[str]) -> list[Player]:
    return sorted(players, key=lambda p: order.index(p.id) if p.id in order else len(order))
