"""Rounds of playing and learning. Each is saved, so that a run that was stopped goes on."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import cos, pi
from pathlib import Path
from random import Random

import numpy as np
import torch

from games.lab.parallel import worker_pool

from .learning import Pupil
from .selfplay import play_hands
from .weights import loaded, stored

_HANDS_A_JOB = 125
_LESSONS_A_HAND = 150  # studied in each round, which is each lesson about six times in all
_LAST_ROUND_STUDIES = 8  # times as much
_FIRST_RATE, _LAST_RATE = 2e-3, 5e-5
_EARLIER_VERSIONS = 4


@dataclass(frozen=True)
class Run:
    work: Path
    seed: int
    rounds: int
    hands: int  # in each round

    @property
    def folder(self) -> Path:
        """Going on from other options' rounds would give weights that no command makes again."""
        return self.work / f"seed-{self.seed}-rounds-{self.rounds}-hands-{self.hands}"

    def weights_after(self, number: int) -> Path:
        return self.folder / f"weights-{number:03}.bin"

    def lessons_of(self, number: int) -> Path:
        return self.folder / f"lessons-{number:03}.npy"


def train(run: Run, workers: int | None) -> Iterator[tuple[int, float]]:
    """Each round's number and loss, once it is saved."""
    torch.set_num_threads(2)  # Sums are rounded differently on another number of threads.
    run.folder.mkdir(parents=True, exist_ok=True)
    pupil, done, progress = Pupil(run.seed), 0, run.folder / "progress.pt"
    if progress.exists():
        done, state = torch.load(progress)
        pupil.restore(state)
    with worker_pool(workers) as pool:
        for number in range(done + 1, run.rounds + 1):
            names = [f"{run.seed}:{number}:{hand}" for hand in range(run.hands)]
            jobs = [names[at : at + _HANDS_A_JOB] for at in range(0, run.hands, _HANDS_A_JOB)]
            earlier = Random(names[0]).choices(range(1, number), k=_EARLIER_VERSIONS * (number > 1))
            league = [loaded(run.weights_after(each).read_bytes()) for each in earlier]
            play = partial(play_hands, pupil.weights(), league)
            np.save(run.lessons_of(number), np.concatenate(list(pool.map(play, jobs))))
            loss = _study(pupil, run, number)
            run.weights_after(number).write_bytes(stored(pupil.weights()))
            torch.save((number, pupil.state()), unfinished := progress.with_suffix(".new"))
            unfinished.replace(progress)
            run.lessons_of(_oldest_kept(number) - 1).unlink(missing_ok=True)
            yield number, loss


def _study(pupil: Pupil, run: Run, number: int) -> float:
    kept = range(_oldest_kept(number), number + 1)
    lessons = [np.load(run.lessons_of(each), mmap_mode="r") for each in kept]
    rate = _LAST_RATE + (_FIRST_RATE - _LAST_RATE) * (1 + cos(pi * number / run.rounds)) / 2
    count = _LESSONS_A_HAND * run.hands
    for again in range(_LAST_ROUND_STUDIES if number == run.rounds else 1):
        loss = pupil.study(lessons, count, rate, (run.seed, number, again))
    return loss


def _oldest_kept(number: int) -> int:
    """The earliest rounds were played too badly to go on learning from."""
    return 1 + number // 5
