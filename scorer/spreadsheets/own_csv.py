"""Our own CSV, read back. It holds what each line did to the totals, and none of the rules.

So a row may show what no typed hand could, such as value cards or what a correction left. Each is
turned into entries with just those changes, and the whole must give the file's totals.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache

from django.conf import settings
from django.utils import translation

from checker.hands import PRESETS, Rules, RulesError, possible_value_points
from scorer.exports.spreadsheet import row_labels
from scorer.ledger.entries import (
    Arrival,
    Departure,
    Entry,
    Event,
    Format,
    Hand,
    Rejoin,
    Result,
    Score,
)
from scorer.ledger.errors import LedgerError
from scorer.ledger.fold import open_sheet
from scorer.ledger.opening import Setup, rules_for_table
from scorer.ledger.replay import append
from scorer.ledger.restore import restore
from scorer.ledger.scores import fixed_points, is_possible_count
from scorer.ledger.standing import Standing

from .table import Column, Row, Table
from .values import Label, count_in, label_in

Changes = dict[str, int]  # by name
_DROPS = (Result.FIRST_DROP, Result.MIDDLE_DROP)


@dataclass
class _Line:
    kind: str  # a key of `row_labels`
    changes: Changes
    by_value: Changes = field(default_factory=dict)


def players_in(columns: list[Column], rows: list[Row]) -> list[Column]:
    """In our own file, all but the first column, whatever they are called. Else none."""
    first, *others = columns
    is_ours = rows and (_kind(first.name), _kind(rows[-1].at(first))) == ("header", "total")
    has_totals = is_ours and all(
        each.name and count_in(rows[-1].at(each)) is not None for each in others
    )
    return others if has_totals and label_in(others[-1].name) is not Label.TOTAL else []


def entries_in(table: Table, setup: Setup) -> list[Entry] | None:
    """None for any other file, or one that no rules fit."""
    if not (lines := _lines(table)):
        return None
    *lines, totals = lines
    sums = Counter[str]()
    for line in lines:
        sums.update(line.changes)
        sums.update(line.by_value)
    if sums != Counter(totals.changes):
        return None
    for each in _setups(setup, any(line.by_value for line in lines)):
        with suppress(LedgerError, RulesError):
            entries = list(_entries(list(totals.changes), lines, each))
            if {p.name: p.total for p in restore(entries).standing.players} == totals.changes:
                return entries
    return None


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    patterns = [("hand", re.compile(r"\d+"))]
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            for kind, label in row_labels().items():
                parts = map(re.escape, re.split(r"%\(\w+\)s", label))
                patterns.append((kind, re.compile(".+".join(parts), re.IGNORECASE)))
    return patterns


def _kind(label: str) -> str | None:
    return next((kind for kind, pattern in _patterns() if pattern.fullmatch(label)), None)


def _lines(table: Table) -> list[_Line] | None:
    labels, lines = table.column(Label.NUMBER), list[_Line]()
    if not labels or _kind(labels.name) != "header":
        return None
    for row in table.rows:
        cells = {each.name: count_in(row.at(each)) for each in table.players if row.at(each)}
        changes = {name: change for name, change in cells.items() if change is not None}
        if not (kind := _kind(row.at(labels))) or changes != cells:
            return None
        if kind == "value" and lines:
            lines[-1].by_value = changes
        else:
            lines.append(_Line(kind, changes))
    is_whole = lines[-1].kind == "total" and len(lines[-1].changes) == len(table.players)
    return lines if is_whole else None


def _setups(setup: Setup, has_value_cards: bool) -> Iterator[Setup]:
    """Where no rules were chosen, a preset may fit. A higher cap would let a slip through."""
    yield setup
    if setup.preset == "standard" and not setup.chosen:
        cap = rules_for_table(setup.terms, 2).full_count
        for preset, rules in PRESETS.items():
            if preset != setup.preset and (has_value_cards or rules.full_count <= cap):
                yield replace(setup, preset=preset)


def _entries(names: list[str], lines: list[_Line], setup: Setup) -> Iterator[Entry]:
    late = {name for line in lines if line.kind == "latecomer" for name in line.changes}
    seated = [name for name in names if name not in late]
    opening = setup.opening(seated)
    if setup.terms.deals and lines and lines[0].kind == "chips":
        deals = max(lines[0].changes.values()) // opening.rules.full_count
        opening = replace(opening, terms=replace(setup.terms, deals=deals))
    yield opening
    standing = open_sheet(opening)[0]
    last_seen = {name: place for place, line in enumerate(lines) for name in line.changes}
    for place, line in enumerate(lines):
        gone = [each for each in standing.still_in if last_seen.get(each.name, -1) < place]
        leaving = [Departure(each.id) for each in gone if line.kind == "hand"]
        for event in [*leaving, *_events(standing, line)]:
            standing = append(standing, event)[0]
            yield event


def _events(standing: Standing, line: _Line) -> Iterator[Event]:
    players = {player.name: player for player in standing.players}
    if line.kind == "latecomer":
        for name, start in line.changes.items():
            yield Arrival(f"p{standing.last_id + 1}", name, start)
    elif not line.changes.keys() <= players.keys():
        return
    elif line.kind == "rejoin":
        for name, change in line.changes.items():
            is_pool = standing.terms.format is Format.POOL
            yield Rejoin(players[name].id, players[name].total + change if is_pool else 0)
    elif line.kind == "hand" and (any(line.changes.values()) or line.by_value):
        read = _counts if standing.terms.format is Format.POOL else _payments
        scores = {players[name].id: score for name, score in read(line, standing.rules).items()}
        yield Hand(standing.last_number + 1, standing.dealer, scores)


def _counts(line: _Line, rules: Rules) -> dict[str, Score]:
    """Several on 0, beside a wrong show and nothing but drops, are a hand that nobody won."""
    clear = [name for name, points in line.changes.items() if not points]
    wrong = Score(Result.WRONG_SHOW, rules.wrong_show)
    stopped = {n: wrong if p == wrong.points else _drop(p, rules) for n, p in line.changes.items()}
    counted = [each for each in stopped.values() if each.result is Result.LOST and each.points]
    if len(clear) != 1 and wrong in stopped.values() and not counted:
        return stopped
    scores = {name: _loss(points, rules) for name, points in line.changes.items()}
    return scores | {name: Score(Result.WON) for name in clear[:1]}


def _payments(line: _Line, rules: Rules) -> dict[str, Score]:
    paid = [name for name, change in line.changes.items() if change > 0] or [*line.by_value][:1]
    scores = {}
    for name, change in line.changes.items():
        if name in paid:
            scores[name] = Score(Result.WON if len(paid) == 1 else Result.LOST)
        elif len(paid) > 1 and change == -rules.wrong_show * len(paid):
            scores[name] = Score(Result.WRONG_SHOW, rules.wrong_show)
        elif len(paid) == 1 and (name in line.by_value or not line.by_value):
            scores[name] = _loss(-change, rules)
        elif change:
            scores[name] = _drop(-change, rules)
    held = _value_points(line.by_value, rules)
    return {name: replace(score, value_points=held.get(name, 0)) for name, score in scores.items()}


def _loss(points: int, rules: Rules) -> Score:
    """A count, unless only a price can be that figure."""
    if is_possible_count(points, rules):
        return Score(Result.LOST, points)
    return Score(Result.WRONG_SHOW, points) if points == rules.wrong_show else _drop(points, rules)


def _drop(points: int, rules: Rules) -> Score:
    drops = (each for each in _DROPS if fixed_points(each, rules) == points)
    return Score(next(drops, Result.LOST), points)


def _value_points(changes: Mapping[str, int], rules: Rules) -> dict[str, int]:
    """Each collects their own figure from every other, so the changes give all but the lowest."""
    lowest, possible = min(changes.values(), default=0), possible_value_points(rules)
    for least in possible:
        held = {name: least + (change - lowest) // len(changes) for name, change in changes.items()}
        if set(held.values()) <= set(possible):
            return held
    return {}
