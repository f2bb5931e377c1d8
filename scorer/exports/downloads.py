"""The exports as responses that a browser saves."""

import re
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers

from scorer.models import Sheet

from .spreadsheet import export_csv
from .writing import export_json


def asked_offset(request: HttpRequest) -> int:
    """The minutes by which the reader's clock is ahead of UTC. They only date a file's name."""
    text = request.GET.get("utc_offset", "").strip()
    return int(text) if re.fullmatch(r"[-+]?\d{1,3}", text) else 0


def json_download(sheet: Sheet, utc_offset: int = 0) -> HttpResponse:
    return _download(f"{_name(sheet, utc_offset)}.json", export_json(sheet), "application/json")


def csv_download(sheet: Sheet, utc_offset: int = 0) -> HttpResponse:
    return _download(
        f"{_name(sheet, utc_offset)}.csv", export_csv(sheet), "text/csv; charset=utf-8"
    )


def _name(sheet: Sheet, utc_offset: int) -> str:
    began = sheet.created + timedelta(minutes=utc_offset)
    return f"rummy-{sheet.standing.terms.format}-{began:%Y-%m-%d}"


def _download(name: str, content: bytes, content_type: str) -> HttpResponse:
    response = HttpResponse(content, content_type=content_type)
    response["Content-Disposition"] = f'attachment; filename="{name}"'
    add_never_cache_headers(response)
    return response
