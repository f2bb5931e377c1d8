"""The JSON export, which has every entry with its time, and both exports as downloads."""

import json
import re
from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers

from rummy_site.common.codec import encode
from scorer.exports.spreadsheet import export_csv
from scorer.models import Sheet
from scorer.reads import history

FORMAT_VERSION = 1


def export_json(sheet: Sheet) -> bytes:
    """Holds neither the id nor the key, so passing the file on gives no way into the sheet."""
    standings = [
        {"id": player.id, "name": player.name, "total": player.total, "out": player.out}
        for player in sheet.standing.players
    ]
    entries = [{"time": time.isoformat(), **encode(entry)} for entry, time in history(sheet)]
    members = [
        f'  "format_version": {FORMAT_VERSION}',
        _list("standings", standings),
        _list("entries", entries),
    ]
    return ("{\n" + ",\n".join(members) + "\n}\n").encode()


def _list(name: str, items: list[dict[str, Any]]) -> str:
    lines = ",\n".join(f"    {json.dumps(item, ensure_ascii=False)}" for item in items)
    return f'  "{name}": [\n{lines}\n  ]'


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
