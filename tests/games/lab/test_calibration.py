import pytest

from games.lab.calibration import Trial, tenths, trials_of
from games.lab.correcting import Miss, correction_from


def test_tenths_go_by_the_forecast_and_show_its_miss():
    trials = [Trial(n, "first", (n, n + 2 * (n >= 90)), (0, 0)) for n in reversed(range(100))]
    found = tenths(trials, "cost")
    assert [tenth.forecast for tenth in found] == [4.5 + 10 * n for n in range(10)]
    assert [tenth.miss for tenth in found] == [0] * 9 + [2]


def test_turns_of_one_deal_do_not_narrow_the_interval():
    trials = [Trial(n, "first", (n, n + 10 * (n % 2)), (0, 0)) for n in range(40)]
    once, thrice = (tenths(each, "cost")[0].margin for each in (trials, trials * 3))
    assert once == pytest.approx(thrice) == pytest.approx(4.9)


def test_a_hand_that_was_dropped_is_tried_as_if_it_had_been_played():
    first = [t for seed in range(5) for t in trials_of(6, False, seed) if t.turn == "first"]
    to_drop = [trial.cost[1] for trial in first if trial.cost[0] > 30]
    assert len(to_drop) > 2
    assert set(to_drop) != {20}
    assert all(t.cost[1] < 0 for t in first if t.chance[1] == 100)


def test_a_steady_miss_is_corrected():
    terms = [[1.0, n / 50] for n in range(50)] * 20
    misses = [
        Miss(turn, each, {"cost": 0.1, "chance": -0.2 * each[1] * (turn == "later")})
        for turn in ("first", "later")
        for each in terms
    ]
    found = correction_from(misses)
    assert found["first"]["cost"] == found["later"]["cost"] == pytest.approx([0.1, 0], abs=0.01)
    assert found["first"]["chance"] == [0, 0]
    assert found["later"]["chance"] == pytest.approx([0, -0.2], abs=0.01)
