"""Start, read, export, import and delete a sheet; its key and its history."""

from collections.abc import Callable

from django.http import HttpResponse, HttpResponseNotModified
from django.urls import reverse
from django.utils.http import parse_etags
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from rummy_site.common.api.paging import PAGE_PARAMETER, asked_page
from rummy_site.common.api.serializers import VersionSerializer
from rummy_site.common.api.views import CreatingView
from rummy_site.common.forms import ROOM_FOR_MULTIPART
from rummy_site.common.rates import IMPORTING, UPLOADS
from rummy_site.common.records import RecordGone, Stamp
from scorer import exports, reads, writes
from scorer.api import examples
from scorer.api.serializers import replies, requests
from scorer.api.uploads import JSON_UPLOAD, SheetUploadSerializer, read_upload, uploaded
from scorer.api.views.base import RefusingView, SheetView, WholeSheetView
from scorer.exports.text import is_json
from scorer.exports.writing import asked_offset
from scorer.history import history_of
from scorer.ledger import actions
from scorer.ledger.entries import Reversal
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.standing import Standing
from scorer.models import Sheet
from scorer.sentences.summary import sheet_summary
from scorer.spreadsheets.hands import read_hands

_UTC_OFFSET = OpenApiParameter(
    "utc_offset", int, description="Minutes ahead of UTC, for the day on which it began."
)


class _NewSheetView(RefusingView, CreatingView):
    def sheet_created(self, sheet: Sheet) -> Response:
        return self.created(
            self.shown(replies.SheetWithKeySerializer, sheet), reverse("api:sheet", args=[sheet.id])
        )


class SheetsView(_NewSheetView):
    @extend_schema(
        summary="Start a sheet",
        request=requests.NewSheetSerializer,
        responses={201: replies.SheetWithKeySerializer},
        examples=examples.NEW_SHEET,
    )
    def post(self, request: Request) -> Response:
        """Keep the `key` of the reply: every write needs it, and no later reply holds it."""
        body = requests.NewSheetSerializer(data=request.data)
        body.is_valid(raise_exception=True)
        fields = body.validated_data
        opening = requests.setup_of(fields).opening(fields["players"])
        sheet = writes.create_sheet(opening, self.idempotency_key, self.charge, fields["name"])
        return self.sheet_created(sheet)


class ImportView(_NewSheetView):
    rate, creation_rate = UPLOADS, IMPORTING
    parser_classes = (MultiPartParser,)
    max_body_bytes = exports.MAX_FILE_BYTES + ROOM_FOR_MULTIPART

    @extend_schema(
        summary="Import a sheet",
        request={**JSON_UPLOAD, "multipart/form-data": SheetUploadSerializer},
        responses={201: replies.SheetWithKeySerializer},
    )
    def post(self, request: Request) -> Response:
        """Make a new sheet from a spreadsheet with a row a hand, or from a JSON export.

        An export may also be the whole body.
        """
        data, key = uploaded(request), self.idempotency_key
        if is_json(data) or not (request._request.FILES and request.POST.get("format")):
            return self.sheet_created(writes.import_sheet(data, key, self.charge))
        table, answers, fields = read_upload(request, data, SheetUploadSerializer)
        hands = read_hands(table, requests.setup_of(fields), answers)
        return self.sheet_created(hands.create(fields["name"], key, self.charge))


class OneSheetView(SheetView):
    @extend_schema(
        summary="Read a sheet",
        parameters=[OpenApiParameter("If-None-Match", str, OpenApiParameter.HEADER)],
        responses={
            200: replies.SheetSerializer,
            304: OpenApiResponse(None, "Nothing has changed."),
        },
    )
    def get(self, request: Request, **_address: str) -> HttpResponse:
        """To follow a sheet, send the `ETag` of the last reply as `If-None-Match`."""
        sent = parse_etags(request.headers.get("If-None-Match", ""))
        stamp = reads.stamp_of(self.kwargs["id"]) if sent else None
        if stamp and {f'"{stamp}"', f'W/"{stamp}"', "*"}.intersection(sent):
            return HttpResponseNotModified(headers=_revalidated(stamp))
        sheet = self.find()
        return Response(
            self.shown(replies.SheetSerializer, sheet), headers=_revalidated(sheet.stamp)
        )

    @extend_schema(
        summary="Name a sheet, or turn counts sent in on or off",
        request=requests.SheetSettingsSerializer,
        responses=replies.SheetSerializer,
    )
    def patch(self, request: Request, **_address: str) -> Response:
        """Neither is a part of the history, so undo leaves them alone."""
        fields, attempt = self.read_write(requests.SheetSettingsSerializer)
        sheet = writes.edit(self.record, attempt, fields.get("name"), fields.get("takes_proposals"))
        return Response(self.shown(replies.SheetSerializer, sheet))

    @extend_schema(summary="Delete a sheet", parameters=[VersionSerializer], responses={204: None})
    def delete(self, request: Request, **_address: str) -> Response:
        """For good: no undo brings it back."""
        _fields, attempt = self.read_write(VersionSerializer)
        writes.delete_sheet(self.record, attempt.version)
        return Response(status=204)


def _revalidated(stamp: Stamp) -> dict[str, str]:
    # Weak, because the reply may be compressed on its way.
    return {"ETag": f'W/"{stamp}"', "Cache-Control": "private, no-cache"}


class NextSheetView(SheetView):
    changes_record = False

    @extend_schema(
        summary="Send viewers on to the next sheet",
        request=requests.NextSheetSerializer,
        responses=replies.SheetSerializer,
    )
    def put(self, request: Request, **_address: str) -> Response:
        """As "Play again" does. Their pages follow once this sheet is finished."""
        body = requests.NextSheetSerializer(data=request.data)
        body.is_valid(raise_exception=True)
        try:
            writes.lead_on(self.record, Sheet.find(body.validated_data["id"]))
        except RecordGone:
            raise LedgerError(Refusal.NO_SUCH_SHEET, "id") from None
        return Response(self.shown(replies.SheetSerializer, self.find()))


class SummaryView(SheetView):
    @extend_schema(
        summary="Sum up for a chat", parameters=[_UTC_OFFSET], responses=replies.SummarySerializer
    )
    def get(self, request: Request, **_address: str) -> Response:
        """The date, the standings, who still pays whom, and the viewing link."""
        sheet = self.find()
        link = request.build_absolute_uri(reverse("scorer:sheet", args=[sheet.id]))
        summary = sheet_summary(sheet, reads.day_of(sheet, asked_offset(request._request)), link)
        return Response(replies.SummarySerializer(summary).data)


class KeyView(SheetView):
    @extend_schema(
        summary="Replace the key",
        request=VersionSerializer,
        responses=replies.SheetWithKeySerializer,
    )
    def post(self, request: Request, **_address: str) -> Response:
        """The old key, and every scorer's link that carries it, stops working at once."""
        _fields, attempt = self.read_write(VersionSerializer)
        sheet = writes.replace_key(self.record, attempt)
        return Response(
            self.shown(replies.SheetWithKeySerializer, sheet), headers={"Cache-Control": "no-store"}
        )


class _ReversingView(SheetView):
    def reverse(
        self, action: Callable[[Standing], Reversal], reply: type[replies.SheetSerializer]
    ) -> Response:
        """The sheet, and the action that was undone or redone."""
        _fields, attempt = self.read_write(VersionSerializer)
        sheet = writes.write(self.record, attempt, action)
        history = history_of(sheet)
        change = history.changes[-1].action if sheet.version == attempt.version + 1 else None
        return Response(self.shown(reply, sheet, reversed=change, undone=history.undone))


class UndoView(_ReversingView):
    @extend_schema(
        summary="Undo", request=VersionSerializer, responses=replies.SheetAfterUndoSerializer
    )
    def post(self, request: Request, **_address: str) -> Response:
        """Take back the latest action; again, the one before."""
        return self.reverse(actions.undo, replies.SheetAfterUndoSerializer)


class RedoView(_ReversingView):
    @extend_schema(
        summary="Redo", request=VersionSerializer, responses=replies.SheetAfterRedoSerializer
    )
    def post(self, request: Request, **_address: str) -> Response:
        """Bring back what was undone last. Any other change ends that chance."""
        return self.reverse(actions.redo, replies.SheetAfterRedoSerializer)


class HistoryView(WholeSheetView):
    @extend_schema(
        summary="List every change",
        parameters=[PAGE_PARAMETER],
        responses=replies.HistoryPageSerializer,
    )
    def get(self, request: Request, **_address: str) -> Response:
        """Oldest first, corrections and undos included."""
        history = history_of(self.find())
        page = asked_page(request, history.changes)
        context = {"request": request, "undone": history.undone}
        return Response(replies.HistoryPageSerializer(page, context=context).data)


class JsonExportView(WholeSheetView):
    @extend_schema(
        summary="Export as JSON", parameters=[_UTC_OFFSET], responses=OpenApiTypes.OBJECT
    )
    def get(self, request: Request, **_address: str) -> HttpResponse:
        """Everything but the id and the key. It imports back whole."""
        return exports.json_download(self.find(), asked_offset(request._request))


class CsvExportView(WholeSheetView):
    @extend_schema(
        summary="Export as CSV",
        parameters=[_UTC_OFFSET],
        responses={(200, "text/csv"): OpenApiTypes.STR},
    )
    def get(self, request: Request, **_address: str) -> HttpResponse:
        """A row a hand and a column a player."""
        return exports.csv_download(self.find(), asked_offset(request._request))
