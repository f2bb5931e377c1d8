"""The review of a hand: its marked decisions, and the table after any one turn."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from checker.hands import jokers_for, judge
from games.coach.review import Mark
from games.friends.views.room import following
from games.models import Game, Status
from games.reads import Review, hand_result, review_of
from games.sentences import (
    mistake_name,
    move_sentence,
    points_lost_sentence,
    reason_sentence,
    seat_names,
)
from games.sentences.notices import cut_sentence
from games.sentences.outcomes import ending_name, last_step, outcome_sentence, turn_sentences
from games.table.moves import Act
from games.table.table import Table
from games.table.turns import Turn
from rummy_site.common.rates import ADVICE, rate_limited

from .access import player_or_watcher

_OPEN_CARDS_SHOWN = 3


@require_safe
@rate_limited(ADVICE)
@player_or_watcher
def page(request: HttpRequest, game: Game, seat: int, number: int) -> HttpResponse:
    context = _context(game, seat, number, request.GET.get("turn", "0"))
    context["following"] = following(game, seat)
    return render(request, "games/review/page.html", context)


@require_safe
@rate_limited(ADVICE)
@player_or_watcher
def position(request: HttpRequest, game: Game, seat: int, number: int) -> HttpResponse:
    context = _context(game, seat, number, request.GET.get("turn", "0"))
    return render(request, "games/review/position.html", context)


def _context(game: Game, reader: int, number: int, asked: str) -> dict[str, Any]:
    review, hand = review_of(game, number, reader), hand_result(game, number)
    if not (review and hand):
        raise Http404
    names, last = seat_names(game, reader), len(review.turns)
    at = _turn_number(asked, last)
    turn = review.turns[at - 1] if at else None
    table = turn.table if turn else review.dealt
    # The seat that moved comes first, where it is seen without scrolling.
    seats = sorted(table.hands, key=lambda seat: not (turn and seat == turn.seat))
    own_turns = [each for each in review.turns if each.seat == reader]
    missed = [each for each in own_turns if each.steps[-1].act is Act.MISS]
    return {
        "game": game,
        "number": number,
        "marks": [_marked(review, mark, names) for mark in review.marks],
        "first_mark": next(iter(review.marks), None),
        "all_judged": review.all_judged,
        "was_dealt_in": reader in table.hands,
        "had_stand_in": hand.had_stand_in(reader),
        "had_turn": bool(own_turns),
        "missed": len(missed),
        "missed_out": _missing_out(missed, names),
        "is_latest": number == game.hands_over and game.status != Status.PLAYING,
        "at": at,
        "last": last,
        "turn": turn,
        "sentences": turn_sentences(turn, names, reader) if turn else [],
        "wild": table.wild,
        "cut_sentence": cut_sentence(table.wild, table.rules),
        "jokers": jokers_for(table.wild, table.rules),
        "open_cards": table.open_pile[-_OPEN_CARDS_SHOWN:],
        "closed_count": table.closed_count,
        "seats": [_face_up(table, seat, names) for seat in seats],
    }


def _turn_number(asked: str, last: int) -> int:
    """A mistyped address still opens the review, at the nearest turn."""
    try:
        return min(max(int(asked), 0), last)
    except ValueError:
        return 0


def _missing_out(missed: list[Turn], names: list[str]) -> str:
    """Empty unless the last of these turns ended the reader's hand."""
    if not missed:
        return ""
    last = missed[-1]
    return outcome_sentence(last.steps[-1], last.table.results.get(last.seat), names, last.seat)


def _marked(review: Review, mark: Mark, names: list[str]) -> dict[str, Any]:
    turn = review.turns[review.turn_of(mark) - 1]
    better, view = mark.better.move, mark.view
    return {
        "turn": turn.number,
        "name": mistake_name(mark.mistake),
        "lost": points_lost_sentence(mark),
        "made": turn_sentences(turn, names, view.seat)[mark.step - turn.places.start],
        "better": move_sentence(better),
        "reason": reason_sentence(mark.better, view),
        "show": better.groups and judge(better.groups, view.wild, view.rules, better.card),
    }


def _face_up(table: Table, seat: int, names: list[str]) -> dict[str, Any]:
    result = table.results.get(seat)
    return {
        "number": seat,
        "name": names[seat],
        "result_name": result and ending_name(result, last_step(seat, table.history)),
        "grouping": table.best_of(seat),
    }
