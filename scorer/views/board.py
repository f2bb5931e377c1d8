"""The standings and the table of hands, laid out for their templates."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from rummy_site.common.words import figure
from scorer.ledger.entries import Format, Hand, Opening, Result
from scorer.ledger.fold import Line
from scorer.ledger.standing import Player, Standing
from scorer.sentences import entry_sentence, result_name
from scorer.sentences.headings import Heading, headings


@dataclass(frozen=True)
class RankRow:
    rank: int
    player: Player
    total: str
    drops_left: int | None
    must_play: bool
    sent: str  # the count that they have sent in


class Cell(NamedTuple):
    """`look` holds CSS classes, and `said` is what they mean."""

    text: str = ""
    look: str = ""
    said: str = ""
    value_note: str = ""  # how much of the figure is value cards


@dataclass(frozen=True)
class BoardRow:
    line: Line
    caption: str
    cells: list[Cell]
    number: str = ""  # of a hand; as text, which a template draws much faster

    @property
    def drawn_cells(self) -> SafeString:
        return SafeString("".join(map(_drawn, self.cells)))


@dataclass(frozen=True)
class HandsTable:
    """In each column, `brought_forward` and the rows add up to `totals`."""

    headings: list[Heading]
    brought_forward: list[str]
    rows: list[BoardRow]
    totals: list[str]
    earlier: int | None  # the `before` that gives the hands above these

    @property
    def has_value_cards(self) -> bool:
        return any(cell.value_note for row in self.rows for cell in row.cells)


@lru_cache(maxsize=2048)
def _drawn(cell: Cell) -> str:
    """Remembered, since a board has hundreds of cells and few different ones."""
    return render_to_string("scorer/sheet/cell.html", {"cell": cell}).strip()


def places(standing: Standing, sent: Mapping[str, str] | None = None) -> list[RankRow]:
    signed = standing.terms.format is Format.POINTS
    return [
        RankRow(
            rank,
            player,
            figure(player.total, signed=signed),
            standing.drops_left(player),
            standing.must_play(player),
            (sent or {}).get(player.id, ""),
        )
        for rank, player in standing.ranked
    ]


def rejoins(standing: Standing) -> list[Player]:
    """Who may come back, with those who just have, so that no button takes another's place."""
    if not any(map(standing.may_rejoin, standing.players)):
        return []
    return [
        player
        for player in standing.players
        if standing.may_rejoin(player) or (player.just_came_in and player.entries > 1)
    ]


def hands_table(standing: Standing, lines: Sequence[Line]) -> HandsTable | None:
    if not lines:
        return None
    first, last, ids = lines[0], lines[-1], [player.id for player in standing.players]
    signed = standing.terms.format is Format.POINTS
    from_the_start = isinstance(first.event, Opening)
    before = [first.totals.get(each, 0) - first.changes.get(each, 0) for each in ids]
    numbers = [line.event.number for line in lines if isinstance(line.event, Hand)]
    shown = [line for line in lines if line.changes or not isinstance(line.event, Opening)]
    names = {player.id: player.name for player in standing.players}
    results = {result: result_name(result) for result in Result}
    return HandsTable(
        headings=headings([player.name for player in standing.players]),
        brought_forward=[] if from_the_start else [figure(n, signed=signed) for n in before],
        rows=[_row(standing.terms.format, names, results, line) for line in shown],
        totals=[figure(last.totals.get(each, 0), signed=signed) for each in ids],
        earlier=None if from_the_start else min(numbers, default=None),
    )


def _row(
    format_: Format, names: dict[str, str], results: dict[Result, str], line: Line
) -> BoardRow:
    if isinstance(line.event, Hand):
        signed = format_ is not Format.POOL
        hand, by_value = line.event, line.value_changes(format_)
        scored = [
            _hand_cell(line, hand, each, signed, by_value.get(each, 0), results) for each in names
        ]
        return BoardRow(line, "", scored, str(hand.number))
    caption = "" if isinstance(line.event, Opening) else entry_sentence(line.event, names)
    if not any(line.changes.values()):
        return BoardRow(line, caption, [])
    changes = (line.changes.get(each) for each in names)
    cells = [Cell() if n is None else Cell(figure(n, signed=bool(caption))) for n in changes]
    return BoardRow(line, caption, cells)


def _hand_cell(
    line: Line, hand: Hand, player: str, signed: bool, by_value: int, results: dict[Result, str]
) -> Cell:
    if (score := hand.scores.get(player)) is None:
        return Cell()
    said = results[score.result]
    if score.result is Result.SAT_OUT:
        return Cell("\N{EN DASH}", score.result, said)
    if line.void or player in line.struck:
        return Cell(figure(-score.points if signed else score.points), "struck", said)
    look = f"{score.result} went-out" if player in line.went_out else score.result
    return Cell(figure(line.changes[player], signed=signed), look, said, _value_note(by_value))


def _value_note(change: int) -> str:
    if not change:
        return ""
    return _("Includes %(change)s for value cards") % {"change": figure(change, signed=True)}
