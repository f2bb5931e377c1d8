from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from rummy_site.common.rates import HANDS, rate_limited

from .forms import CardsForm
from .hands import PRESETS, Rules, jokers_for
from .house_rules import HouseRulesForm, rules_query
from .house_rules.description import describe_in_any_format
from .house_rules.forms import without_rules
from .sentences import card_name

_NO_PART_OF_A_COUNT = ("drops", "first_drop", "middle_drop", "first_open_joker")


@require_safe
@rate_limited(HANDS)
def check(request: HttpRequest) -> HttpResponse:
    house_rules = HouseRulesForm.from_request(request)
    if house_rules.was_just_chosen(request):
        response = _with_new_rules(request, house_rules)
    else:
        response = render(request, "checker/check.html", _page(request, house_rules))
    house_rules.remember(request, response)
    return response


@require_safe
@rate_limited(HANDS)
def result(request: HttpRequest) -> HttpResponse:
    """The result alone, as a fragment. A refusal is an answer too, so it also has status 200."""
    outcome = _outcome(CardsForm.from_query(request.GET), HouseRulesForm.from_request(request))
    return render(request, "checker/outcome.html", outcome)


@require_safe
@rate_limited(HANDS)
def reading(request: HttpRequest) -> JsonResponse:
    """What the picker should hold for text that is still being typed."""
    rules = _rules_for_the_picker(HouseRulesForm.from_request(request))
    return JsonResponse(CardsForm.from_query(request.GET).picker_state(rules))


@require_safe
def photo_panel(request: HttpRequest) -> HttpResponse:
    """The picker's markup and words for checking a photo, which most visits never need."""
    return render(request, "checker/photo_panel.html")


def _rules_for_the_picker(house_rules: HouseRulesForm) -> Rules:
    """Broken rules give no result, but the picker must still be there to hold the cards."""
    return house_rules.resolve() if house_rules.is_valid() else PRESETS[house_rules.preset]


def _with_new_rules(request: HttpRequest, house_rules: HouseRulesForm) -> HttpResponse:
    """The address that saves rules must not stay in the history, or Back would save them again."""
    return redirect(f"{request.path}?{without_rules(request.GET).urlencode()}&{house_rules.query}")


def _page(request: HttpRequest, house_rules: HouseRulesForm) -> dict[str, Any]:
    hand = CardsForm.from_query(request.GET)
    rules = _rules_for_the_picker(house_rules)
    # A link with no hand is opened for its rules. One with a hand brings them unasked.
    is_linked = "linked" in hand.data or (hand.entry.cards and "draft" not in hand.data)
    return {
        "house_rules": house_rules,
        "rules": rules,
        "picker_state": hand.picker_state(rules),
        "rules_query": rules_query(rules),
        "in_force": describe_in_any_format(rules),
        "borrowed": is_linked and house_rules.is_valid() and not _count_as_own(rules, request),
        "hand_query": without_rules(request.GET).urlencode(),
        **_outcome(hand, house_rules),
    }


def _count_as_own(rules: Rules, request: HttpRequest) -> bool:
    """Whether every hand counts as it does under the rules that this browser remembers."""
    own = HouseRulesForm.remembered(request).resolve()
    return replace(rules, **{name: getattr(own, name) for name in _NO_PART_OF_A_COUNT}) == own


def _outcome(hand: CardsForm, house_rules: HouseRulesForm) -> dict[str, Any]:
    if not house_rules.is_valid():
        return {"hand": hand, "problems": [*hand.problems, *house_rules.problems]}
    rules = house_rules.resolve()
    if "draft" in hand.data and hand.is_unfinished(rules):
        return {"hand": hand, "problems": hand.problems}
    answer = hand.answer(rules)
    jokers = jokers_for(answer.wild, rules) if answer else ()
    doubted = [card for card in hand.reading.called_jokers if answer and card not in jokers]
    return {
        "hand": hand,
        "result": answer,
        "problems": hand.problems,
        "jokers": jokers,
        "called_jokers": [card_name(card) for card in hand.reading.called_jokers],
        "not_jokers": [card_name(card) for card in doubted],
    }
