"""The load command still speaks the site's language. Its figures are for `make load`."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from .delays import BOARD, EVENT
from .festival import FESTIVAL, LIVE, Beats, Night, hold_festival, missed_goals, report_festival
from .site import running_site
from .tables import SHOWN, TABLES, play_tables
from .throughput import measure_throughput, report_throughput

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")


@pytest.fixture(scope="module")
def site():
    with running_site("sqlite", workers=1, sheets=2, viewers=5, games=2, times=2) as site:
        yield site


def in_a_thread(function, *arguments, **options):
    """After a browser test, Playwright's event loop is running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(function, *arguments, **options).result()


def test_each_call_is_measured_beside_its_empty_view(site, capsys):
    pairs = in_a_thread(measure_throughput, site, rounds=2, seconds=0.02)
    report_throughput(pairs)
    assert [len(pair.shares) for pair in pairs] == [2, 2]
    assert "hands/score/" in capsys.readouterr().out


def test_a_small_festival_makes_every_kind_of_write_without_an_error(site, capsys):
    night = in_a_thread(hold_festival, site, 1, Beats(poll=0.25, hand=0.5, move=0.2))
    report_festival(night, "Festival", FESTIVAL)
    assert not night.errors
    assert len(night.times["Hand: save"]) == 2 * 2
    assert len(night.times["Poll, changed"]) + len(night.times["Poll, unchanged"]) == 2 * 5 * 4
    assert night.times["Game: draw"]
    assert "Game: draw" in capsys.readouterr().out


def test_every_live_viewer_gets_an_event_and_a_board_for_every_hand(site):
    night = in_a_thread(hold_festival, site, 0.5, Beats(hand=0.25, move=1), idle_seconds=0.1)
    assert not night.errors
    assert len(night.times[EVENT]) == len(night.times[BOARD]) == 2 * 5 * 2


def test_every_move_at_a_table_reaches_the_other_three_from_one_hand_to_the_next(site):
    # Nobody draws after a hand's fourth move, so each table ends a hand within its eight.
    night = in_a_thread(play_tables, site, 2, 1.99, beat=0.25, depths=(0, 3), lengths=(4, 4))
    assert not night.errors
    assert len(night.times[SHOWN]) == 2 * 8 * 3
    assert len(night.times["Ready"]) >= 2 * 4
    assert night.times["Arranging"]


def test_only_a_late_move_misses_the_goal_of_the_tables():
    night = Night(1)
    night.times[SHOWN].append(0.299)
    night.times["Ready"].append(1)
    assert missed_goals(night, TABLES) == []
    night.times[SHOWN][0] = 0.3
    assert len(missed_goals(night, TABLES)) == 1


def test_a_late_event_a_growing_worker_and_costly_idling_each_miss_a_goal():
    night = Night(600, idle_cores=0.1)
    night.times[EVENT].append(0.1)
    night.times[BOARD].append(0.4)
    night.memory[7] += [100, 170, 171]
    assert missed_goals(night, LIVE) == []
    night.times[EVENT][0], night.memory[7][-1], night.idle_cores = 0.16, 190, 0.2
    assert len(missed_goals(night, LIVE)) == 3


def test_an_error_a_slow_kind_and_a_large_worker_each_miss_a_goal():
    night = Night(1)
    night.times["Poll"].extend([0.001] * 100)
    night.memory[7].append(90)
    assert missed_goals(night, FESTIVAL) == []
    night.errors["Poll: status 500"] += 1
    night.times["Hand"].append(0.3)
    night.memory[7].append(151)
    assert len(missed_goals(night, FESTIVAL)) == 3
