"""The record page. It shows what is stored, and its script has the rest worked out."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.record import judging
from games.record.facts import MOST_HANDS, Facts, facts_of, games_of
from games.record.figures import Figures, against_the_computer, runs_of
from rummy_site.common.codec import from_json
from rummy_site.common.rates import ADVICE, rate_limited

_HANDS_LISTED = 20


@require_safe
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    facts = facts_of(games_of(request))
    return render(request, "games/record/page.html", _context(facts))


@require_POST
@rate_limited(ADVICE)
def update(request: HttpRequest) -> HttpResponse:
    """The page's body again. With `work`, some more is worked out first.

    A phone is also sent the `server`'s facts, so that one page covers both sides.
    """
    games = games_of(request)
    if "work" in request.POST:
        judging.catch_up(games)
    own, other = facts_of(games), _servers_facts(request)
    context = _context(own.with_those_of(other or Facts())) | {"lacks_server": other is None}
    html = render_to_string("games/record/body.html", context)
    return JsonResponse({"html": html, "waiting": own.waiting})


def _servers_facts(request: HttpRequest) -> Facts | None:
    """None if they can't be read."""
    sent = request.POST.get("server") if settings.ON_DEVICE else None
    try:
        return from_json(Facts, sent) if sent else Facts()
    except ValueError:
        return None


def _context(facts: Facts) -> dict[str, Any]:
    return {
        "facts": facts,
        "all": Figures(facts.hands),
        "is_cut_short": len(facts.hands) == MOST_HANDS,
        "runs": runs_of(facts.hands),
        "against": against_the_computer(facts.days),
        "listed": facts.hands[:_HANDS_LISTED],
    }
