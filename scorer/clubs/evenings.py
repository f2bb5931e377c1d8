"""A club's calendar. An evening runs until six the next morning, in the club's time zone."""

from calendar import monthrange
from datetime import date, datetime, timedelta
from enum import StrEnum
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from django.utils import timezone

from scorer.ledger.errors import LedgerError, Refusal

_EVENING_ENDS = timedelta(hours=6)


class Period(StrEnum):
    EVENING = "evening"
    MONTH = "month"
    YEAR = "year"
    ALL = "all"


class Span(NamedTuple):
    """Evenings, with both ends included."""

    first: date = date.min
    last: date = date.max


def evening_of(moment: datetime, time_zone: str) -> date:
    return (moment.astimezone(ZoneInfo(time_zone)) - _EVENING_ENDS).date()


def is_past(day: date) -> bool:
    """Whether it has begun anywhere, and is not before the times that a file can hold."""
    return date(1970, 1, 1) <= day <= timezone.now().date() + timedelta(days=1)


def span_around(day: date, period: Period) -> Span:
    match period:
        case Period.EVENING:
            return Span(day, day)
        case Period.MONTH:
            return Span(day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1]))
        case Period.YEAR:
            return Span(date(day.year, 1, 1), date(day.year, 12, 31))
    return Span()


@cache
def time_zones() -> dict[str, str]:
    """Each zone's name, under its lower case."""
    return {name.lower(): name for name in sorted(available_timezones() - {"localtime"})}


def clean_time_zone(typed: str) -> str:
    if not (name := time_zones().get(typed.strip().lower().replace(" ", "_"))):
        raise LedgerError(Refusal.UNKNOWN_TIME_ZONE, "time_zone")
    return name
