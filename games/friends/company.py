"""Who sits at a table. A change returns a new company. No Django.

It is stored under these field names. It holds every key and seed, so it is never sent out whole.
"""

import hmac
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from games.bots.levels import Level
from scorer.ledger.limits import FEWEST_PLAYERS
from scorer.ledger.names import clean_name

FOR_A_PERSON = "person"  # among the opponents, in place of a level
SHORTEST_CLOCK, LONGEST_CLOCK = 5, 600  # seconds


class Denial(StrEnum):
    WRONG_INVITE = "wrong_invite"
    TABLE_FULL = "table_full"
    ALREADY_STARTED = "already_started"
    TOO_FEW_PLAYERS = "too_few_players"
    NO_SUCH_SEAT = "no_such_seat"
    HOST_ONLY = "host_only"
    HINTS_OFF = "hints_off"
    TOO_SOON = "too_soon"
    NOT_SEATED = "wrong_key"
    NO_FRIENDS = "not_a_table_of_people"


class Denied(Exception):
    def __init__(self, objection: Denial) -> None:
        super().__init__(objection)
        self.objection = objection


@dataclass(frozen=True)
class Seat:
    """A computer's has a `level`, and a person's a `key`. One with neither is free."""

    level: Level | None = None
    key: str = ""
    name: str = ""
    member: str = ""  # their id in the table's club
    ticket: str = ""  # tells a repeat of the request that took the seat
    seed: str | None = None  # for the next deal, once they are ready
    away: bool = False

    @property
    def is_free(self) -> bool:
        return not (self.level or self.key)

    @property
    def is_present(self) -> bool:
        return bool(self.key) and not self.away

    @property
    def has_come(self) -> bool:
        return bool(self.level) or self.is_present

    @property
    def is_ready(self) -> bool:
        return self.seed is not None


@dataclass(frozen=True)
class Company:
    seats: tuple[Seat, ...]
    invite: str = ""  # none for a game against the computer
    clock: int | None = None  # seconds a turn
    hints: bool = True
    club: str = ""
    unused: int = 0  # seats that were taken away at the start, which a rematch has again
    rematch: str = ""  # the next game's id

    @property
    def opponents(self) -> str:
        return " ".join(seat.level or FOR_A_PERSON for seat in self.seats[1:])

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.key]

    @property
    def away(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.away]

    @property
    def ready(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_ready]

    @property
    def next_free(self) -> int:
        """Raises Denied."""
        for number, seat in enumerate(self.seats):
            if seat.is_free:
                return number
        raise Denied(Denial.TABLE_FULL)

    @property
    def is_full(self) -> bool:
        return not any(seat.is_free for seat in self.seats)

    @property
    def host(self) -> int:
        """The first who is present, or with nobody there the first seat."""
        return next((number for number, seat in enumerate(self.seats) if seat.is_present), 0)

    def may_host(self, number: int) -> bool:
        return number in (0, self.host)

    @property
    def may_start(self) -> bool:
        return all(seat.has_come for seat in self.seats) and self.seats[self.host].is_ready

    def seat_of(self, key: str) -> int | None:
        """Takes any text."""
        return next((each for each in self.people if _same(key, self.seats[each].key)), None)

    def accepts_invite(self, invite: str) -> bool:
        return bool(self.invite) and _same(invite, self.invite)

    def changed(self, numbers: Iterable[int], **fields: Any) -> "Company":
        seats = list(self.seats)
        for number in numbers:
            seats[number] = replace(seats[number], **fields)
        return replace(self, seats=tuple(seats))

    def with_person(self, person: Seat) -> "Company":
        """In the next free seat. Raises Denied, or LedgerError for the name."""
        number = self.next_free
        name = clean_name(person.name, (seat.name for seat in self.seats))
        return self.changed([number], **{**vars(person), "name": name})

    def with_computer(self, number: int, level: Level | None) -> "Company":
        """With no `level` the seat is freed. Whoever sat there loses it."""
        if not 0 < number < len(self.seats):
            raise Denied(Denial.NO_SUCH_SEAT)
        return self.changed([number], **vars(Seat(level)))

    def without(self, number: int) -> "Company":
        """Frees a seat before the start. The first must stay a person's, so the next moves up."""
        freed = self.changed([number], **vars(Seat()))
        if number or not freed.people:
            return freed
        heir = freed.people[0]
        return freed.without(heir).changed([0], **vars(self.seats[heir]) | {"seed": None})

    def of_those_who_came(self) -> "Company":
        """The host comes first, and the others keep their order round the table."""
        in_order = self.seats[self.host :] + self.seats[: self.host]
        seats = tuple(seat for seat in in_order if seat.has_come)
        if len(seats) < FEWEST_PLAYERS:
            raise Denied(Denial.TOO_FEW_PLAYERS)
        return replace(self, seats=seats, unused=self.unused + len(self.seats) - len(seats))

    def for_a_rematch(self, invite: str) -> "Company":
        """Everyone keeps their seat and key, and is away until they come."""
        seats = self.changed(self.people, away=True, seed=None, ticket="").seats
        return replace(
            self, seats=seats + (Seat(),) * self.unused, unused=0, invite=invite, rematch=""
        )


def _same(sent: str, secret: str) -> bool:
    return sent.isascii() and hmac.compare_digest(sent, secret)
