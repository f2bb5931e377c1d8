from io import StringIO
from random import Random

import numpy as np
import pytest
from django.core.management import call_command

from games.bots.expert.hand_signs import DISCARD_SIGNS
from games.bots.expert.network import WEIGHTS_FILE
from games.bots.expert.player import Expert, has_learned
from games.bots.expert.prospect import SIZES, certain
from games.bots.expert.stakes import Stakes
from games.bots.levels import computer_moves
from games.lab.styles import HELD_OUT, TRAINED_AGAINST
from games.lab.training import compiled
from games.lab.training.league import new_table, opponent
from games.lab.training.lessons import SIGNS
from games.lab.training.selfplay import play_hands
from games.lab.training.weights import loaded, stored

WEIGHTS = loaded(WEIGHTS_FILE.read_bytes())
KEPT = SIGNS - DISCARD_SIGNS


@pytest.fixture
def without_numba(monkeypatch):
    """The same code, uncompiled."""
    monkeypatch.setattr(compiled, "_compiled", lambda: compiled._all_signs)


def assert_fast_agrees_with_shipped():
    shipped, fast = Expert(Random(0)), Expert(Random(0), compiled.FastForecaster(WEIGHTS))
    for name in "abc":
        dealt = new_table(name, Random(name))
        for _, table in computer_moves(dealt, dict.fromkeys(dealt.hands, shipped)):
            if table.turn is not None:
                view = table.seen_by(table.turn)
                one, other = (
                    {option.move: option.worth for option in bot.options(view, Stakes(view))}
                    for bot in (shipped, fast)
                )
                assert one == pytest.approx(other, abs=0.25 * len(view.seats))


@pytest.mark.usefixtures("without_numba")
def test_the_whole_number_network_agrees_with_numpy():
    assert_fast_agrees_with_shipped()


def test_weights_are_stored_as_they_were_loaded():
    assert stored(WEIGHTS) == WEIGHTS_FILE.read_bytes()


@pytest.mark.parametrize("size", [0, 0.07, 0.5, 0.99, 1])
def test_a_certain_ending_keeps_its_size(size):
    assert np.dot(certain(False, size), SIZES * 2) == pytest.approx(size)
    assert sum(certain(True, size)[len(SIZES) :]) == pytest.approx(1)


def test_the_league_has_no_held_out_player_and_only_rules_that_expert_claims():
    chance = Random(0)
    met = {type(opponent([], chance)) for _ in range(1000)}
    assert met > set(TRAINED_AGAINST.values())
    assert met.isdisjoint(HELD_OUT.values())
    assert all(has_learned(new_table("deal", chance).seen_by(0)) for _ in range(200))


@pytest.mark.usefixtures("without_numba")
@pytest.mark.parametrize("earlier", [[], [WEIGHTS]])
def test_self_play_repeats_and_its_pairs_differ_in_one_way_only(earlier):
    lessons = play_hands(WEIGHTS, earlier, "abc")
    assert np.array_equal(lessons, play_hands(WEIGHTS, earlier, "abc"))
    differs = lessons[:, 0, :SIGNS] != lessons[:, 1, :SIGNS]
    in_kept, in_thrown = differs[:, :KEPT].any(1), differs[:, KEPT:].any(1)
    assert in_kept.any()
    assert in_thrown.any()
    assert not (in_kept & in_thrown).any()
    goes_on, ends = lessons[..., SIGNS : 2 * SIGNS].any(-1), lessons[..., 2 * SIGNS : -2].any(-1)
    assert ends.any()
    assert (goes_on != ends).all()


class TestWithTheTrainExtra:
    @pytest.fixture(autouse=True)
    def _installed(self):
        pytest.importorskip("numba")
        pytest.importorskip("torch")

    def test_the_compiled_signs_agree_with_the_plain_ones(self):
        assert_fast_agrees_with_shipped()

    def test_a_stopped_run_goes_on_to_the_same_weights(self, tmp_path):
        from games.lab.training.run import Run, train  # noqa: PLC0415

        next(train(Run(tmp_path / "stopped", seed=1, rounds=2, hands=20), workers=1))
        for name in ("stopped", "whole"):
            options = [f"--work={tmp_path / name}", f"--output={tmp_path / name}.bin"]
            line = ["--rounds=2", "--hands=20", "--workers=1", *options]
            call_command("train_expert", *line, stdout=(out := StringIO()))
            assert ("Round 1 " in out.getvalue()) == (name == "whole")
        assert (tmp_path / "stopped.bin").read_bytes() == (tmp_path / "whole.bin").read_bytes()
