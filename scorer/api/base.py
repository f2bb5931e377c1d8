"""The view that every call on a sheet starts from, and the ledger's refusals as errors."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import APIException, NotFound
from rest_framework.response import Response

from checker.api.errors import engine_error, field_error
from checker.hands import RulesError
from scorer import writes
from scorer.api.keyed import RecordView, VersionSerializer
from scorer.api.replies import sheet_reply
from scorer.ledger.entries import Event, Reversal
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.scores import ImpossibleCards
from scorer.ledger.standing import Standing
from scorer.models import Sheet
from scorer.records import RecordGone
from scorer.sentences import refusal_sentence

Fields = dict[str, Any]


class SheetView(RecordView[Sheet]):
    model = Sheet

    def write(
        self, serializer: VersionSerializer, action: Callable[[Standing, Fields], Event | Reversal]
    ) -> Response:
        fields, attempt = self.read_write(serializer)
        sheet = writes.write(self.record, attempt, lambda standing: action(standing, fields))
        return Response(sheet_reply(sheet))

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, RecordGone):
            exc = NotFound(_("There is no such sheet. It may have been deleted."))
        elif isinstance(exc, LedgerError) and self._is_about_the_address(exc):
            exc = NotFound(refusal_sentence(exc), exc.code.value)
        elif isinstance(exc, LedgerError | RulesError):
            exc = refusal(exc)
        return super().handle_exception(exc)

    def _is_about_the_address(self, error: LedgerError) -> bool:
        if error.code is Refusal.UNKNOWN_PLAYER:
            return "player" in self.kwargs
        return error.code is Refusal.UNKNOWN_HAND


def refusal(error: LedgerError | RulesError) -> APIException:
    """A 400 pinned to the field at fault, such as `results.p2.points`."""
    if isinstance(error, RulesError):
        return engine_error(error, "rules" if error.name == "preset" else f"rules.{error.name}")
    attr = error.field or ""
    if error.player is not None and attr != "wild":  # The wild card is the whole hand's.
        attr = f"results.{error.player}.{attr}"
    return field_error(attr, _code(error), refusal_sentence(error))


def _code(error: LedgerError) -> str:
    if isinstance(error, ImpossibleCards):
        return error.error.code.value
    if error.code is Refusal.IMPOSSIBLE_VALUE and not any(error.details["possible"]):
        return "no_value_cards"
    return error.code.value
