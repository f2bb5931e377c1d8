"""Who has done best over some evenings. Only finished games count."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil
from typing import NamedTuple

from django.db.models import Count, F, Q, QuerySet, Sum

from scorer.clubs.evenings import Span
from scorer.clubs.models import Club, Seat
from scorer.clubs.roster import Member

# To be ranked by average takes this many sheets, and this share of the keenest member's.
_FEWEST_SHEETS = 3
_SHARE_OF_MOST = 0.2


@dataclass(frozen=True)
class Figures:
    member: Member
    played: int = 0
    sheets: int = 0  # of those, the ones with hands. A past result has none.
    online: int = 0  # of those played
    wins: int = 0
    net: int = 0
    hands: int = 0
    drops: int = 0
    points: int = 0

    @property
    def average(self) -> float | None:
        return self.points / self.hands if self.hands else None

    @property
    def has_net(self) -> bool:
        """Someone who played only online had nothing at stake."""
        return self.played > self.online


class Place(NamedTuple):
    rank: int | None
    figures: Figures


class Rivalry(NamedTuple):
    member: Member
    played: int
    ahead: int
    behind: int


class Progress(NamedTuple):
    """Each member's running figure after each step: an evening, or a single evening's game."""

    days: list[date]
    totals: dict[str, list[tuple[int, int]]]  # the step, from 1, and the figure


ORDERS: dict[str, Callable[[Figures], tuple[float, ...]]] = {
    "net": lambda each: (-each.net, -each.wins),
    "wins": lambda each: (-each.wins, each.played),
    "average": lambda each: (each.average or 0,),
}


def figures(club: Club, span: Span, only: str | None = None) -> list[Figures]:
    """Of every member, in the club's order."""
    seats = _counted(club, span).filter(member=only) if only else _counted(club, span)
    sums = {f"all_{name}": Sum(name) for name in ("wins", "net", "hands", "drops", "points")}
    rows = seats.values_list("member").annotate(
        played=Count("pk"),
        sheets=Count("pk", filter=Q(hands__gt=0)),
        online=Count("pk", filter=Q(game__online=True)),
        **sums,
    )
    found = {member: map(int, counts) for member, *counts in rows}
    return [Figures(member, *found.get(member.id, ())) for member in club.roster.members]


def sheets_needed(everyone: Sequence[Figures]) -> int:
    most = max((each.sheets for each in everyone), default=0)
    return max(_FEWEST_SHEETS, ceil(most * _SHARE_OF_MOST))


def ranked(everyone: Sequence[Figures], order: str) -> list[Place]:
    """Those who played, best first. Equals share a rank; too few sheets for an average get none."""
    needed, mark = sheets_needed(everyone) if order == "average" else 0, ORDERS[order]
    enough = sorted((each for each in everyone if each.played and each.sheets >= needed), key=mark)
    too_few = [each for each in everyone if each.played and each.sheets < needed]
    marks = list(map(mark, enough))
    return [
        *(Place(marks.index(mark(each)) + 1, each) for each in enough),
        *(Place(None, each) for each in sorted(too_few, key=lambda each: -each.sheets)),
    ]


def head_to_head(club: Club, span: Span, member: str) -> list[Rivalry]:
    """How often the member finished above and below each of the others, the most met first."""
    met = _counted(club, span).filter(game__seats__member=member, game__seats__rank__gt=0)
    rows = met.values_list("member").annotate(
        played=Count("pk"),
        ahead=Count("pk", filter=Q(rank__gt=F("game__seats__rank"))),
        behind=Count("pk", filter=Q(rank__lt=F("game__seats__rank"))),
    )
    others = club.roster.without(member).by_id
    found = [Rivalry(others[other], *counts) for other, *counts in rows if other in others]
    return sorted(found, key=lambda each: (-each.played, each.member.name))


def progress(club: Club, span: Span, members: Sequence[str], figure: str) -> Progress:
    step = ("game__evening", "game") if span.first == span.last else ("game__evening",)
    seats = _counted(club, span).filter(member__in=members)
    steps: dict[tuple[date, ...], int] = {}
    so_far, totals = Counter[str](), defaultdict(list)
    for *at, member, change in (
        seats.values_list(*step, "member").annotate(Sum(figure)).order_by(*step)
    ):
        so_far[member] += int(change)
        totals[member].append((steps.setdefault(tuple(at), len(steps) + 1), so_far[member]))
    return Progress([at[0] for at in steps], dict(totals))


def _counted(club: Club, span: Span) -> QuerySet[Seat]:
    return Seat.objects.filter(game__club=club, game__evening__range=span, rank__gt=0)
