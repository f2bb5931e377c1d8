import re
from io import StringIO
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command

from checker.hands import PRESETS
from games.bots.levels import Level
from games.lab.audit.figures import figures, tally
from games.lab.audit.selfplay import Simulation


def simulate(options, stderr=None):
    out = StringIO()
    call_command("simulate", *options.split(), stdout=out, stderr=stderr)
    return dict(re.split(r"\s{2,}", line) for line in out.getvalue().splitlines())


@pytest.mark.parametrize("preset", PRESETS)
def test_a_short_run_over_every_table_size_has_no_violation(preset):
    found = simulate(f"--hands 5 --workers 1 --preset {preset}")
    assert (found["Hands verified"], found["Violations"]) == ("5", "0")


def test_the_figures_do_not_depend_on_the_number_of_workers():
    options = "--hands 4 --seed 9 --players 2 3 --levels easy medium --workers"
    assert simulate(f"{options} 2") == simulate(f"{options} 1")


def test_a_violation_fails_the_command_and_names_its_seed(monkeypatch):
    miscount = SimpleNamespace(points=79)
    monkeypatch.setattr("scorer.ledger.scores.best_grouping", lambda *_, **__: miscount)
    errors = StringIO()
    with pytest.raises(CommandError, match="--seed 41 --hands 1") as caught:
        simulate("--hands 1 --seed 41 --levels easy", errors)
    assert caught.value.returncode == 1
    assert errors.getvalue().startswith("Seed 41: miscounted: seat")


@pytest.mark.parametrize("options", ["--hands 0", "--players 7", "--levels wise", "--workers x"])
def test_a_bad_option_is_named(options):
    with pytest.raises(CommandError, match=options.split()[0]):
        simulate(options)


def test_the_mean_cost_is_that_of_the_counted_losers():
    hand = Simulation((3,), (Level.EASY,)).play(1)
    one, other = (score.points for score in hand.scores.values() if score.result == "lost")
    assert figures(tally(hand))["Mean cost of a losing hand"] == f"{(one + other) / 2:.1f}"
