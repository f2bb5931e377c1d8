"""A table with a row a game and each player's net, as a club's past results."""

from datetime import date, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from rummy_site.common.words import amount, quoted
from scorer.clubs.past import PastResult
from scorer.clubs.writes import LARGEST_PAYMENT

from .errors import Question
from .table import Answers, Column, Row, Sums, Table, do_not_add_up, total_differs
from .values import Label, Word, amount_in, dates_in, is_dash, word_in


def read_results(table: Table, answers: Answers) -> list[PastResult]:
    """Raises BadSpreadsheet. Rows of payments, which our own CSV has, are no games."""
    sums, games = Sums(table, answers.total_row), []
    columns = [*table.players, *filter(None, [table.column(Label.KITTY)])]
    for row in table.rows:
        if table.is_called(row, Label.PAYMENT):
            continue
        nets = {each: net for each in columns if (net := _net(row, each)) is not None}
        if sums.is_total(row, nets):
            _check_totals(row, nets, sums)
            continue
        if answers.running_totals:
            nets = {
                each: net - sums.get(each) for each, net in nets.items() if net != sums.get(each)
            }
        sums.add(nets)
        games.append((row, _by_name(table, row, nets)))
    days = _days(table, [row for row, _nets in games], answers)
    return [PastResult(day, nets) for day, (_row, nets) in zip(days, games, strict=True)]


def _net(row: Row, column: Column) -> int | None:
    """None for someone who didn't play."""
    if not (text := row.at(column)) or is_dash(text) or word_in(text) is Word.ABSENT:
        return None
    if (net := amount_in(text)) is None or abs(net) > LARGEST_PAYMENT:
        sentence = _(
            "Can’t read “%(text)s” as an amount. "
            "Write it like 1,000 or 0.50, with at most two decimals."
        )
        raise row.fault("unreadable_cell", sentence % {"text": quoted(text)}, column)
    return net


def _check_totals(row: Row, totals: dict[Column, int], sums: Sums) -> None:
    for column, total in totals.items():
        if total != sums.get(column):
            raise total_differs(row, column, amount(sums.get(column)))


def _by_name(table: Table, row: Row, nets: dict[Column, int]) -> dict[str, int]:
    if total := sum(nets.values()):
        raise do_not_add_up(row, amount(total))
    if len(named := {each.name: nets[each] for each in table.players if each in nets}) < 2:
        raise row.fault("nobody_to_beat", _("A game needs at least two players."))
    return named


def _days(table: Table, rows: list[Row], answers: Answers) -> list[date]:
    """A row with no date has that of the row above, as under a merged cell."""
    column = table.column(Label.DATE) or _dated_column(table)
    dated = {row.number: _readings(row, column) for row in rows if column and row.at(column)}
    order, day, days = _order(dated, answers.day_first), answers.played_on, []
    tomorrow = timezone.now().date() + timedelta(days=1)
    for row in rows:
        if row.number in dated and not (day := dated[row.number][order]):
            sentence = _("This date has its day and month the other way round from the rest.")
            raise row.fault("unreadable_date", sentence, column)
        if not day:
            sentence = _("Row %(row)d has no date. Say when it was played.")
            raise Question("played_on", sentence % {"row": row.number})
        if day > tomorrow:
            raise row.fault("unreadable_date", _("This date is in the future."), column)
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
