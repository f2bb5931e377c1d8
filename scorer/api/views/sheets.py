"""Start, read, export, import and delete a sheet; its key and its history."""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponse, HttpResponseNotModified
from django.urls import reverse
from django.utils.http import parse_etags
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.exceptions import UnsupportedMediaType
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from checker.hands import RulesError
from rummy_site.common.api.errors import BodyTooLarge, field_error
from rummy_site.common.api.paging import PAGE_PARAMETER, asked_page
from rummy_site.common.api.serializers import VersionSerializer
from rummy_site.common.api.views import CreatingView
from rummy_site.common.forms import ROOM_FOR_MULTIPART
from rummy_site.common.rates import IMPORTING, UPLOADS
from scorer import exports, reads, writes
from scorer.api import examples
from scorer.api.errors import refusal
from scorer.api.serializers import replies, requests
from scorer.api.views.base import SheetView, WholeSheetView
from scorer.exports.writing import asked_offset
from scorer.history import history_of
from scorer.ledger import actions
from scorer.ledger.entries import Format, Opening, Reversal
from scorer.ledger.errors import LedgerError
from scorer.ledger.opening import make_terms, start_sheet
from scorer.ledger.standing import Standing
from scorer.models import Sheet

_UTC_OFFSET = OpenApiParameter(
    "utc_offset", int, description="Minutes ahead of UTC, for the day in the file's name."
)
_UPLOAD = {
    "type": "object",
    "properties": {"file": {"type": "string", "format": "binary"}},
    "required": ["file"],
}


class _NewSheetView(CreatingView):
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
        try:
            opening = _opening(body.validated_data)
        except (LedgerError, RulesError) as error:
            raise refusal(error) from error
        return self.sheet_created(writes.create_sheet(opening, self.idempotency_key, self.charge))


def _opening(fields: dict[str, Any]) -> Opening:
    stakes = {name: fields.get(name) or 0 for name in ("point_value", "entry", "kitty")}
    terms = make_terms(Format(fields["format"]), fields["out_at"], fields["deals"], **stakes)
    return start_sheet(fields["players"], terms, fields["rules"].preset, fields["rules"].chosen)


class ImportView(_NewSheetView):
    rate, creation_rate = UPLOADS, IMPORTING
    parser_classes = (MultiPartParser,)
    max_body_bytes = exports.MAX_FILE_BYTES + ROOM_FOR_MULTIPART

    @extend_schema(
        summary="Import a sheet",
        request={"multipart/form-data": _UPLOAD, "application/json": OpenApiTypes.OBJECT},
        responses={201: replies.SheetWithKeySerializer},
    )
    def post(self, request: Request) -> Response:
        """Make a new sheet from a JSON export, sent as the field `file` or as the whole body."""
        try:
            sheet = writes.import_sheet(_uploaded(request), self.idempotency_key, self.charge)
        except exports.BadFile as error:
            if error.code is exports.FileFault.TOO_LARGE:
                raise BodyTooLarge(exports.MAX_FILE_BYTES) from error
            raise field_error("file", error.code.value, error.sentence) from error
        return self.sheet_created(sheet)


def _uploaded(request: Request) -> bytes:
    media_type = request._request.content_type or ""
    if media_type == "application/json":
        return request._request.read()
    if media_type != MultiPartParser.media_type:
        raise UnsupportedMediaType(media_type)
    if len(files := request.FILES.getlist("file")) != 1:
        raise field_error("file", "required", _("Send one JSON export as the field “file”."))
    return bytes(files[0].read())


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
        version = reads.version_of(self.kwargs["id"]) if sent else None
        if version and {f'"{version}"', f'W/"{version}"', "*"}.intersection(sent):
            return HttpResponseNotModified(headers=_revalidated(version))
        sheet = self.find()
        return Response(
            self.shown(replies.SheetSerializer, sheet), headers=_revalidated(sheet.version)
        )

    @extend_schema(summary="Delete a sheet", parameters=[VersionSerializer], responses={204: None})
    def delete(self, request: Request, **_address: str) -> Response:
        """For good: no undo brings it back."""
        _fields, attempt = self.read_write(VersionSerializer)
        writes.delete_sheet(self.record, attempt.version)
        return Response(status=204)


def _revalidated(version: int) -> dict[str, str]:
    # Weak, because the reply may be compressed on its way.
    return {"ETag": f'W/"{version}"', "Cache-Control": "private, no-cache"}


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
