"""What is known of the latest hands and daily deals, however many there have been.

A server passes its `Facts` to a phone as JSON, and the phone may run another release. So no field
here may change.
"""

import re
from dataclasses import dataclass
from datetime import UTC, datetime

from django.db.models import F, QuerySet
from django.db.models.functions import Coalesce
from django.http import HttpRequest
from django.urls import reverse

from games.daily.reads import own_outcome
from games.models import IN_THE_RECORD, Game, HandRow, Status
from games.set_deals import Outcome, date_of
from rummy_site.common.codec import from_json
from rummy_site.common.records import owned_by
from scorer.ledger.entries import Result, Score

MOST_HANDS, MOST_DAYS = 200, 30
_GAME_PAGE = re.compile(r"(/device)?/play/[\w-]+/", re.ASCII)


@dataclass(frozen=True)
class Findings:
    """What a hand's review found."""

    decisions: int  # the person's moves, less missed turns
    marks: int  # three at most, however many mistakes there were
    all_judged: bool
    missed_out: bool = False  # Its middle drop was three missed turns.


@dataclass(frozen=True)
class _OfAGame:
    page: str
    time: str

    def __post_init__(self) -> None:
        if not _GAME_PAGE.fullmatch(self.page) or self.moment.tzinfo != UTC:
            raise ValueError(self)

    @property
    def moment(self) -> datetime:
        return datetime.fromisoformat(self.time)


@dataclass(frozen=True)
class HandFacts(_OfAGame):
    """Its time is when it ended; for a hand from an earlier release, when its game began."""

    number: int
    result: Result
    points: int
    hinted: bool | None
    findings: Findings | None  # None until it has been reviewed


@dataclass(frozen=True)
class DayFacts(_OfAGame):
    """A first try that is over. Its time is when it began."""

    name: str
    own: Outcome | None  # None if it was given up
    computer: Outcome | None  # None until it has been worked out
    hinted: bool

    def __post_init__(self) -> None:
        super().__post_init__()
        if not date_of(self.name):
            raise ValueError(self)


@dataclass(frozen=True)
class Facts:
    """The latest first."""

    hands: tuple[HandFacts, ...] = ()
    days: tuple[DayFacts, ...] = ()

    @property
    def waiting(self) -> int:
        """How many reviews and computer's results are still to be worked out."""
        unreviewed = sum(hand.findings is None for hand in self.hands)
        return unreviewed + sum(day.computer is None for day in self.days)

    def with_those_of(self, other: "Facts") -> "Facts":
        """Where both sides had a first try on one date, the earlier counts."""
        by_date: dict[str, DayFacts] = {}
        tries = sorted(self.days + other.days, key=lambda day: day.moment)
        later = {day.page for day in tries if by_date.setdefault(day.name, day) is not day}
        hands = [hand for hand in self.hands + other.hands if hand.page not in later]
        hands.sort(key=lambda hand: (hand.moment, hand.number), reverse=True)
        days = sorted(by_date.values(), key=lambda day: day.name, reverse=True)
        return Facts(tuple(hands[:MOST_HANDS]), tuple(days[:MOST_DAYS]))


def games_of(request: HttpRequest) -> QuerySet[Game]:
    return owned_by(request, Game).filter(IN_THE_RECORD)


def facts_of(games: QuerySet[Game]) -> Facts:
    return Facts(hands_of(games), _days_of(games))


def latest_hands(games: QuerySet[Game]) -> list[HandRow]:
    """Those that were scored, each with its `time`. Their moves are read only if asked for."""
    recent = games.filter(hands_over__gt=0).values_list("pk", flat=True)[:MOST_HANDS]
    rows = HandRow.objects.filter(
        game_id__in=list(recent), number__gt=F("game__hands_over") - MOST_HANDS
    )
    timed = rows.exclude(entry_json="").annotate(time=Coalesce("ended", "game__created"))
    return list(timed.order_by("-time", "-number").defer("moves_json")[:MOST_HANDS])


def latest_days(games: QuerySet[Game]) -> list[Game]:
    over = games.filter(is_first_try=True, status=Status.FINISHED)
    return list(over.order_by("-set_deal")[:MOST_DAYS])


def hands_of(games: QuerySet[Game]) -> tuple[HandFacts, ...]:
    return tuple(_hand_facts(row, own) for row in latest_hands(games) if (own := row.own_score))


def _hand_facts(row: HandRow, score: Score) -> HandFacts:
    return HandFacts(
        page=reverse("games:game", args=[row.game_id]),
        time=vars(row)["time"].isoformat(),  # An annotation, which the model's type lacks.
        number=row.number,
        result=score.result,
        points=score.points,
        hinted=row.hinted,
        findings=from_json(Findings, row.findings_json) if row.findings_json else None,
    )


def _days_of(games: QuerySet[Game]) -> tuple[DayFacts, ...]:
    days = latest_days(games)
    rows = {row.game_id: row for row in HandRow.objects.filter(game__in=days).defer("moves_json")}
    return tuple(
        DayFacts(
            page=reverse("games:game", args=[game.id]),
            time=game.created.isoformat(),
            name=game.set_deal,
            own=own_outcome(game, rows[game.id]),
            computer=from_json(Outcome, game.computer_json) if game.computer_json else None,
            hinted=bool(rows[game.id].hinted),
        )
        for game in days
        if game.id in rows  # Unless it has just been deleted.
    )
