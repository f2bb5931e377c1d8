"""The view that every call on a sheet starts from, and the ledger's refusals as errors."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import NotFound
from rest_framework.response import Response

from checker.hands import RulesError
from rummy_site.common.api.serializers import VersionSerializer
from rummy_site.common.api.views import RecordView
from rummy_site.common.records import RecordGone
from scorer import writes
from scorer.api.errors import refusal
from scorer.api.serializers.replies import SheetSerializer
from scorer.ledger.entries import Event, Reversal
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.standing import Standing
from scorer.models import Sheet
from scorer.rates import spend_on_reading
from scorer.sentences import refusal_sentence

Fields = dict[str, Any]


class SheetView(RecordView[Sheet]):
    model = Sheet

    def write(
        self,
        serializer: type[VersionSerializer],
        action: Callable[[Standing, Fields], Event | Reversal],
    ) -> Response:
        fields, attempt = self.read_write(serializer)
        sheet = writes.write(self.record, attempt, lambda standing: action(standing, fields))
        return Response(self.shown(SheetSerializer, sheet))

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


class WholeSheetView(SheetView):
    """Reads all of a sheet, so finding it spends from a rate."""

    def find(self) -> Sheet:
        sheet = super().find()
        spend_on_reading(self.request._request, sheet)
        return sheet
