"""Which actions stand, once undos and redos are worked in."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from .entries import Entry, Redo, Undo


@dataclass
class UndoStack:
    """The positions of actions. An undo takes the last of `done`, a redo the last of `undone`."""

    done: list[int] = field(default_factory=list)
    undone: list[int] = field(default_factory=list)

    def allows(self, entry: Entry) -> bool:
        if isinstance(entry, Undo):
            return bool(self.done)
        return bool(self.undone) or not isinstance(entry, Redo)

    def take(self, position: int, entry: Entry) -> int:
        """Gives the position of the action that this entry does, undoes or redoes."""
        if isinstance(entry, Undo):
            self.undone.append(self.done.pop())
            return self.undone[-1]
        if isinstance(entry, Redo):
            self.done.append(self.undone.pop())
        else:
            self.done.append(position)
            self.undone.clear()
        return self.done[-1]


def undo_stack(entries: Sequence[Entry]) -> UndoStack:
    stack = UndoStack()
    for position, entry in enumerate(entries[1:], 1):
        stack.take(position, entry)
    return stack
