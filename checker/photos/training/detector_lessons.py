"""What the detector is shown, and how its answers are marked."""

import cmath
import math
from collections.abc import Iterator
from random import Random

import cv2
import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional

from checker.photos import networks
from checker.photos.networks import CELL, LONGEST, SHORTEST
from checker.photos.poses import Floats, Pixels, Pose

from .examples import Example, Index

WINDOW = 208
WINDOWS_PER_EXAMPLE = 4
# The ranges of an index's length in a window, and their shares. The reader also looks at sizes that
# are far too small or too large, and must not take pips for indices there.
LENGTHS = {(SHORTEST, LONGEST): 88, (8, SHORTEST): 7, (LONGEST, 130): 5}
COUNTS = networks.DETECTOR_OUTPUTS  # One more channel of the target: 0 where a cell is not marked.

_STEPS = (np.arange(WINDOW // CELL) + 0.5) * CELL
_CELLS = _STEPS[None] + 1j * _STEPS[:, None]


def lessons(example: Example, chance: Random) -> Iterator[tuple[Pixels, Floats]]:
    whole = example.picture()
    for _ in range(WINDOWS_PER_EXAMPLE):
        [(low, high)] = chance.choices(list(LENGTHS), list(LENGTHS.values()))
        scale = math.exp(chance.uniform(math.log(low), math.log(high))) / example.index_length
        turn = chance.randrange(4) * math.pi / 2 + chance.choice((0, chance.uniform(0, math.pi)))
        focus = complex(chance.uniform(0, whole.width), chance.uniform(0, whole.height))
        if example.indices and chance.random() < 0.8:
            aside = complex(chance.gauss(0, 40), chance.gauss(0, 40))
            focus = chance.choice(example.indices).pose.centre + aside / scale
        window = Pose(focus, cmath.rect(1 / scale, turn))
        yield _cut(whole, window), _target(example, window)


def _cut(whole: Image.Image, window: Pose) -> Pixels:
    factor = max(1, round(window.size))
    step = window.frame / factor
    start = window.point((0.5 - WINDOW / 2) * (1 + 1j)) / factor - (0.5 + 0.5j)
    view = np.array([[step.real, -step.imag, start.real], [step.imag, step.real, start.imag]])
    pixels: Pixels = cv2.warpAffine(
        np.asarray(whole.reduce(factor)),
        view,
        (WINDOW, WINDOW),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderValue=(110, 110, 110),
    )
    return pixels


def _target(example: Example, window: Pose) -> Floats:
    """Values that aren't known are NaN."""

    def within(pose: Pose) -> Pose:
        return Pose(window.local(pose.centre) + WINDOW / 2 * (1 + 1j), pose.frame / window.frame)

    target = np.full((COUNTS + 1, *_CELLS.shape), np.nan, np.float32)
    target[networks.HEAT], target[COUNTS] = 0, 1
    unclear = [within(pose) for pose in example.unclear]
    for index in example.indices:
        pose = within(index.pose)
        is_inside = all(2 < at < WINDOW - 2 for at in (pose.centre.real, pose.centre.imag))
        if is_inside and SHORTEST * 0.8 < pose.size < LONGEST * 1.2:
            _mark(target, pose, index)
        else:
            unclear.append(pose)
    for pose in unclear:
        is_near = abs(_CELLS - pose.centre) < pose.size * 0.4
        target[COUNTS][is_near & (target[networks.HEAT] < 0.05)] = 0
    return target


def _mark(target: Floats, pose: Pose, index: Index) -> None:
    local = (_CELLS - pose.centre) / pose.frame
    # Narrow across, where a fan's next index is. Never much narrower than a cell.
    across = max(0.075, 2.2 / pose.size)
    heat = np.exp(-((local.real / across) ** 2 + (local.imag / 0.12) ** 2) / 2)
    heat /= heat.max()
    mine = (heat > target[networks.HEAT]) & (heat > 0.01)
    offset, heading = (pose.centre - _CELLS[mine]) / CELL, pose.frame / pose.size
    target[networks.HEAT, mine] = heat[mine]
    target[networks.OFFSET, mine] = offset.real, offset.imag
    target[networks.LOG_LENGTH, mine] = math.log(pose.size / networks.USUAL_LENGTH)
    target[networks.HEADING, mine] = [[heading.real], [heading.imag]]
    if index.reach is not None:
        target[networks.REACH, mine] = [[abs(index.reach.real)], [index.reach.imag]]
        target[networks.SIDE, mine] = index.reach.real > 0


def loss(outputs: Tensor, target: Tensor) -> Tensor:
    logits, heat = outputs[:, networks.HEAT], target[:, networks.HEAT]
    surprise = functional.binary_cross_entropy_with_logits(logits, heat, reduction="none")
    # The many easy cells count for little.
    finding = (surprise * (logits.sigmoid() - heat).square() * target[:, COUNTS]).sum()

    near = heat > 0.25
    given, wanted = (values.permute(0, 2, 3, 1)[near] for values in (outputs, target[:, :COUNTS]))
    is_known, wanted = ~wanted.isnan(), wanted.nan_to_num()
    errors = functional.smooth_l1_loss(given, wanted, reduction="none", beta=0.1) * is_known
    side = functional.binary_cross_entropy_with_logits(
        given[:, networks.SIDE], wanted[:, networks.SIDE], reduction="none"
    )
    placing = (
        0.25 * errors[:, networks.OFFSET].sum(1)
        + errors[:, networks.LOG_LENGTH]
        + errors[:, networks.HEADING].sum(1)
        + 0.4 * errors[:, networks.REACH].sum(1)
        + 0.4 * side * is_known[:, networks.SIDE]
    )
    return (4 * finding + (placing * heat[near]).sum()) / torch.clamp(heat[near].sum(), min=20)
