"""What a hand would do to the totals, asked for as it is typed. Nothing is written."""

from typing import Any

from django.http import Http404, HttpRequest, JsonResponse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from scorer.forms.hands import ScoresForm
from scorer.ledger import actions
from scorer.ledger.corrections import past_hand
from scorer.ledger.entries import Format, Hand, Result, Score
from scorer.ledger.errors import LedgerError
from scorer.ledger.fold import is_stopped_by_wrong_show
from scorer.ledger.replay import append
from scorer.ledger.scores import score_claim
from scorer.ledger.standing import Player, Standing
from scorer.models import Sheet
from scorer.reads import entries_of
from scorer.sentences import result_name
from scorer.sentences.notices import card_notices
from scorer.sentences.proposals import two_winners

from .access import scorer_only


@require_safe
@scorer_only
def preview_hand(request: HttpRequest, sheet: Sheet) -> JsonResponse:
    """With `number`, that hand is being corrected: its rules apply, and there are no totals."""
    number = request.GET.get("number")
    return preview(request, _standing_before(sheet, number) if number else sheet.standing, number)


def preview(request: HttpRequest, standing: Standing, number: str | None = None) -> JsonResponse:
    form = ScoresForm(standing, standing.players, request.GET)
    scores = _scores_so_far(form)
    totals = {} if number else _totals(form, scores)
    players = {player: _described(score) for player, score in scores.items()}
    notices = card_notices(int(number or standing.last_number + 1), scores, standing)
    if not form.errors:  # Once the hand is whole, the ledger refuses two winners itself.
        notices = [*two_winners(standing, scores), *notices]
    remarks = {"notice": next(iter(notices), ""), "question": _who_won(form, scores)}
    reply = {"scores": players, "totals": totals, "problems": form.problems}
    return JsonResponse(reply | {name: text for name, text in remarks.items() if text})


def _standing_before(sheet: Sheet, number: str) -> Standing:
    try:
        return past_hand(entries_of(sheet), int(number)).before
    except ValueError as error:
        raise Http404 from error


def _scores_so_far(form: ScoresForm) -> dict[str, Score]:
    scores = {}
    for player, claim in form.claims().items():
        try:
            scores[player] = score_claim(form.standing, player, claim, form.wild)
        except LedgerError as error:
            form.add_refusal(error)
    return scores


def _who_won(form: ScoresForm, scores: dict[str, Score]) -> str:
    """A pool's hand may have no winner, but a 0 beside a wrong show is more often the winner's."""
    results, standing = [score.result for score in scores.values()], form.standing
    is_whole = len(scores) >= len(standing.still_in) and not form.errors
    unmarked = Result.WON not in results and {Result.LOST, Result.WRONG_SHOW} <= set(results)
    if is_whole and unmarked and not is_stopped_by_wrong_show(results, standing.rules):
        return gettext("Who won this hand? Mark them as Won. If nobody did, tap Save again.")
    return ""


def _described(score: Score) -> dict[str, Any]:
    label = "" if score.result is Result.LOST else result_name(score.result)
    value = {"value_points": score.value_points} if score.value_points else {}
    return {"points": score.points, "label": label, **value}


def _totals(form: ScoresForm, scores: dict[str, Score]) -> dict[str, dict[str, Any]]:
    """A pool's totals move one by one. Elsewhere they depend on the whole hand."""
    before = form.standing
    if all(player.id in scores for player in before.still_in):
        try:
            actions.add_hand(before, form.claims(), form.wild)
        except LedgerError as error:
            form.add_refusal(error)
            return {}
    elif before.terms.format is not Format.POOL:
        return {}
    after, _ = append(before, Hand(before.last_number + 1, before.dealer, scores))
    return {
        player.id: {"total": player.total, "note": _note(after, player), "out": player.out}
        for player in map(after.player, scores)
    }


def _note(after: Standing, player: Player) -> str:
    if player.out:
        return gettext("Out")
    return gettext("Must play") if after.must_play(player) else ""
