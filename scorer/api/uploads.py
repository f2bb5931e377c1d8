"""A file to import, and the fields that say how to read a spreadsheet."""

from dataclasses import fields as fields_of
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import UnsupportedMediaType
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request

from rummy_site.common.api.bodies import MAX_BODY_BYTES, read_json
from rummy_site.common.api.errors import BodyTooLarge, field_error
from rummy_site.common.api.serializers import DayField, StrictSerializer, TextField
from scorer.api.serializers.requests import FORMATS, SetupSerializer
from scorer.spreadsheets.cells import rows_of_file
from scorer.spreadsheets.finding import find_table
from scorer.spreadsheets.table import Answers, Table

JSON_UPLOAD = {
    "multipart/form-data": {
        "type": "object",
        "properties": {"file": {"type": "string", "format": "binary"}},
        "required": ["file"],
    },
    "application/json": OpenApiTypes.OBJECT,
}


@extend_schema_field(OpenApiTypes.BINARY)
class _FileField(serializers.FileField):
    pass


def _answer(about: str) -> serializers.BooleanField:
    return serializers.BooleanField(required=False, help_text=about)


class SpreadsheetSerializer(StrictSerializer):
    file = _FileField(allow_empty_file=True)
    tab = TextField(required=False, help_text="In a workbook with several.")
    players = serializers.ListField(
        child=TextField(), required=False, help_text="The headings of the players' columns."
    )
    running_totals = _answer("Whether each figure is a total so far.")
    total_row = _answer("Whether a row that equals the sums above is their total.")
    day_first = _answer("Whether 04/01/2025 is in January.")
    played_on = DayField(required=False, help_text="For rows with no date.")


class SheetUploadSerializer(SpreadsheetSerializer, SetupSerializer):
    format = serializers.ChoiceField(
        FORMATS,
        required=False,
        help_text="A spreadsheet needs it. A JSON export needs only `file`.",
    )
    name = TextField(default="")


class ResultsUploadSerializer(SpreadsheetSerializer):
    settled = serializers.BooleanField(default=True, help_text="If false, balances change too.")
    members = serializers.DictField(
        child=TextField(), default=dict, help_text="Members' ids by heading. The rest go by name."
    )


def uploaded(request: Request) -> bytes:
    media_type = request._request.content_type or ""
    if media_type == "application/json":
        return request._request.read()
    if media_type != MultiPartParser.media_type:
        raise UnsupportedMediaType(media_type)
    if len(files := request.FILES.getlist("file")) != 1:
        raise field_error("file", "required", _("Send one file as the field “file”."))
    return bytes(files[0].read())


def read_upload(
    request: Request, data: bytes, serializer: type[SpreadsheetSerializer]
) -> tuple[Table, Answers, dict[str, Any]]:
    sent = {name: _value(name, texts) for name, texts in request.POST.lists() if any(texts)}
    body = serializer(data={**sent, "file": request.FILES.get("file")})
    body.is_valid(raise_exception=True)
    fields = body.validated_data
    answers = Answers(**{each.name: fields.get(each.name) for each in fields_of(Answers)})
    return find_table(rows_of_file(data, fields.get("tab")), answers.players), answers, fields


def _value(name: str, texts: list[str]) -> Any:
    """A form has only text, so a list is a repeated field or JSON, and an object is JSON."""
    if sum(map(len, texts)) > MAX_BODY_BYTES:
        raise BodyTooLarge(MAX_BODY_BYTES)
    if name in ("rules", "members", "players") and texts[0].startswith(("{", "[")):
        return read_json(texts[0].encode())
    return texts if name == "players" else texts[-1]
