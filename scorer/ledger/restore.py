"""Reading entries back, from the database or from a file that anyone may have edited."""

from collections.abc import Sequence
from typing import Any, cast

from checker.hands import Wild

from . import limits
from .codec import decode
from .entries import (
    Arrival,
    Correction,
    Departure,
    Entry,
    Event,
    Format,
    Hand,
    Opening,
    Payment,
    Rejoin,
    Renaming,
    Reseating,
    RuleChange,
    Ruling,
    Score,
    Split,
    Undo,
)
from .errors import LedgerError, Refusal
from .fold import open_sheet, step
from .names import clean_name
from .opening import clean_names, make_terms
from .replay import Ledger, opening_of, replay
from .scores import Claim, settle_claims
from .settlement import prize
from .standing import Standing


def decode_entry(data: Any, path: str = "") -> Entry:
    return decode(cast(type[Entry], Entry), data, path)


def restore(entries: Sequence[Entry]) -> Ledger:
    """Replay entries of unknown origin. Raises LedgerError, with `field` naming the bad entry.

    Every entry must make sense where it stands, undone ones included, since an undo or a
    correction can bring any earlier state back.
    """
    if len(entries) > limits.MOST_ENTRIES:
        raise LedgerError(Refusal.SHEET_FULL, limit=limits.MOST_ENTRIES, what="changes")
    opening = opening_of(entries)
    position = 0
    try:
        _check_opening(opening)
        audit = _Audit(opening, entries)
        for position in range(1, len(entries)):
            audit.admit(position)
    except LedgerError as error:
        error.field = f"entries.{position}"
        raise
    ledger = replay(entries)
    standing = ledger.standing
    if standing.hand_count > limits.MOST_HANDS:
        raise LedgerError(Refusal.SHEET_FULL, limit=limits.MOST_HANDS, what="hands")
    if standing.split and sum(standing.split.shares.values()) != prize(standing):
        raise LedgerError(Refusal.BAD_SHARES, "entries", prize=prize(standing))
    return ledger


def _require(holds: object) -> None:
    if not holds:
        raise LedgerError(Refusal.MALFORMED)


def _check_opening(opening: Opening) -> None:
    _require(make_terms(**vars(opening.terms)) == opening.terms)
    _require(clean_names(opening.names) == opening.names)


class _Audit:
    """Follows who is on the sheet, under which rules, and which entries stand; never the totals."""

    def __init__(self, opening: Opening, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.tables = {0: open_sheet(opening)[0]}  # after each entry that stands, by position
        self.last_number, self.last_id = 0, len(opening.names)
        self.hand_at: dict[int, int] = {}
        self.deleted_by: dict[int, int] = {}  # a hand's position, and its deletion's

    def admit(self, position: int) -> None:
        entry, table = self.entries[position], self.tables[next(reversed(self.tables))]
        if isinstance(entry, Undo):
            _require(len(self.tables) > 1)
            self.tables.popitem()
            return
        if isinstance(entry, Hand):
            _require(self.last_number < entry.number <= position)
            table.player(entry.dealer)
            _check_scores(table, entry.scores, entry.wild)
            self.last_number, self.hand_at[entry.number] = entry.number, position
        elif isinstance(entry, Correction):
            self._admit_correction(position, entry)
        elif isinstance(entry, Opening):
            _require(False)
        else:
            self.last_id += isinstance(entry, Arrival)
            _check_event(table, entry, f"p{self.last_id}")
            if isinstance(entry, Arrival | Renaming | Reseating | RuleChange):
                table = step(table, entry, Ruling(position))[0]
        self.tables[position] = table

    def _admit_correction(self, position: int, correction: Correction) -> None:
        hand = self.hand_at.get(correction.number, -1)
        _require(self._stands(hand))
        if correction.scores is None:
            self.deleted_by[hand] = position
        else:
            _check_scores(self.tables[hand], correction.scores, correction.wild)
        for ruling in correction.rulings:
            _require(ruling.position > hand and self._stands(ruling.position))
            _require(isinstance(self.entries[ruling.position], Hand | Rejoin | Arrival))
            _require(ruling.start is None or ruling.start >= 0)
            for player in ruling.struck:
                self.tables[ruling.position].player(player)

    def _stands(self, position: int) -> bool:
        return position in self.tables and self.deleted_by.get(position) not in self.tables


def _check_scores(table: Standing, scores: dict[str, Score], wild: Wild) -> None:
    claims = {player: Claim(**vars(score)) for player, score in scores.items()}
    settle_claims(table, claims, wild, (), [player.id for player in table.players])


def _check_event(table: Standing, event: Event, new_id: str) -> None:
    ids = [player.id for player in table.players]
    if isinstance(event, Arrival | Renaming):
        others = [player.name for player in table.players if player.id != event.player]
        _require(clean_name(event.name, others) == event.name)
    match event:
        case Arrival():
            _require(event.player == new_id and event.start >= 0 and len(ids) < limits.MOST_NAMES)
        case Rejoin():
            _require(event.player in ids and event.start >= 0)
        case Departure() | Renaming():
            _require(event.player in ids)
        case Reseating():
            _require(sorted(event.order) == sorted(ids) and event.dealer in ids)
        case Split():
            _require(table.terms.format is Format.POOL and event.shares)
            _require(event.shares.keys() <= set(ids) and min(event.shares.values()) >= 0)
        case Payment():
            _require({event.payer, event.payee} <= {*ids, None} and event.amount > 0)
