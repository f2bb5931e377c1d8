"""A table with a row a game and each player's net, as a club's past results."""

from django.utils.translation import gettext as _

from rummy_site.common.words import amount, quoted
from scorer.clubs.past import PastResult
from scorer.clubs.writes import LARGEST_PAYMENT
from scorer.ledger.limits import FEWEST_PLAYERS, MOST_NAMES

from .dates import days_of
from .errors import BadSpreadsheet
from .finding import is_a_player
from .sums import Sums, do_not_add_up
from .table import Answers, Column, Row, Table
from .values import Label, Word, amount_in, is_dash, word_in

# Other writers wait while these are saved.
MOST_NETS = 20_000


def read_results(table: Table, answers: Answers) -> list[PastResult]:
    """Raises BadSpreadsheet. Rows of payments, which our own CSV has, are no games."""
    sums, games = Sums(table, answers.total_row), []
    kitty = table.column(Label.KITTY)
    columns = [*table.players, *([kitty] if kitty else [])]
    for row in table.rows:
        if table.is_called(row, Label.PAYMENT):
            if answers.settled is False:
                sentence = _(
                    "This row is about payments, which can’t be imported. "
                    "Remove it, or take the results as settled."
                )
                raise row.fault("unreadable_cell", sentence)
            continue
        nets = {each: net for each in columns if (net := _net(row, each)) is not None}
        if sums.is_total(row, nets):
            sums.check(row, nets, amount)
            continue
        if answers.running_totals:
            nets = {
                each: net - sums.all[each] for each, net in nets.items() if net != sums.all[each]
            }
        if kitty and answers.players is None and _takes_all(kitty, nets):
            raise is_a_player(kitty, table.players)
        sums.add(nets)
        games.append((row, _by_name(table, row, nets)))
    if sum(len(nets) for _row, nets in games) > MOST_NETS:
        sentence = _("This spreadsheet has more than %(limit)d results. Import it in parts.")
        raise BadSpreadsheet("too_many_rows", sentence % {"limit": MOST_NETS})
    days = days_of(table, [row for row, _nets in games], answers)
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


def _takes_all(kitty: Column, nets: dict[Column, int]) -> bool:
    return [column for column, net in nets.items() if net > 0] == [kitty]


def _by_name(table: Table, row: Row, nets: dict[Column, int]) -> dict[str, int]:
    if total := sum(nets.values()):
        raise do_not_add_up(row, amount(total))
    named = {each.name: nets[each] for each in table.players if each in nets}
    if not FEWEST_PLAYERS <= len(named) <= MOST_NAMES:
        sentence = _(
            "A game has %(low)d to %(high)d players. Leave the cell empty for one who didn’t play."
        )
        raise row.fault("player_count", sentence % {"low": FEWEST_PLAYERS, "high": MOST_NAMES})
    return named
