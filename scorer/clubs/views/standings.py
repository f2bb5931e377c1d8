"""The standings of an evening, a month, a year or all time, and their chart."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rummy_site.common.words import money
from scorer.clubs import sentences, standings
from scorer.clubs.evenings import Period
from scorer.clubs.models import Club
from scorer.clubs.standings import Figures
from scorer.views import chart

from .access import page, viewer
from .periods import ChosenPeriod, chosen_period

_LINES_IN_A_CHART = 6
_DATES_UNDER_A_CHART = 3
_DATE_FORMATS = {Period.MONTH: "j M", Period.YEAR: "j M", Period.ALL: "M y"}
_NONE = "\N{EN DASH}"


class Cells(NamedTuple):
    """As text, which a template draws much faster."""

    played: str
    online: str  # empty for none
    wins: str
    net: str
    average: str
    drops: str


@require_safe
@viewer
def standings_page(request: HttpRequest, club: Club) -> HttpResponse:
    period = chosen_period(request, club)
    everyone = standings.figures(club, period.span)
    has_stakes = any(each.net for each in everyone)
    best_by = "net" if has_stakes else "wins"
    order = asked if (asked := request.GET.get("by", "")) in standings.ORDERS else best_by
    places = standings.ranked(everyone, order)
    rows = [
        (
            str(rank or _NONE),
            each.member,
            period.page_of(each.member),
            cells_of(club, each),
        )
        for rank, each in places
    ]
    leaders = [place.figures for place in places[:_LINES_IN_A_CHART]]
    return page(
        request,
        club,
        "standings",
        period=period,
        order=order,
        rows=rows,
        has_stakes=has_stakes,
        has_online=any(each.online for each in everyone),
        best=[each.member for rank, each in places if rank == 1],
        sheets_needed=standings.sheets_needed(everyone),
        **chart_context(period, leaders, best_by),
    )


def cells_of(club: Club, figures: Figures) -> Cells:
    average = figures.average
    return Cells(
        str(figures.played),
        sentences.online_count(figures.online) if figures.online else "",
        str(figures.wins),
        money(figures.net, club.currency, signed=True) if figures.has_net else _NONE,
        _NONE if average is None else f"{average:.1f}",
        str(figures.drops) if figures.hands else _NONE,
    )


def chart_context(period: ChosenPeriod, shown: Sequence[Figures], figure: str) -> dict[str, Any]:
    members = [each.member for each in shown]
    days, totals = standings.progress(
        period.club, period.span, [each.id for each in members], figure
    )
    if not days:
        return {}
    unit = 100 if figure == "net" else 1
    runs = {
        member: [[(points[0][0] - 1, 0), *((step, round(total / unit)) for step, total in points)]]
        for member, points in totals.items()
    }
    shape = _DATE_FORMATS.get(period.period)

    def label(step: int) -> str:
        return date_format(days[step - 1], shape) if shape else str(step)

    return {
        "chart": chart.draw(members, runs, len(days), label, _DATES_UNDER_A_CHART),
        "chart_title": _("Net so far") if figure == "net" else _("Wins so far"),
        "chart_axis": _("Evening") if shape else _("Game"),
    }
