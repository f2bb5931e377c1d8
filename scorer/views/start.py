"""Starting a sheet, and this browser's earlier ones."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from checker.house_rules import HouseRulesForm
from rummy_site.common.forms import create_for_browser
from rummy_site.common.records import tolerates_outage
from scorer.forms.start import StartForm, TermsForm, rules_form_for, same_table
from scorer.ledger.opening import format_defaults
from scorer.models import Sheet
from scorer.writes import create_sheet

from .access import viewer


@require_http_methods(["GET", "HEAD", "POST"])
@tolerates_outage
def index(request: HttpRequest) -> HttpResponse:
    form = StartForm(request.POST if request.method == "POST" else None)
    house_rules = _house_rules(request, form)
    if opening := form.opening(house_rules):
        sheet = create_for_browser(request, create_sheet, opening)
        response = redirect("scorer:sheet", sheet.id)
        house_rules.remember(request, response)
        return response
    return _start_page(request, form, house_rules)


@require_safe
@viewer
def again(request: HttpRequest, sheet: Sheet) -> HttpResponse:
    standing = sheet.standing
    form = StartForm(initial=same_table(standing))
    return _start_page(request, form, rules_form_for(standing.rules, standing.terms))


@require_safe
def defaults(request: HttpRequest) -> HttpResponse:
    """The house rules as a format leaves them, for the page to copy its figures from."""
    house_rules = _house_rules(request, TermsForm(request.GET))
    return render(request, "scorer/start/house_rules.html", {"house_rules": house_rules})


def _house_rules(request: HttpRequest, form: TermsForm) -> HouseRulesForm:
    form.full_clean()
    return HouseRulesForm.from_request(request, format_defaults(form.terms))


def _start_page(request: HttpRequest, form: StartForm, house_rules: HouseRulesForm) -> HttpResponse:
    context = {"form": form, "house_rules": house_rules}
    return render(request, "scorer/start/page.html", context)
