"""The JSON export: every entry with its time, one to a line."""

import json
from typing import Any

from scorer.ledger.codec import encode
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
