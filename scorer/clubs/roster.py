"""A club's people. An id is permanent, whatever the name becomes, and is never used again."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.names import clean_name, is_same_name

MOST_MEMBERS = 300


class Status(StrEnum):
    MEMBER = "member"
    GUEST = "guest"
    RETIRED = "retired"


@dataclass(frozen=True)
class Member:
    id: str
    name: str
    status: Status = Status.MEMBER


@dataclass(frozen=True)
class Roster:
    members: tuple[Member, ...] = ()
    last_id: int = 0

    @cached_property
    def by_id(self) -> dict[str, Member]:
        return {member.id: member for member in self.members}

    def member(self, member_id: str, field: str = "member") -> Member:
        if member_id not in self.by_id:
            raise LedgerError(Refusal.UNKNOWN_MEMBER, field)
        return self.by_id[member_id]

    def named(self, name: str) -> Member | None:
        return next((each for each in self.members if is_same_name(each.name, name)), None)

    def with_new(self, name: str, status: Status = Status.MEMBER, field: str = "name") -> "Roster":
        if len(self.members) >= MOST_MEMBERS:
            raise LedgerError(Refusal.TOO_MANY_MEMBERS, field, limit=MOST_MEMBERS)
        member = Member(f"m{self.last_id + 1}", self._free_name(name, field), status)
        return Roster((*self.members, member), self.last_id + 1)

    def with_all(self, names: Iterable[str], field: str = "members") -> "Roster":
        roster = self
        for place, name in enumerate(names):
            roster = roster.with_new(name, field=f"{field}.{place}")
        return roster

    def edited(self, member_id: str, name: str | None, status: Status | None) -> "Roster":
        old = self.member(member_id)
        name = old.name if name is None else self.without(old.id)._free_name(name, "name")
        new = Member(old.id, name, status or old.status)
        return replace(self, members=tuple(new if each is old else each for each in self.members))

    def without(self, member_id: str) -> "Roster":
        gone = self.member(member_id)
        return replace(self, members=tuple(each for each in self.members if each is not gone))

    def matched(
        self, names: Mapping[str, str], chosen: Mapping[str, str], status: Status
    ) -> tuple["Roster", dict[str, str]]:
        """Gives each key of `names` a member: the chosen one, that name's, or else a new one."""
        roster, matches = self, dict[str, str]()
        for key, name in names.items():
            field = f"members.{key}"
            member = roster.member(chosen[key], field) if key in chosen else roster.named(name)
            if not member:
                roster = roster.with_new(name, status, field)
                member = roster.members[-1]
            if member.id in matches.values():
                raise LedgerError(Refusal.MEMBER_TWICE, field, name=member.name)
            matches[key] = member.id
        return roster, matches

    def _free_name(self, typed: str, field: str) -> str:
        if self.named(name := clean_name(typed, (), field)):
            raise LedgerError(Refusal.SAME_MEMBER, field, name=name)
        return name
