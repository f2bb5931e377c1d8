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

from checker.api.errors import BodyTooLarge, field_error
from checker.hands import RulesError
from scorer import exports, reads, writes
from scorer.api import examples, requests, shapes
from scorer.api.base import SheetView, refusal
from scorer.api.keyed import CreatingView, VersionSerializer
from scorer.api.paging import paged
from scorer.api.replies import change_replies, keyed_sheet_reply, sheet_reply
from scorer.exports.downloads import asked_offset
from scorer.history import history_of
from scorer.ledger import actions
from scorer.ledger.entries import Format, Opening, Reversal
from scorer.ledger.errors import LedgerError
from scorer.ledger.opening import make_terms, start_sheet
from scorer.ledger.standing import Standing
from scorer.models import Sheet

_NEW_SHEET = requests.NewSheetSerializer()
_VERSION = VersionSerializer()
_UTC_OFFSET = OpenApiParameter(
    "utc_offset", int, description="Minutes ahead of UTC, for the day in the file's name."
)
_ROOM_FOR_MULTIPART = 64 * 1024
_UPLOAD = {
    "type": "object",
    "properties": {"file": {"type": "string", "format": "binary"}},
    "required": ["file"],
}


class _NewSheetView(CreatingView):
    def sheet_created(self, sheet: Sheet) -> Response:
        return self.created(keyed_sheet_reply(sheet), reverse("api:sheet", args=[sheet.id]))


class SheetsView(_NewSheetView):
    @extend_schema(
        summary="Start a sheet",
        request=requests.NewSheetSerializer,
        responses={201: shapes.SheetWithKeySerializer},
        examples=examples.NEW_SHEET,
    )
    def post(self, request: Request) -> Response:
        """Keep the `key` of the reply: every write needs it, and no later reply holds it."""
        try:
            opening = _opening(_NEW_SHEET.read(request.data))
        except (LedgerError, RulesError) as error:
            raise refusal(error) from error
        return self.sheet_created(writes.create_sheet(opening, self.idempotency_key))


def _opening(fields: dict[str, Any]) -> Opening:
    stakes = {name: fields.get(name) or 0 for name in ("point_value", "entry", "kitty")}
    terms = make_terms(Format(fields["format"]), fields["out_at"], fields["deals"], **stakes)
    return start_sheet(fields["players"], terms, fields["rules"].preset, fields["rules"].chosen)


class ImportView(_NewSheetView):
    parser_classes = (MultiPartParser,)
    max_body_bytes = exports.MAX_FILE_BYTES + _ROOM_FOR_MULTIPART

    @extend_schema(
        summary="Import a sheet",
        request={"multipart/form-data": _UPLOAD, "application/json": OpenApiTypes.OBJECT},
        responses={201: shapes.SheetWithKeySerializer},
    )
    def post(self, request: Request) -> Response:
        """Make a new sheet from a JSON export, sent as the field `file` or as the whole body."""
        try:
            sheet = writes.import_sheet(_uploaded(request), self.idempotency_key)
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
        responses={200: shapes.SheetSerializer, 304: OpenApiResponse(None, "Nothing has changed.")},
    )
    def get(self, request: Request, **_address: str) -> HttpResponse:
        """To follow a sheet, send the `ETag` of the last reply as `If-None-Match`."""
        sent = parse_etags(request.headers.get("If-None-Match", ""))
        version = reads.version_of(self.kwargs["id"]) if sent else None
        if version and {f'"{version}"', f'W/"{version}"', "*"}.intersection(sent):
            return HttpResponseNotModified(headers=_revalidated(version))
        sheet = self.find()
        return Response(sheet_reply(sheet), headers=_revalidated(sheet.version))

    @extend_schema(summary="Delete a sheet", parameters=[VersionSerializer], responses={204: None})
    def delete(self, request: Request, **_address: str) -> Response:
        """For good: no undo brings it back."""
        _fields, attempt = self.read_write(_VERSION)
        writes.delete_sheet(self.record, attempt.version)
        return Response(status=204)


def _revalidated(version: int) -> dict[str, str]:
    # Weak, because the reply may be compressed on its way.
    return {"ETag": f'W/"{version}"', "Cache-Control": "private, no-cache"}


class KeyView(SheetView):
    @extend_schema(
        summary="Replace the key",
        request=VersionSerializer,
        responses=shapes.SheetWithKeySerializer,
    )
    def post(self, request: Request, **_address: str) -> Response:
        """The old key, and every scorer's link that carries it, stops working at once."""
        _fields, attempt = self.read_write(_VERSION)
        sheet = writes.replace_key(self.record, attempt)
        return Response(keyed_sheet_reply(sheet), headers={"Cache-Control": "no-store"})


class _ReversingView(SheetView):
    def reverse(self, action: Callable[[Standing], Reversal], name: str) -> Response:
        """The sheet, and under `name` the action that was undone or redone."""
        _fields, attempt = self.read_write(_VERSION)
        sheet = writes.write(self.record, attempt, action)
        history, about = history_of(sheet), None
        if sheet.version == attempt.version + 1 and (change := history.changes[-1].action):
            [about] = change_replies(history, [change.position])
        return Response({**sheet_reply(sheet), name: about})


class UndoView(_ReversingView):
    @extend_schema(
        summary="Undo", request=VersionSerializer, responses=shapes.SheetAfterUndoSerializer
    )
    def post(self, request: Request, **_address: str) -> Response:
        """Take back the latest action; again, the one before."""
        return self.reverse(actions.undo, "undone")


class RedoView(_ReversingView):
    @extend_schema(
        summary="Redo", request=VersionSerializer, responses=shapes.SheetAfterRedoSerializer
    )
    def post(self, request: Request, **_address: str) -> Response:
        """Bring back what was undone last. Any other change ends that chance."""
        return self.reverse(actions.redo, "redone")


class HistoryView(SheetView):
    @extend_schema(
        summary="List every change",
        parameters=[requests.PageChoiceSerializer],
        responses=shapes.HistoryPageSerializer,
    )
    def get(self, request: Request, **_address: str) -> Response:
        """Oldest first, corrections and undos included."""
        history = history_of(self.find())
        positions = range(len(history.changes))
        return paged(request, positions, lambda page: change_replies(history, page))


class JsonExportView(SheetView):
    @extend_schema(
        summary="Export as JSON", parameters=[_UTC_OFFSET], responses=OpenApiTypes.OBJECT
    )
    def get(self, request: Request, **_address: str) -> HttpResponse:
        """Everything but the id and the key. It imports back whole."""
        return exports.json_download(self.find(), asked_offset(request._request))


class CsvExportView(SheetView):
    @extend_schema(
        summary="Export as CSV",
        parameters=[_UTC_OFFSET],
        responses={(200, "text/csv"): OpenApiTypes.STR},
    )
    def get(self, request: Request, **_address: str) -> HttpResponse:
        """A row a hand and a column a player."""
        return exports.csv_download(self.find(), asked_offset(request._request))
