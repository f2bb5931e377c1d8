"""Importing a sheet from a spreadsheet, with a preview first."""

from contextlib import suppress
from dataclasses import replace
from itertools import product

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from checker.house_rules import HouseRulesForm
from rummy_site.common.forms import create_for_browser, takes_file
from rummy_site.common.rates import IMPORTING, UPLOADS, Charge, rate_limited
from scorer.exports import MAX_FILE_BYTES
from scorer.forms.start import NewSheetForm, same_terms
from scorer.ledger.entries import Format, Terms
from scorer.ledger.opening import Setup, format_defaults, make_terms
from scorer.models import Sheet
from scorer.sentences.standings import report_on
from scorer.views.start import house_rules_for

from .errors import BadSpreadsheet
from .hands import Hands, has_changes, read_hands
from .preview import Preview
from .table import Answers, Table

_ROWS_TRIED = 50


@require_http_methods(["GET", "HEAD", "POST"])
@rate_limited(UPLOADS, "POST")
@takes_file(MAX_FILE_BYTES)  # as the form for an export does, which sends a spreadsheet on here
def import_sheet(request: HttpRequest) -> HttpResponse:
    """With `club` in the address, the new sheet goes on to join that club."""
    preview = Preview.of(request)
    if "format" in request.POST:
        form = NewSheetForm(request.POST)
        house_rules = house_rules_for(request, form)
    else:
        terms = _likely_terms(preview.table)
        form = NewSheetForm(same_terms(terms))
        house_rules = HouseRulesForm(format_defaults=format_defaults(terms))

    def read(table: Table, answers: Answers) -> Hands:
        return read_hands(table, form.setup_for(len(table.players), house_rules), answers)

    hands = preview.read(read) if form.is_valid() and house_rules.is_valid() else None
    if hands and preview.is_confirmed:
        sheet = create_for_browser(request, _create, (hands, form.cleaned_data["name"]), IMPORTING)
        if club := request.GET.get("club"):
            return redirect(reverse("clubs:join", args=[sheet.id], query={"club": club}))
        return redirect("scorer:sheet", sheet.id)
    context: dict[str, object] = {"preview": preview, "form": form, "house_rules": house_rules}
    if hands:
        context |= {"report": report_on(hands.ledger.standing), "played_on": hands.played_on}
    return render(request, "spreadsheets/sheet.html", context)


def _create(source: tuple[Hands, str], key: str | None, charge: Charge) -> Sheet:
    hands, name = source
    return hands.create(name, key, charge)


def _likely_terms(table: Table | None) -> Terms:
    """The first usual ones that the rows fit, for the person to confirm.

    Counts that fit no pool are not taken for points, which would hide an unmarked rejoin.
    """
    usual = [make_terms(Format.POOL, limit) for limit in (101, 201)]
    if not table:
        return usual[0]
    if has_changes(table):
        usual += [make_terms(Format.POINTS), make_terms(Format.DEALS)]
    start = replace(table, rows=table.rows[:_ROWS_TRIED])
    for running, terms in product((False, True), usual):
        with suppress(BadSpreadsheet):
            read_hands(start, Setup(terms, "standard", {}), Answers(None, running, day_first=True))
            return terms
    return make_terms(Format.POINTS) if has_changes(table) else usual[1]
