from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from .entries import Result
from .forms import HandForm
from .hands import PRESETS
from .house_rules import HouseRulesForm, rules_query

__all__ = ["check", "result"]


@require_safe
def check(request: HttpRequest) -> HttpResponse:
    """The checker's page. `draft` marks a hand still being tapped in, which is no mistake."""
    hand, house_rules = HandForm.from_query(request.GET), HouseRulesForm.from_request(request)
    # Broken rules give no result, but the picker must still be there to hold the cards.
    rules = house_rules.resolve() if house_rules.is_valid() else PRESETS[house_rules.preset]
    context = {
        "hand": hand,
        "house_rules": house_rules,
        "rules": rules,
        "rules_query": rules_query(rules),
        **({} if "draft" in request.GET else _outcome(hand, house_rules)),
    }
    response = render(request, "checker/check.html", context)
    house_rules.remember(request, response)
    return response


@require_safe
def result(request: HttpRequest) -> HttpResponse:
    """The result alone, as a fragment. A refusal is an answer too, so it also has status 200."""
    outcome = _outcome(HandForm.from_query(request.GET), HouseRulesForm.from_request(request))
    return render(request, "checker/outcome.html", outcome)


def _outcome(hand: HandForm, house_rules: HouseRulesForm) -> dict[str, Result | list[str] | None]:
    if not house_rules.is_valid():
        return {"problems": [*hand.problems, *house_rules.problems]}
    return {"result": hand.answer(house_rules.resolve()), "problems": hand.problems}
