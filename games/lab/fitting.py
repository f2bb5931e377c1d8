"""Fitting Hard's forecast to hands that Hard played out against itself and Medium."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp
from random import Random

from checker.hands import resolve_rules
from games.bots.forecast import dot, signs_of
from games.bots.hard import Hard
from games.bots.medium import Medium
from games.table.shuffle import Seeds
from games.table.table import deal

from .payouts import payouts

_RULES = resolve_rules(chosen={"drops": False})
_TABLE_SIZES = (2, 2, 2, 2, 2, 3, 4, 6)  # a large table gives more samples a hand
_LATER_TURNS_SAMPLED = 0.4
_MEDIUM_SHARE = 0.7
_RIDGE = 0.3
_NEWTON_STEPS = 6


@dataclass(frozen=True)
class Sample:
    signs: list[float]
    won: bool
    # In full counts: what the hand paid, or what it collected from each loser.
    points: float


def samples_from(seed: int) -> list[Sample]:
    seats, chance = range(_TABLE_SIZES[seed % len(_TABLE_SIZES)]), Random(seed)
    # Against Hard alone, the model would expect more of every opponent than most can give.
    bots = [Medium(chance) if chance.random() < _MEDIUM_SHARE else Hard(chance) for _ in seats]
    bots[chance.choice(seats)] = Hard(chance)
    table, seen = deal(_RULES, Seeds("fit", str(seed)), seats, 0), []
    while table.turn is not None:
        view = table.seen_by(table.turn)
        bot, sampled = bots[view.seat], not view.has_drawn or chance.random() < _LATER_TURNS_SAMPLED
        if isinstance(bot, Hard) and sampled and not view.must_throw:
            seen.append((view.seat, signs_of(view)))
        table = table.after(bot.choose(view))
    if table.winner is None:
        return []
    paid = payouts(table)
    paid_or_won = {seat: paid[seat] / _RULES.full_count for seat in seats}
    paid_or_won[table.winner] = sum(paid_or_won.values()) / (len(seats) - 1)
    return [Sample(signs, seat == table.winner, paid_or_won[seat]) for seat, signs in seen]


def fit(samples: Sequence[Sample]) -> dict[str, list[float]]:
    weights = {
        "wins": _logistic(samples),
        "losing_count": _linear([sample for sample in samples if not sample.won]),
        "takings": _linear([sample for sample in samples if sample.won]),
    }
    return {name: [round(each, 4) for each in values] for name, values in weights.items()}


def _linear(samples: Sequence[Sample]) -> list[float]:
    return least_squares([(sample.signs, sample.points, 1.0) for sample in samples])


def _logistic(samples: Sequence[Sample]) -> list[float]:
    """Iteratively reweighted least squares."""
    weights = [0.0] * len(samples[0].signs)
    for _ in range(_NEWTON_STEPS):
        rows = []
        for sample in samples:
            score = dot(weights, sample.signs)
            chance = 1 / (1 + exp(-score))
            spread = max(chance * (1 - chance), 1e-6)
            rows.append((sample.signs, score + (sample.won - chance) / spread, spread))
        weights = least_squares(rows)
    return weights


def least_squares(rows: list[tuple[list[float], float, float]]) -> list[float]:
    """Rows are signs, a target and a weight. Solved here, so that the site needs no NumPy."""
    columns = [list(column) for column in zip(*([*s, t] for s, t, _ in rows), strict=True)]
    matrix = []
    for place, column in enumerate(columns[:-1]):
        weighted = [value * row[2] for value, row in zip(column, rows, strict=True)]
        matrix.append([dot(weighted, other) for other in columns])
        matrix[place][place] += _RIDGE
    for place in range(len(matrix)):
        pivot = [value / matrix[place][place] for value in matrix[place]]
        matrix = [[a - row[place] * b for a, b in zip(row, pivot, strict=True)] for row in matrix]
        matrix[place] = pivot
    return [row[-1] for row in matrix]
