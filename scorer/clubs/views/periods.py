"""The stretch of time that a page of figures is about, as its address names it."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from django.http import HttpRequest
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from rummy_site.common.typed import read_day
from scorer.clubs import reads
from scorer.clubs.evenings import Period, Span, span_around
from scorer.clubs.models import Club
from scorer.clubs.roster import Member

_FORMATS = {Period.EVENING: "j F Y", Period.MONTH: "F Y", Period.YEAR: "Y"}


@dataclass(frozen=True)
class ChosenPeriod:
    club: Club
    period: Period
    day: date  # any within it
    is_latest: bool  # and so moves on as the club plays

    @property
    def span(self) -> Span:
        return span_around(self.day, self.period)

    @property
    def title(self) -> str:
        return (
            date_format(self.day, _FORMATS[self.period])
            if self.period in _FORMATS
            else _("All time")
        )

    @property
    def choices(self) -> list[tuple[Period, str]]:
        evening = _("Tonight") if self.day == reads.tonight(self.club) else _("Evening")
        return list(zip(Period, [evening, _("Month"), _("Year"), _("All time")], strict=True))

    @property
    def on(self) -> str:
        return "" if self.is_latest else self.day.isoformat()

    def page_of(self, member: Member) -> str:
        address = reverse("clubs:member", args=[self.club.id, member.id])
        return f"{address}?period={self.period}&on={self.on}"

    @cached_property
    def beside(self) -> tuple[date | None, date | None]:
        is_all = self.period is Period.ALL
        return (None, None) if is_all else reads.evenings_beside(self.club, self.span)


def chosen_period(request: HttpRequest, club: Club) -> ChosenPeriod:
    """Unless it says otherwise, the year in which the club last played."""
    named = request.GET.get("period", "")
    period = Period(named) if named in list(Period) else Period.YEAR
    day = read_day(request.GET.get("on", ""))
    return ChosenPeriod(club, period, day or reads.latest_evening(club), is_latest=not day)
