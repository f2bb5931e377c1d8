"""Reading the index at a pose: which card it names, and where exactly it lies."""

from dataclasses import dataclass

import numpy as np

from . import networks
from .networks import JOKER, NOTHING, Network
from .poses import Cropper, Floats, Pose

BATCH = 32


@dataclass(frozen=True)
class Reading:
    pose: Pose  # As the classifier corrected it.
    presence: float  # The chance that this is an index at all.
    chances: Floats  # For each of CARDS, if it is one.
    side: float  # The logit that the card lies to the index's right.


def read_at(classifier: Network, cropper: Cropper, poses: list[Pose]) -> list[Reading]:
    readings: list[Reading] = []
    for start in range(0, len(poses), BATCH):
        batch = poses[start : start + BATCH]
        readings += map(_reading, batch, classifier(cropper.crops(batch)))
    return readings


def _reading(pose: Pose, outputs: Floats) -> Reading:
    kinds, suits = outputs[networks.KIND], _softmax(outputs[networks.SUIT])
    ranks = _softmax(kinds[:NOTHING])
    chances = np.append(np.outer(suits, ranks[:JOKER]), ranks[JOKER])
    shift, change = (complex(*outputs[part].tolist()) for part in (networks.SHIFT, networks.CHANGE))
    presence = 1 - float(_softmax(kinds)[NOTHING])
    return Reading(pose.moved(shift, change), presence, chances, float(outputs[networks.CROP_SIDE]))


def _softmax(logits: Floats) -> Floats:
    powers: Floats = np.exp(logits - logits.max())
    return powers / float(powers.sum())
