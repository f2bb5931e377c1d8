"""The JSON export, which has every entry with its time, and both exports as downloads."""

import json
import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import starmap

from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers

from rummy_site.common.codec import encode
from scorer.exports.spreadsheet import export_csv
from scorer.ledger.restore import decode_entry
from scorer.models import Sheet
from scorer.reads import entry_texts

FORMAT_VERSION = 1
_WITH_SCORES = ('{"kind":"hand",', '{"kind":"correction",')
dumps = json.JSONEncoder(ensure_ascii=False).encode


def export_json(sheet: Sheet) -> bytes:
    """Holds neither the id nor the key, so passing the file on gives no way into the sheet."""
    standings = [
        {"id": player.id, "name": player.name, "total": player.total, "out": player.out}
        for player in sheet.standing.players
    ]
    members = [
        f'  "format_version": {FORMAT_VERSION}',
        *([f'  "name": {dumps(sheet.name)}'] if sheet.name else []),
        json_list("standings", map(dumps, standings)),
        json_list("entries", starmap(entry_text, entry_texts(sheet))),
    ]
    return ("{\n" + ",\n".join(members) + "\n}\n").encode()


def entry_text(stored: str, time: datetime) -> str:
    """Scores are nearly all of a long sheet, and are stored just as exported but for the spaces.

    Other entries are decoded, since a name may hold a comma, and old rules lack the newer ones.
    """
    if stored.startswith(_WITH_SCORES):
        text = stored.replace(",", ", ").replace(":", ": ")
    else:
        text = dumps(encode(decode_entry(json.loads(stored))))
    return f'{{"time": "{time.isoformat()}", {text[1:]}'


def json_list(name: str, items: Iterable[str]) -> str:
    lines = ",\n    ".join(items)
    return f'  "{name}": [\n    {lines}\n  ]'


def asked_offset(request: HttpRequest) -> int:
    """The minutes by which the reader's clock is ahead of UTC. They only date a file's name."""
    text = request.GET.get("utc_offset", "").strip()
    return int(text) if re.fullmatch(r"[-+]?\d{1,3}", text) else 0


def json_download(sheet: Sheet, utc_offset: int = 0) -> HttpResponse:
    return download(f"{_name(sheet, utc_offset)}.json", export_json(sheet), "application/json")


def csv_download(sheet: Sheet, utc_offset: int = 0) -> HttpResponse:
    return download(f"{_name(sheet, utc_offset)}.csv", export_csv(sheet), "text/csv; charset=utf-8")


def _name(sheet: Sheet, utc_offset: int) -> str:
    began = sheet.created + timedelta(minutes=utc_offset)
    return f"rummy-{sheet.standing.terms.format}-{began:%Y-%m-%d}"


def download(name: str, content: bytes, content_type: str) -> HttpResponse:
    response = HttpResponse(content, content_type=content_type)
    response["Content-Disposition"] = f'attachment; filename="{name}"'
    add_never_cache_headers(response)
    return response
