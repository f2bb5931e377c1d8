"""Lessons for the drop advice alone, from how hands really ended.

Self-play seldom keeps a hopeless hand for long, and people do. So their later turns are later,
and dearer, than self-play would have the advice expect.
"""

from collections.abc import Sequence

from games.bots.expert.prospect import certain
from games.bots.expert.table_signs import position_of
from games.lab.playing_on import turns_of
from games.table.shuffle import Seeds

from .compiled import FastForecaster
from .lessons import Lesson, Lessons, as_arrays
from .weights import Weights


def advice_lessons(weights: Weights, names: Sequence[str]) -> Lessons:
    forecaster, lessons = FastForecaster(weights), []
    for number, name in enumerate(names):
        rivals = 1 + number % 5
        for view, won, points in turns_of(Seeds("advice", name), rivals + 1, forecaster):
            size = points / (rivals if won else 1) / view.rules.full_count
            judged = forecaster.before_drawing(view, position_of(view))
            lessons.append(Lesson([judged], [certain(won, size)], rivals))
    return as_arrays(lessons)
