"""Saying which member each name is, for a sheet that joins and for past results."""

from collections.abc import Mapping
from typing import NamedTuple

from django.http import QueryDict

from scorer.clubs.roster import Roster


class Match(NamedTuple):
    field: str
    name: str
    member: str  # empty for a new one
    is_taken: bool  # A member has this very name, so no new one can.


def chosen_in(sent: QueryDict, names: Mapping[str, str]) -> dict[str, str]:
    return {key: member for key in names if (member := sent.get(f"member-{key}"))}


def matches(roster: Roster, names: Mapping[str, str], chosen: Mapping[str, str]) -> list[Match]:
    found = []
    for key, name in names.items():
        namesake = roster.named(name)
        member = chosen.get(key, namesake.id if namesake else "")
        found.append(Match(f"member-{key}", name, member, bool(namesake)))
    return found
