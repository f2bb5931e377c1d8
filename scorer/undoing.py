"""What an undo would take back."""

import json

from scorer.ledger.entries import Entry, Undo
from scorer.ledger.restore import decode_entry
from scorer.models import EntryRow, Sheet

__all__ = ["next_to_undo"]


def next_to_undo(sheet: Sheet) -> Entry | None:
    """Reads from the end and stops there, so a long sheet costs no more than a short one."""
    standing = sheet.standing
    if not standing.undoable:
        return None
    # Each undo hides itself and one action, and nothing else lies after the one sought.
    hidden = standing.entry_count - 1 - standing.undoable
    rows = EntryRow.objects.filter(sheet=sheet, position__lt=standing.entry_count)
    undos = 0
    for text in rows.order_by("-position").values_list("entry_json", flat=True)[: hidden + 1]:
        entry = decode_entry(json.loads(text))
        if not (undos or isinstance(entry, Undo)):
            return entry
        undos += 1 if isinstance(entry, Undo) else -1
    return None
