"""What can be written on a sheet.

An entry is a settled fact: cards are already counted and starting totals worked out, so replaying
a sheet asks nothing of the engine. Amounts are whole hundredths. Entries are stored and exported
under these field names; a field may be added with a default, but none may change.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Literal

from checker.hands import Card, Rules, Wild

OnConflict = Literal["keep", "recompute"]
SplitMethod = Literal["equal", "drops", "custom"]


class Format(StrEnum):
    POINTS = "points"
    POOL = "pool"
    DEALS = "deals"


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    FIRST_DROP = "first_drop"
    MIDDLE_DROP = "middle_drop"
    WRONG_SHOW = "wrong_show"
    SAT_OUT = "sat_out"

    @property
    def is_drop(self) -> bool:
        return self in (Result.FIRST_DROP, Result.MIDDLE_DROP)

    @property
    def settles_value_cards(self) -> bool:
        return self in (Result.WON, Result.LOST, Result.WRONG_SHOW)

    @property
    def stayed_in(self) -> bool:
        return self in (Result.WON, Result.LOST)


@dataclass(frozen=True)
class Terms:
    """What the table agreed before the first hand."""

    format: Format
    out_at: int | None = None
    deals: int | None = None
    point_value: int = 0
    entry: int = 0
    kitty: int = 0  # hundredths of a per cent


@dataclass(frozen=True)
class Score:
    """One player's hand. `cards` were counted; `groups` and `finish` were shown."""

    result: Result
    points: int = 0
    deal_show: bool = False
    cards: tuple[Card, ...] = ()
    groups: tuple[tuple[Card, ...], ...] = ()
    finish: Card | None = None
    value_points: int = 0  # what its value cards collect from each other player

    @property
    def has_cards(self) -> bool:
        return bool(self.cards or self.groups)


@dataclass(frozen=True)
class Opening:
    kind: ClassVar[str] = "opening"
    terms: Terms
    rules: Rules
    names: tuple[str, ...]  # of p1, p2 and so on


@dataclass(frozen=True)
class Hand:
    kind: ClassVar[str] = "hand"
    number: int
    dealer: str
    scores: dict[str, Score]
    wild: Wild = None


@dataclass(frozen=True)
class Rejoin:
    kind: ClassVar[str] = "rejoin"
    player: str
    start: int


@dataclass(frozen=True)
class Arrival:
    kind: ClassVar[str] = "arrival"
    player: str
    name: str
    start: int


@dataclass(frozen=True)
class Departure:
    kind: ClassVar[str] = "departure"
    player: str


@dataclass(frozen=True)
class Renaming:
    kind: ClassVar[str] = "renaming"
    player: str
    name: str


@dataclass(frozen=True)
class Reseating:
    kind: ClassVar[str] = "reseating"
    order: tuple[str, ...]
    dealer: str


@dataclass(frozen=True)
class RuleChange:
    kind: ClassVar[str] = "rule_change"
    rules: Rules


@dataclass(frozen=True)
class Split:
    kind: ClassVar[str] = "split"
    method: SplitMethod
    shares: dict[str, int]


@dataclass(frozen=True)
class Finish:
    """The table stops a points or deals sheet."""

    kind: ClassVar[str] = "finish"


@dataclass(frozen=True)
class Payment:
    """A transfer marked as paid, or that mark taken off. `payee` is None for the kitty."""

    kind: ClassVar[str] = "payment"
    payer: str | None
    payee: str | None
    amount: int
    paid: bool = True
    fewest: bool = False  # from the list of fewest transfers, and not from the one in seat order


@dataclass(frozen=True)
class Ruling:
    """What a `recompute` decided about the entry at `position`, in place of what was written."""

    position: int
    void: bool = False
    struck: tuple[str, ...] = ()
    start: int | None = None


@dataclass(frozen=True)
class Correction:
    """New scores for a hand; `scores` is None to delete it."""

    kind: ClassVar[str] = "correction"
    number: int
    scores: dict[str, Score] | None
    wild: Wild = None
    on_conflict: OnConflict | None = None
    rulings: tuple[Ruling, ...] = ()


@dataclass(frozen=True)
class Undo:
    kind: ClassVar[str] = "undo"


@dataclass(frozen=True)
class Redo:
    kind: ClassVar[str] = "redo"


# An event adds to the evening. The other entries rewrite its past, and need a replay.
Event = (
    Hand
    | Rejoin
    | Arrival
    | Departure
    | Renaming
    | Reseating
    | RuleChange
    | Split
    | Finish
    | Payment
)
Reversal = Undo | Redo
Entry = Opening | Event | Correction | Reversal
