"""A whole training run, in rounds. Each draws new scenes, teaches both networks, and is saved."""

import math
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, lru_cache, partial
from multiprocessing import get_context
from random import Random

import cv2
import torch

from checker.photos.detection import spots_at
from checker.photos.networks import USUAL_LENGTH, Networks

from . import material
from .examples import Example
from .learning import COURSES, learn
from .plan import Plan
from .real_photos import example_of
from .scenes import LONGEST_SIDE, draw_scene

PHOTOS_PER_SCENE = 0.12
ROUNDS_BEFORE_PHOTOS = 3  # Until then the networks can't tell which way up a real index is.
SEARCHED_FOR_DECOYS = 0.35


def train(plan: Plan, workers: int) -> Iterator[tuple[int, dict[str, float]]]:
    """Goes on from the last saved round, and yields each round's number and losses."""
    plan.claim_folder()
    material.fetch(plan.folder / "material")
    with ProcessPoolExecutor(workers, get_context("spawn"), _use_one_thread) as pool:
        for number in range(plan.rounds_done() + 1, plan.rounds + 1):
            seed = f"{plan.seed}/{number}/"
            examples = _examples(pool, plan, number)
            unfinished = plan.folder / "unfinished"
            unfinished.mkdir(exist_ok=True)
            progress = (number - 1) / plan.rounds, number / plan.rounds
            before = plan.round_folder(number - 1)
            jobs = {
                course.name: pool.submit(
                    learn, course, examples, seed, progress, before, unfinished
                )
                for course in COURSES
            }
            losses = {name: job.result() for name, job in jobs.items()}
            unfinished.rename(plan.round_folder(number))
            yield number, losses


def _use_one_thread() -> None:
    """The result then doesn't depend on how many cores there are."""
    torch.set_num_threads(1)
    cv2.setNumThreads(1)


_material = cache(material.Material)
_networks = lru_cache(maxsize=1)(Networks)


def _examples(pool: ProcessPoolExecutor, plan: Plan, number: int) -> list[Example]:
    seeds = [f"{plan.seed}/{number}/{scene}" for scene in range(plan.scenes)]
    examples = list(pool.map(partial(_scene, plan, number), seeds, chunksize=8))
    if plan.photos and number > ROUNDS_BEFORE_PHOTOS:
        some = seeds[: math.ceil(len(seeds) * PHOTOS_PER_SCENE)]
        examples += filter(None, pool.map(partial(_photo, plan, number), some, chunksize=4))
    return examples


def _scene(plan: Plan, number: int, seed: str) -> Example:
    example, chance = (
        draw_scene(_material(plan.folder / "material"), seed),
        Random(f"decoys {seed}"),
    )
    if number > 1 and chance.random() < SEARCHED_FOR_DECOYS:
        _add_false_finds(example, _networks(plan.round_folder(number - 1)), chance)
    return example


def _photo(plan: Plan, number: int, seed: str) -> Example | None:
    chance, networks = Random(f"photo {seed}"), _networks(plan.round_folder(number - 1))
    example = example_of(chance.choice(plan.photos), networks)
    if example:
        _add_false_finds(example, networks, chance)
    return example


def _add_false_finds(example: Example, networks: Networks, chance: Random) -> None:
    """The detector's own mistakes are the decoys that the classifier will really meet."""
    picture = example.picture()
    length = USUAL_LENGTH * math.exp(chance.uniform(-0.9, 0.8))
    scale = min(length / example.index_length, LONGEST_SIDE / max(picture.size))
    spots = spots_at(networks.detector, picture, scale)
    example.decoys[:0] = [spot.pose for spot in spots if example.has_no_index_at(spot.pose)]
