"""The coach for real cards: a fragment that the checker's page loads, and a page of its own."""

from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from checker.answers import Answer
from checker.forms import CardsForm
from checker.hands import Card, Rules, RulesError, Suit, best_grouping
from checker.hands.cards import without
from checker.hands.rules import check_table_size
from checker.house_rules import HouseRulesForm
from checker.sentences import card_name
from games.coach.advice import Advice, advise
from games.sentences import advice_sentence
from rummy_site.common.rates import ADVICE, rate_limited
from scorer.ledger.limits import FEWEST_PLAYERS, MOST_PLAYERS

_CLOSE_CALL = 3  # points, which is as near as the forecast can tell


@require_safe
@rate_limited(ADVICE)
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "games/advice/page.html", _context(request))


@require_safe
@rate_limited(ADVICE)
def fragment(request: HttpRequest) -> HttpResponse:
    return render(request, "games/advice/coach.html", _context(request))


def _context(request: HttpRequest) -> dict[str, Any]:
    hand, house_rules = CardsForm.from_query(request.GET), HouseRulesForm.from_request(request)
    answer = hand.answer(house_rules.resolve()) if house_rules.is_valid() else None
    if answer is None:
        problems = [*hand.problems, *house_rules.problems] or [_("Enter a hand to get advice.")]
        return {"problems": problems, "query": request.GET.urlencode()}
    sizes, query = _table_sizes(answer.rules), answer.entry.query(answer.rules)
    # The size may be left over from rules with more decks; the form shows the one that was used.
    players = next((size for size in sizes if str(size) == request.GET.get("players")), sizes[0])
    first_turn = request.GET.get("turn") != "later"
    advice = advise(
        answer.entry.cards, answer.wild, answer.rules, players=players, first_turn=first_turn
    )
    return {
        "advice": advice,
        "reason": advice_sentence(advice),
        "useful_rows": _useful_rows(advice),
        "query": query,
        "hand_fields": QueryDict(query).dict(),
        "sizes": sizes,
        "players": players,
        "first_turn": first_turn,
        **_discard(advice, answer),
        **_drop_figures(advice),
    }


def _table_sizes(rules: Rules) -> list[int]:
    sizes = [FEWEST_PLAYERS]
    with suppress(RulesError):
        for size in range(FEWEST_PLAYERS + 1, MOST_PLAYERS + 1):
            check_table_size(size, rules)
            sizes.append(size)
    return sizes


def _useful_rows(advice: Advice) -> list[list[Card]]:
    """A row for each suit, then one of jokers."""
    jokers = advice.view.jokers
    naturals = [card for card in advice.useful if card not in jokers]
    rows = [[card for card in naturals if card.suit is suit] for suit in Suit]
    return [row for row in (*rows, [card for card in advice.useful if card in jokers]) if row]


def _discard(advice: Advice, answer: Answer) -> dict[str, Any]:
    card, cheapest = advice.move.card, answer.best.discard
    if card is None:
        return {}
    if cheapest is None or cheapest == card:
        return {"discard_name": card_name(card)}
    kept = without(card, advice.view.cards)
    return {
        "discard_name": card_name(card),
        "discard_points": best_grouping(kept, answer.wild, answer.rules).points,
        "cheapest_name": card_name(cheapest),
        "cheapest_points": answer.best.points,
    }


def _drop_figures(advice: Advice) -> dict[str, Any]:
    if advice.drop is None:
        return {}
    expected = round(advice.drop.playing)
    return {
        "expected": expected,
        "expected_size": abs(expected),
        "chance": round(100 * advice.drop.chance_of_winning),
        "is_close": abs(expected - advice.drop.price) <= _CLOSE_CALL,
    }
