"""Which actions stand, once undos and redos are worked in."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from .entries import Entry, Redo, Undo


@dataclass
class UndoStack:
    """The positions of actions. An undo takes the last of `done`, a redo the last of `undone`."""

    done: dict[int, None] = field(default_factory=dict)  # in order, and quick to look in
    undone: list[int] = field(default_factory=list)

    @property
    def latest(self) -> int:
        """The last action that stands, or else the opening."""
        return next(reversed(self.done), 0)

    def allows(self, entry: Entry) -> bool:
        if isinstance(entry, Undo):
            return bool(self.done)
        return bool(self.undone) or not isinstance(entry, Redo)

    def take(self, position: int, entry: Entry) -> int:
        """Gives the position of the action that this entry does, undoes or redoes."""
        if isinstance(entry, Undo):
            self.undone.append(self.done.popitem()[0])
            return self.undone[-1]
        if isinstance(entry, Redo):
            position = self.undone.pop()
        else:
            self.undone.clear()
        self.done[position] = None
        return position


def undo_stack(entries: Sequence[Entry]) -> UndoStack:
    stack = UndoStack()
    for position, entry in enumerate(entries[1:], 1):
        stack.take(position, entry)
    return stack
