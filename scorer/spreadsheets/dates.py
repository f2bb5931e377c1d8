"""When each row was played."""

from datetime import date

from django.utils.translation import gettext as _

from rummy_site.common.words import quoted
from scorer.clubs.evenings import is_past

from .errors import BadSpreadsheet, Question
from .table import Answers, Column, Row, Table
from .values import Label, dates_in


def first_day(table: Table, answers: Answers) -> date | None:
    """A sheet's: the one that was given, or else its first row's, if that has one."""
    column = table.column(Label.DATE)
    rows = [row for row in table.rows if column and any(dates_in(row.at(column)))]
    return _given(answers) or (days_of(table, rows, answers)[0] if rows else None)


def days_of(table: Table, rows: list[Row], answers: Answers) -> list[date]:
    """A row with no date has that of the row above, as under a merged cell."""
    column = table.column(Label.DATE) or _dated_column(table)
    dated = {row.number: _readings(row, column) for row in rows if column and row.at(column)}
    order, day, days = _order(dated, answers.day_first), _given(answers), []
    for row in rows:
        if row.number in dated and not (day := dated[row.number][order]):
            sentence = _("This date has its day and month the other way round from the rest.")
            raise row.fault("unreadable_date", sentence, column)
        if not day:
            sentence = _("Row %(row)d has no date. Say when it was played.")
            raise Question("played_on", sentence % {"row": row.number})
        if not is_past(day):
            raise row.fault("unreadable_date", _("Give a date from 1970 up to today."), column)
        days.append(day)
    return days


def _dated_column(table: Table) -> Column | None:
    others = (each for each in table.columns if each not in table.players)
    return next((each for each in others if any(dates_in(table.rows[0].at(each)))), None)


def _readings(row: Row, column: Column) -> tuple[date | None, date | None]:
    if not any(readings := dates_in(row.at(column))):
        sentence = _("Can’t read “%(text)s” as a date. Write it like 18/01/2025.")
        raise row.fault("unreadable_date", sentence % {"text": quoted(row.at(column))}, column)
    return readings


def _order(dated: dict[int, tuple[date | None, date | None]], day_first: bool | None) -> int:
    """Which of each date's two readings to take."""
    if day_first is not None:
        return 0 if day_first else 1
    for by_day, by_month in dated.values():
        if not (by_day and by_month):
            return 0 if by_day else 1
    for number, (by_day, by_month) in dated.items():
        if by_day != by_month:
            sentence = _(
                "The date in row %(row)d can be read two ways. Say whether the day comes first."
            )
            raise Question("day_first", sentence % {"row": number})
    return 0


def _given(answers: Answers) -> date | None:
    if answers.played_on and not is_past(answers.played_on):
        raise BadSpreadsheet(
            "unreadable_date", _("Give a date from 1970 up to today."), "played_on"
        )
    return answers.played_on
