"""Entries in, standings out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from .entries import Arrival, Correction, Entry, Event, Hand, Opening, Ruling, Split
from .errors import LedgerError, Refusal
from .fold import Line, open_sheet, step
from .standing import Standing
from .undoing import undo_stack


@dataclass(frozen=True)
class Ledger:
    standing: Standing
    lines: tuple[Line, ...]


class Moment(NamedTuple):
    """An event that still stands, as corrections have left it."""

    event: Event
    ruling: Ruling
    corrected: bool = False


def append(standing: Standing, event: Event) -> tuple[Standing, Line | None]:
    """What `replay` would give with one more event, without reading the earlier ones."""
    after, line = step(standing, event, Ruling(standing.entry_count))
    counted = _with_counters(after, standing, [event])
    return replace(counted, undoable=standing.undoable + 1, redoable=0), line


def replay(entries: Sequence[Entry]) -> Ledger:
    start, first_line = open_sheet(opening_of(entries))
    standing, lines = start, [first_line]
    for moment in timeline(entries):
        standing, line = step(standing, moment.event, moment.ruling)
        if line:
            lines.append(replace(line, corrected=True) if moment.corrected else line)
    stack = undo_stack(entries)
    standing = replace(standing, undoable=len(stack.done), redoable=len(stack.undone))
    return Ledger(_with_counters(standing, start, entries[1:]), tuple(lines))


def opening_of(entries: Sequence[Entry]) -> Opening:
    if not entries or not isinstance(entries[0], Opening):
        raise LedgerError(Refusal.MALFORMED, "entries.0")
    return entries[0]


def timeline(entries: Sequence[Entry]) -> list[Moment]:
    """The evening as it now stands, with undos and corrections worked in."""
    moments: dict[int, Moment] = {}
    hand_at: dict[int, int] = {}
    splits: list[int] = []
    for position in undo_stack(entries).done:
        entry = entries[position]
        if isinstance(entry, Correction):
            _correct(moments, hand_at[entry.number], entry)
            while splits:
                del moments[splits.pop()]
        elif isinstance(entry, Event):
            moments[position] = Moment(entry, Ruling(position))
            if isinstance(entry, Hand):
                hand_at[entry.number] = position
            elif isinstance(entry, Split):
                splits.append(position)
    return list(moments.values())


def standings_through(start: Standing, moments: Iterable[Moment]) -> Iterator[Standing]:
    """The standing before each moment, and then the one after the last."""
    yield start
    for moment in moments:
        start = step(start, moment.event, moment.ruling)[0]
        yield start


def _correct(moments: dict[int, Moment], position: int, correction: Correction) -> None:
    hand, ruling, _ = moments[position]
    if correction.scores is None:
        del moments[position]
    elif isinstance(hand, Hand):
        corrected = replace(hand, scores=correction.scores, wild=correction.wild)
        moments[position] = Moment(corrected, ruling, corrected=True)
    for later in correction.rulings:
        moments[later.position] = moments[later.position]._replace(ruling=later)


def _with_counters(standing: Standing, before: Standing, added: Sequence[Entry]) -> Standing:
    numbers = [entry.number for entry in added if isinstance(entry, Hand)]
    return replace(
        standing,
        entry_count=before.entry_count + len(added),
        last_number=max([before.last_number, *numbers]),
        last_id=before.last_id + sum(isinstance(entry, Arrival) for entry in added),
    )
