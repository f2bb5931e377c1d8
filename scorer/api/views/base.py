"""The view that every call on a sheet starts from, and the ledger's refusals as errors."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext_lazy
from rest_framework.exceptions import NotFound
from rest_framework.response import Response

from checker.hands import RulesError
from rummy_site.common.api.serializers import VersionSerializer
from rummy_site.common.api.views import ApiView, RecordView
from scorer import writes
from scorer.api.errors import file_error, refusal
from scorer.api.serializers.replies import SheetSerializer
from scorer.exports import BadFile
from scorer.ledger.entries import Event, Reversal
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.standing import Standing
from scorer.models import Sheet
from scorer.rates import spend_on_reading
from scorer.sentences import refusal_sentence
from scorer.spreadsheets.errors import BadSpreadsheet

Fields = dict[str, Any]


# A refusal about a part of the address is a 404.
_IN_THE_ADDRESS = {
    Refusal.UNKNOWN_PLAYER: "player",
    Refusal.UNKNOWN_HAND: "number",
    Refusal.UNKNOWN_MEMBER: "member",
    Refusal.NO_SUCH_SHEET: "sheet",
    Refusal.NO_SUCH_PAYMENT: "number",
    Refusal.NO_SUCH_IMPORT: "number",
    Refusal.NO_SUCH_ONLINE_GAME: "number",
}


class RefusingView(ApiView):
    """Turns the scorer's refusals into the API's errors."""

    missing = gettext_lazy("There is no such sheet. It may have been deleted.")

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, LedgerError) and self._is_about_the_address(exc):
            exc = NotFound(refusal_sentence(exc), exc.code.value)
        elif isinstance(exc, LedgerError | RulesError):
            exc = refusal(exc)
        elif isinstance(exc, BadFile | BadSpreadsheet):
            exc = file_error(exc)
        return super().handle_exception(exc)

    def _is_about_the_address(self, error: LedgerError) -> bool:
        return _IN_THE_ADDRESS.get(error.code) in self.kwargs and error.field in (
            None,
            *self.kwargs,
        )


class SheetView(RefusingView, RecordView[Sheet]):
    model = Sheet

    def write(
        self,
        serializer: type[VersionSerializer],
        action: Callable[[Standing, Fields], Event | Reversal],
    ) -> Response:
        fields, attempt = self.read_write(serializer)
        sheet = writes.write(self.record, attempt, lambda standing: action(standing, fields))
        return Response(self.shown(SheetSerializer, sheet))


class WholeSheetView(SheetView):
    """Reads all of a sheet, so finding it spends from a rate."""

    def find(self) -> Sheet:
        sheet = super().find()
        spend_on_reading(self.request._request, sheet)
        return sheet
