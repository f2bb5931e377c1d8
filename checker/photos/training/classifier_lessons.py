"""What the classifier is shown, and how its answers are marked."""

import cmath
import math
from collections.abc import Iterator
from random import Random

import numpy as np
from torch import Tensor
from torch.nn import functional

from checker.hands import Suit
from checker.photos import networks
from checker.photos.poses import Cropper, Floats, Pixels, Pose

from .examples import Example, Index

MOST_INDICES = 24  # From one picture, so that decks with four corners don't crowd out the rest.
MOST_DECOYS = 7
UNKNOWN = -1
# The target's columns.
_KIND, _SUIT, _SIDE, _CORRECTION = 0, 1, 2, slice(3, 7)
_NO_INDEX = np.array([networks.NOTHING, UNKNOWN, UNKNOWN, 0, 0, 0, 0], np.float32)


def lessons(example: Example, chance: Random) -> Iterator[tuple[Pixels, Floats]]:
    cropper = Cropper(example.picture())
    indices = example.indices * 2
    for index in chance.sample(indices, min(len(indices), MOST_INDICES)):
        pose = _misplaced(index.pose, chance)
        slant = complex(math.exp(chance.gauss(0, 0.12)), chance.gauss(0, 0.1))
        yield cropper.crop(pose, slant), _target(index, pose, slant)
    decoys = example.decoys[:MOST_DECOYS]
    if example.indices:
        turn = chance.choice((math.pi, chance.uniform(1.1, math.tau - 1.1)))
        decoys.append(chance.choice(example.indices).pose.moved(change=turn * 1j))
    for decoy in decoys:
        yield cropper.crop(_misplaced(decoy, chance)), _NO_INDEX


def _misplaced(pose: Pose, chance: Random) -> Pose:
    """As far off as the detector may be, or as close as a second look is."""
    error = chance.uniform(0.25, 1.25)
    twist = chance.gauss(0, 0.17 if chance.random() < 0.85 else 0.35)
    shift = complex(chance.gauss(0, 0.04), chance.gauss(0, 0.08))
    change = complex(chance.gauss(0, 0.14), twist)
    return pose.moved(shift * error, change * error)


def _target(index: Index, seen: Pose, slant: complex) -> Floats:
    def in_crop(local: complex) -> complex:
        across = local.real / slant.real
        return complex(across, local.imag - across * slant.imag)

    shift = in_crop(seen.local(index.pose.centre))
    change = cmath.log(in_crop(index.pose.frame / seen.frame * 1j) / 1j)
    card = index.card
    kind = networks.JOKER if card.suit is None else card.number - 1
    suit = UNKNOWN if card.suit is None else list(Suit).index(card.suit)
    side = UNKNOWN if index.reach is None else index.reach.real > 0
    return np.array([kind, suit, side, shift.real, shift.imag, change.real, change.imag], "f")


def loss(outputs: Tensor, target: Tensor) -> Tensor:
    kind, suit, side = target[:, _KIND].long(), target[:, _SUIT].long(), target[:, _SIDE]
    naming = functional.cross_entropy(outputs[:, networks.KIND], kind, label_smoothing=0.005)
    naming += functional.cross_entropy(outputs[:, networks.SUIT], suit, ignore_index=UNKNOWN)
    siding = functional.binary_cross_entropy_with_logits(
        outputs[:, networks.CROP_SIDE], side.clamp(min=0), (side != UNKNOWN).float()
    )
    correction = outputs[:, networks.SHIFT.start : networks.CHANGE.stop]
    errors = functional.smooth_l1_loss(
        correction, target[:, _CORRECTION], reduction="none", beta=0.03
    )
    return naming + 0.3 * siding + 1.5 * (errors.sum(1) * (kind != networks.NOTHING)).mean()
