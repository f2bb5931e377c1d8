"""The ledger's refusals as the API's errors, and the check that cards and figures agree."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from django.utils.translation import gettext as _
from rest_framework.exceptions import APIException, PermissionDenied

from checker.api.errors import engine_error, groups_must_be_marked
from checker.hands import RulesError, Wild
from rummy_site.common.api.errors import BodyTooLarge, field_error
from scorer.exports import MAX_FILE_BYTES, BadFile, FileFault
from scorer.ledger.entries import Hand, Score
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.scores import (
    Claim,
    ImpossibleCards,
    judge_attached,
    losers_score_nothing,
    score_claim,
)
from scorer.ledger.standing import Standing
from scorer.sentences import refusal_sentence
from scorer.spreadsheets.cells import MOST_BYTES
from scorer.spreadsheets.errors import BadSpreadsheet


def refusal(error: LedgerError | RulesError) -> APIException:
    """A 400 pinned to the field at fault, such as `results.p2.points`."""
    if isinstance(error, RulesError):
        return engine_error(error, "rules" if error.name == "preset" else f"rules.{error.name}")
    if error.code is Refusal.PROPOSALS_OFF:
        return PermissionDenied(refusal_sentence(error), error.code.value)
    attr = error.field or ""
    if error.player is not None and attr != "wild":  # The wild card is the whole hand's.
        attr = f"results.{error.player}.{attr}"
    return field_error(attr, _code(error), refusal_sentence(error))


def file_error(error: BadFile | BadSpreadsheet) -> APIException:
    if error.code == FileFault.TOO_LARGE:
        return BodyTooLarge(MAX_FILE_BYTES if isinstance(error, BadFile) else MOST_BYTES)
    attr = "file" if isinstance(error, BadFile) else error.field
    return field_error(attr, str(error.code), error.sentence)


def _code(error: LedgerError) -> str:
    if isinstance(error, ImpossibleCards):
        return error.error.code.value
    if error.code is Refusal.IMPOSSIBLE_VALUE and not any(error.details["possible"]):
        return "no_value_cards"
    return error.code.value


def check_counts(
    claims: Mapping[str, Claim],
    wild: Wild,
    table: Callable[[], Standing],
    written: Hand | None = None,
) -> None:
    """Results that are as already `written` are settled, and are not counted again."""
    counted_twice = {
        player: claim
        for player, claim in claims.items()
        if _has_cards_and_figures(claim) and not _is_as_written(player, claim, wild, written)
    }
    shows = {player: claim.groups for player, claim in claims.items() if claim.groups}
    if not counted_twice and not shows:
        return
    standing = table()
    for player, groups in shows.items():
        with groups_must_be_marked(f"results.{player}.groups"):
            judge_attached(groups, wild, standing.rules)
    stopped = losers_score_nothing([claim.result for claim in claims.values()], standing.rules)
    figures = ("value_points",) if stopped else ("points", "value_points")
    for player, claim in counted_twice.items():
        sent = score_claim(standing, player, claim, wild)
        held = score_claim(standing, player, replace(claim, points=None, value_points=None), wild)
        for figure in figures:
            _compare(f"results.{player}.{figure}", getattr(held, figure), getattr(sent, figure))


def _has_cards_and_figures(claim: Claim) -> bool:
    return bool(claim.cards or claim.groups) and (claim.points, claim.value_points) != (None, None)


def _is_as_written(player: str, claim: Claim, wild: Wild, written: Hand | None) -> bool:
    if not (written and written.wild == wild and (score := written.scores.get(player))):
        return False
    if claim.value_points is None:
        claim = replace(claim, value_points=score.value_points)
    return Score(**vars(claim)) == score


def _compare(attr: str, count: int, points: int) -> None:
    if count != points:
        sentence = _("These cards count %(count)d, not %(points)d. Send the one or the other.")
        detail = sentence % {"count": count, "points": points}
        raise field_error(attr, "points_differ_from_cards", detail)
