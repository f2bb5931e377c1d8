import json
import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.coach.correction import CORRECTION_FILE
from games.lab.arena import Match, play_deal
from games.lab.drop_chart import Holding, play_out, rows_from
from games.lab.styles import HELD_OUT, TRAINED_AGAINST


def run(line, *more):
    call_command(*line.split(), *more, "--workers=1", stdout=(out := StringIO()))
    return out.getvalue()


def arena_figures(seed):
    return re.findall(r"\S+ ± [\d.]+", run(f"arena hard --hands 6 --seed {seed}"))


def test_arena_repeats_its_figures_for_a_seed_and_not_for_another():
    figures = arena_figures(0)
    assert len(figures) == 2
    assert figures == arena_figures(0) != arena_figures(50)


def test_playing_both_seats_cancels_the_luck_between_equals():
    assert play_deal(Match("baseline", "baseline"), 1)[:2] == (0.5, 0)


@pytest.mark.parametrize("style", [*TRAINED_AGAINST, *HELD_OUT])
def test_every_style_beats_easy(style):
    assert sum(play_deal(Match(style, "easy"), seed).points for seed in range(10)) > 0


@pytest.mark.parametrize("format_", ["pool", "deals"])
def test_whole_matches_between_equals_are_shared(format_):
    assert "50.0% ± 0.0" in run(f"arena baseline baseline --hands 4 --format {format_}")


def test_a_player_beside_itself_gains_nothing():
    last_row = run("arena medium easy --hands 6 --beside medium").split("The first less")[1]
    assert re.findall(r"\S+ ± [\d.]+", last_row) == ["0.0% ± 0.0", "+0.0 ± 0.0"]


def test_fit_advice_writes_a_correction_of_the_shipped_shape(tmp_path):
    def shape(file):
        turns = json.loads(file.read_text())
        return {turn: {name: len(each) for name, each in turns[turn].items()} for turn in turns}

    run("fit_advice --deals 10", f"--output={tmp_path / 'correction.json'}")
    assert shape(tmp_path / "correction.json") == shape(CORRECTION_FILE)


def test_calibrate_has_a_row_for_each_turn_and_figure():
    rows = re.findall(r"(first|later) +│ (cost|chance)", run("calibrate --deals 20 --seats 2"))
    assert len(set(rows)) == 4


@pytest.mark.parametrize("line", ["arena hard --hands 3", "drop_chart --six-seat-hands 1"])
def test_too_few_hands_for_an_interval_are_refused(line):
    with pytest.raises(CommandError, match="An interval needs"):
        run(line)


def test_drop_chart_writes_both_tables(tmp_path):
    run("drop_chart --two-seat-hands 4 --six-seat-hands 2", f"--output={tmp_path / 'chart.json'}")
    tables = json.loads((tmp_path / "chart.json").read_text())
    assert [(table["seats"], table["hands"]) for table in tables] == [(2, 4), (6, 2)]
    assert tables[1]["rows"] == rows_from([play_out(6, 0), play_out(6, 1)]) != []


def test_a_charted_hand_has_every_seat_and_its_winner_collects_from_the_rest():
    points = sorted(points for _, points in play_out(6, 0))
    assert len(points) == 6
    assert -80 <= points[0] <= points[-2] <= 0 < points[-1] == -sum(points[:-1])


def test_seats_of_one_hand_do_not_narrow_the_interval():
    bare = Holding(pure=False, jokers=0)
    hands = [[(bare, -10)], [(bare, -30)], [(Holding(pure=True, jokers=1), 5)]]
    row = {"pure": False, "jokers": 0, "deals": 2, "mean": -20, "margin": 19.6}
    assert rows_from(hands) == [row]
    assert rows_from([hand * 3 for hand in hands]) == [{**row, "deals": 6}]
