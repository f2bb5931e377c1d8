from math import exp
from random import Random

import pytest

from games.lab.fitting import Sample, fit

WEIGHTS = {"wins": [0.3, -1.2, 0.8], "losing_count": [0.5, 0.2, -0.1], "takings": [0.3, 0, 0.15]}


def sample(chance):
    signs = [1.0, chance.uniform(-2, 2), chance.uniform(-2, 2)]
    true = {
        name: sum(w * s for w, s in zip(ws, signs, strict=True)) for name, ws in WEIGHTS.items()
    }
    won = chance.random() < 1 / (1 + exp(-true["wins"]))
    return Sample(signs, won, chance.gauss(true["takings" if won else "losing_count"], 0.05))


def test_fit_recovers_the_weights_that_made_the_samples():
    chance = Random(0)
    fitted = fit([sample(chance) for _ in range(8000)])
    assert fitted["wins"] == pytest.approx(WEIGHTS["wins"], abs=0.08)
    assert fitted["losing_count"] == pytest.approx(WEIGHTS["losing_count"], abs=0.005)
    assert fitted["takings"] == pytest.approx(WEIGHTS["takings"], abs=0.005)
