"""One hand, with the cards that were attached to it, for anyone to look at."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from django.db.models import Max, Min, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from checker import answers as checker
from checker.hands import Card, HandError, Rules, RulesError, best_grouping, judge
from checker.sentences import wild_name
from rummy_site.common.words import figure
from scorer import reads
from scorer.ledger.corrections import past_hand
from scorer.ledger.entries import Hand, Result, Score
from scorer.ledger.fold import Line
from scorer.ledger.scores import counts_value_cards
from scorer.ledger.standing import Standing
from scorer.models import Sheet
from scorer.rates import spend_on_reading
from scorer.sentences import result_name
from scorer.sentences.notices import card_notices

from .access import viewer


@dataclass(frozen=True)
class _Attached:
    """One player's cards. They have no `answer` when the wild card is too vague for the rules."""

    player: str
    name: str
    score: Score
    cards: tuple[Card, ...]
    answer: checker.Answer | None
    counts_value: bool

    @property
    def differs(self) -> bool:
        """Whether the table wrote something other than what the cards give."""
        if self.answer is None:
            return False
        if self.answer.verdict and self.score.result is not Result.LOST:
            return self.answer.verdict.points != self.score.points
        return self.answer.best.points != self.score.points

    @property
    def value_differs(self) -> bool:
        if (
            self.answer is None
            or not self.counts_value
            or not self.score.result.settles_value_cards
        ):
            return False
        return self.answer.best.value_points != self.score.value_points


@require_safe
@viewer
def show_hand(request: HttpRequest, sheet: Sheet, number: int) -> HttpResponse:
    line = reads.line_of_hand(sheet, number) if number <= sheet.standing.last_number else None
    if line is None or not isinstance(hand := line.event, Hand):
        return no_such_hand(request, sheet, number)
    if any(score.has_cards for score in hand.scores.values()):
        spend_on_reading(request, sheet)  # Only a replay finds the rules that counted them.
    context = {
        "sheet": sheet,
        "line": line,
        "number": number,
        "dealer": sheet.standing.player(hand.dealer).name,
        "wild_name": hand.wild and wild_name(hand.wild),
        "rows": list(_rows(sheet, line, hand)),
        "has_value_cards": bool(line.value_changes(sheet.standing.terms.format)),
        **_cards(sheet, hand),
        **reads.line_rows(sheet).aggregate(
            earlier=Max("number", filter=Q(number__lt=number)),
            later=Min("number", filter=Q(number__gt=number)),
        ),
    }
    return render(request, "scorer/corrections/hand.html", context)


def no_such_hand(request: HttpRequest, sheet: Sheet, number: int) -> HttpResponse:
    context = {"sheet": sheet, "number": number}
    return render(request, "scorer/corrections/no_such_hand.html", context, status=404)


def _rows(sheet: Sheet, line: Line, hand: Hand) -> Iterator[dict[str, Any]]:
    by_value = line.value_changes(sheet.standing.terms.format)
    for player, score in hand.scores.items():
        yield {
            "player": sheet.standing.player(player),
            "score": score,
            "result": result_name(score.result),
            "won": score.result is Result.WON,
            "change": figure(line.changes[player] - by_value.get(player, 0), signed=True),
            "value_change": figure(by_value[player], signed=True) if player in by_value else "",
            "total": figure(line.totals[player]),
            "struck": player in line.struck,
            "went_out": player in line.went_out,
        }


def _cards(sheet: Sheet, hand: Hand) -> dict[str, Any]:
    held = {player: score for player, score in hand.scores.items() if score.has_cards}
    if not held:
        return {}
    rules = past_hand(reads.entries_of(sheet), hand.number).before.rules
    table = replace(sheet.standing, rules=rules)
    return {
        "attached": [_attached(table, hand, player) for player in held],
        "notices": card_notices(hand.number, held, table),
    }


def _attached(table: Standing, hand: Hand, player: str) -> _Attached:
    score, name = hand.scores[player], table.player(player).name
    entry = _as_entered(score, hand)
    answer = _answer(entry, score, hand, table.rules)
    return _Attached(player, name, score, entry.cards, answer, counts_value_cards(table))


def _as_entered(score: Score, hand: Hand) -> checker.EnteredHand:
    wild = hand.wild or checker.NO_WILD
    if score.groups and not (score.cards and score.result is Result.LOST):
        return checker.EnteredHand(checker.Mode.SHOW, wild, score.groups, score.finish)
    return checker.EnteredHand(checker.Mode.COUNT, wild, (score.cards,))


def _answer(
    entry: checker.EnteredHand, score: Score, hand: Hand, rules: Rules
) -> checker.Answer | None:
    try:
        if entry.mode is checker.Mode.SHOW:
            verdict = judge(entry.groups, hand.wild, rules, entry.finish)
            return checker.Answer(entry, rules, hand.wild, verdict.best, verdict)
        best = best_grouping(entry.cards, hand.wild, rules, had_turn=not score.deal_show)
    except (HandError, RulesError):
        return None
    return checker.Answer(entry, rules, hand.wild, best)
