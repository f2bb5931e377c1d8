from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorer import reads
from scorer.ledger import actions
from scorer.ledger.entries import Hand, Result, Score
from scorer.ledger.replay import replay
from scorer.views.chart import BOTTOM, TOP, chart_of, runs_of, spread, thinned
from tests.scorer.evenings import pool_of_seven
from tests.scorer.factories import act, make_opening, make_sheet, play


@pytest.mark.django_db
def test_a_rejoin_starts_a_new_run():
    runs = runs_of(reads.all_lines(pool_of_seven()))
    assert runs["p2"] == [[(0, 0), (1, 80), (2, 160), (3, 240)], [(3, 131), (4, 131), (5, 156)]]


@pytest.mark.django_db
def test_a_player_on_the_limit_ends_on_the_out_line():
    sheet = pool_of_seven()
    chart = chart_of(sheet.standing, reads.all_lines(sheet))
    [kavya] = [each for each in chart.series if each.player.name == "Kavya"]
    assert kavya.end == (chart.right, chart.out_line.at)


@pytest.mark.django_db
def test_level_totals_and_a_latecomer_who_has_not_played_are_drawn():
    sheet = act(play(make_sheet("points", 2), p1="won", p2=0), actions.arrive, "Late")
    chart = chart_of(sheet.standing, reads.all_lines(sheet))
    assert [each.end for each in chart.series] == [(chart.right, BOTTOM)] * 3


def test_two_thousand_hands_make_short_lines_that_differ_without_colour():
    def hand(number):
        scores = {f"p{seat}": Score(Result.LOST, 2 + number * seat % 70) for seat in range(1, 11)}
        return Hand(number, "p1", scores | {f"p{number % 10 + 1}": Score(Result.WON)})

    ledger = replay([make_opening("points", 10), *map(hand, range(1, 2001))])
    chart = chart_of(ledger.standing, ledger.lines)
    assert max(each.path.count(",") for each in chart.series) <= 202
    assert [tick.text for tick in chart.hands] == ["500", "1000", "1500", "2000"]
    assert len({(each.classes.split()[1], each.marker) for each in chart.series}) == 10


def test_thinning_keeps_the_ends_and_a_single_peak():
    run = [(hand, 900 if hand == 777 else hand % 3) for hand in range(2001)]
    assert {run[0], (777, 900), run[-1]} <= set(thinned(run))


@given(st.lists(st.integers(TOP, BOTTOM), min_size=1, max_size=20).map(sorted))
def test_labels_stay_apart_and_inside_the_chart(heights):
    placed = spread(heights)
    assert TOP <= placed[0] <= placed[-1] <= BOTTOM
    assert all(lower - upper >= 13 for upper, lower in pairwise(placed))
