"""The exports as responses that a browser saves."""

from django.http import HttpResponse
from django.utils.cache import add_never_cache_headers

from scorer.models import Sheet

from .spreadsheet import export_csv
from .writing import export_json


def json_download(sheet: Sheet) -> HttpResponse:
    return _download(sheet, export_json(sheet), "json", "application/json")


def csv_download(sheet: Sheet) -> HttpResponse:
    return _download(sheet, export_csv(sheet), "csv", "text/csv; charset=utf-8")


def _download(sheet: Sheet, content: bytes, extension: str, content_type: str) -> HttpResponse:
    name = f"rummy-{sheet.standing.terms.format}-{sheet.created:%Y-%m-%d}.{extension}"
    response = HttpResponse(content, content_type=content_type)
    response["Content-Disposition"] = f'attachment; filename="{name}"'
    add_never_cache_headers(response)
    return response
