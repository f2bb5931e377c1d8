"""A sheet's entries as a reader follows them, with undos and redos tied to their actions."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext as _

from scorer import reads
from scorer.ledger.entries import Correction, Entry, Hand, Opening, Reversal, Undo
from scorer.ledger.undoing import UndoStack
from scorer.models import Sheet
from scorer.sentences import entry_sentence, names_after
from scorer.sentences.rescoring import Difference, differences


@dataclass(frozen=True)
class Change:
    """An entry, with the names of its time."""

    position: int
    entry: Entry
    time: datetime
    names: Mapping[str, str]
    replaced: Hand | Correction | None = None  # by a correction
    action: "Change | None" = None  # that an undo or a redo is about

    @property
    def sentence(self) -> str:
        if not self.action:
            return entry_sentence(self.entry, self.names)
        undo = isinstance(self.entry, Undo)
        sentence = _("Undo: %(change)s") if undo else _("Redo: %(change)s")
        return sentence % {"change": self.action.sentence}

    @property
    def differences(self) -> list[Difference]:
        if self.replaced and isinstance(self.entry, Correction):
            return differences(self.replaced, self.entry, self.names)
        return []


@dataclass(frozen=True)
class History:
    changes: list[Change]  # oldest first
    stack: UndoStack
    redoable: bool

    @property
    def undone(self) -> set[int]:
        """The positions of the actions that no longer stand."""
        taken_back = {change.action.position for change in self.changes if change.action}
        return taken_back.difference(self.stack.done)

    @property
    def next_to_undo(self) -> Change | None:
        return self.changes[self.stack.latest] if self.stack.done else None

    @property
    def next_to_redo(self) -> Change | None:
        return self.changes[self.stack.undone[-1]] if self.redoable and self.stack.undone else None


def history_of(sheet: Sheet) -> History:
    history = History([], UndoStack(), sheet.standing.can_redo)
    versions: dict[int, list[tuple[int, Hand | Correction]]] = defaultdict(list)  # by hand
    for position, (entry, time) in enumerate(reads.history(sheet)):
        names, replaced, action = _names_now(history), None, None
        if isinstance(entry, Correction):
            earlier = reversed(versions[entry.number])
            replaced = next(hand for at, hand in earlier if at in history.stack.done)
        if isinstance(entry, Hand | Correction):
            versions[entry.number].append((position, entry))
        if not isinstance(entry, Opening):
            target = history.stack.take(position, entry)
            action = history.changes[target] if isinstance(entry, Reversal) else None
        history.changes.append(Change(position, entry, time, names, replaced, action))
    return history


def undo_and_redo(sheet: Sheet) -> tuple[str | None, str | None]:
    """What each would do. Only just after one of them does that take more than the last entry."""
    if not sheet.standing.can_undo and not sheet.standing.can_redo:
        return None, None
    if not isinstance(last := reads.last_entry(sheet), Reversal):
        return entry_sentence(last, {each.id: each.name for each in sheet.standing.players}), None
    history = history_of(sheet)
    undo, redo = history.next_to_undo, history.next_to_redo
    return undo.sentence if undo else None, redo.sentence if redo else None


def _names_now(history: History) -> Mapping[str, str]:
    if not history.changes:
        return {}
    latest = history.changes[history.stack.latest]
    return names_after(latest.entry, latest.names)
