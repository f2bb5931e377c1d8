"""What a club's JSON holds. A field may be added with a default, but none may change.

`entries` is one flat list, in which a sheet's own entries follow its heading. So however large the
club, each item is small, and can be judged before the next is read.
"""

from dataclasses import dataclass
from typing import ClassVar

from scorer.clubs.roster import Roster
from scorer.clubs.settling import Party
from scorer.ledger.opening import Setup


@dataclass(frozen=True)
class ClubHeading:
    name: str
    currency: str
    round_to: int
    time_zone: str
    usual: Setup
    roster: Roster


@dataclass(frozen=True)
class SheetHeading:
    kind: ClassVar[str] = "sheet"
    batch: int
    members: dict[str, str]  # by player
    name: str = ""


@dataclass(frozen=True)
class PastItem:
    kind: ClassVar[str] = "past_result"
    batch: int
    evening: str
    settled: bool
    nets: dict[str, int]  # by member


@dataclass(frozen=True)
class OnlineSeat:
    rank: int
    won: bool
    hands: int
    drops: int
    points: int


@dataclass(frozen=True)
class OnlineItem:
    kind: ClassVar[str] = "online_result"
    batch: int
    began: str
    seats: dict[str, OnlineSeat]  # by member


@dataclass(frozen=True)
class PaymentItem:
    """One that is marked on a sheet is among that sheet's entries instead."""

    kind: ClassVar[str] = "club_payment"
    time: str
    payer: Party
    payee: Party
    amount: int
    taken_back: bool = False


Item = SheetHeading | PastItem | OnlineItem | PaymentItem
