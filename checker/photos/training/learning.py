"""One network's training: a pass over a round's examples, from one checkpoint to the next."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn

from checker.photos.poses import CROP_HEIGHT, CROP_WIDTH, Floats, Pixels

from . import classifier_lessons, detector_lessons
from .examples import Example
from .models import Classifier, Detector

PEAK_RATE = 0.004
WARM_UP_STEPS = 40
DECAY = 0.05


@dataclass(frozen=True)
class Course:
    name: str
    model: Callable[[], nn.Module]
    lessons: Callable[[Example, Random], Iterator[tuple[Pixels, Floats]]]
    loss: Callable[[Tensor, Tensor], Tensor]
    batch: int
    free_axes: tuple[int, ...]  # Those of the input whose length the reader chooses.


COURSES = (
    Course("detector", Detector, detector_lessons.lessons, detector_lessons.loss, 8, (1, 2)),
    Course("classifier", Classifier, classifier_lessons.lessons, classifier_lessons.loss, 80, (0,)),
)


class _Orthogonal(torch.optim.Optimizer):
    """Momentum with every direction of a layer's step made equally long, as in Muon.

    PyTorch's own Muon takes no convolutions, and its number format is slow on most CPUs.
    """

    @torch.no_grad()
    def step(self) -> None:
        [group] = self.param_groups
        for weights in group["params"]:
            momentum = self.state[weights].setdefault("momentum", torch.zeros_like(weights))
            momentum.lerp_(weights.grad, 0.08)
            push = weights.grad.lerp(momentum, 0.92).flatten(1)
            squares, axes = torch.linalg.eigh(push @ push.T)
            lengths = squares.clamp(min=float(squares[-1]) * 1e-5 + 1e-20).sqrt()
            step = (axes / lengths) @ axes.T @ push * 0.2 * max(push.shape) ** 0.5
            weights.mul_(1 - group["lr"] * DECAY).sub_(step.view(weights.shape), alpha=group["lr"])


def learn(
    course: Course,
    examples: list[Example],
    seed: str,
    progress: tuple[float, float],
    before: Path,
    after: Path,
) -> float:
    """Returns the mean loss. `progress` is how much of the whole run is done before and after."""
    chance = Random(seed + course.name)
    torch.manual_seed(chance.getrandbits(32))
    model = course.model()
    layers = [weights for weights in model.parameters() if weights.ndim > 1][1:-1]
    others = [weights for weights in model.parameters() if all(weights is not w for w in layers)]
    optimizers = [_Orthogonal(layers, {"lr": 0}), torch.optim.AdamW(others, weight_decay=0)]
    parts, checkpoint = [model, *optimizers], f"{course.name}.pt"
    if progress[0]:
        for part, state in zip(parts, torch.load(before / checkpoint), strict=True):
            part.load_state_dict(state)

    lessons = [lesson for example in examples for lesson in course.lessons(example, chance)]
    chance.shuffle(lessons)
    losses = []
    for step, done in enumerate(np.linspace(*progress, len(lessons) // course.batch, False)):
        warmth = 1 if progress[0] else min(1, (step + 1) / WARM_UP_STEPS)
        batch = lessons[step * course.batch : (step + 1) * course.batch]
        pictures, target = (torch.from_numpy(np.stack(part)) for part in zip(*batch, strict=True))
        loss = course.loss(model(_recoloured(pictures)), target)
        model.zero_grad()
        loss.backward()
        for optimizer in optimizers:
            optimizer.param_groups[0]["lr"] = PEAK_RATE * warmth * min(1, 1.4 * float(1 - done))
            optimizer.step()
        losses.append(loss.item())

    torch.save([part.state_dict() for part in parts], after / checkpoint)
    _export(course, model, after / f"{course.name}.onnx")
    return float(np.mean(losses))


def _recoloured(pictures: Tensor) -> Tensor:
    """Paler or richer, darker or lighter, so that no picture is seen twice alike."""
    values, each = pictures.float(), (len(pictures), 1, 1, 1)
    grey = values @ torch.tensor([[0.3], [0.59], [0.11]])
    richness, light = torch.empty(each).uniform_(0.45, 1.2), torch.empty(each).uniform_(0.7, 1.15)
    return (grey.lerp(values, richness) * light).clamp_(0, 255)


def _export(course: Course, model: nn.Module, file: Path) -> None:
    torch.onnx.export(
        model.eval(),
        (torch.zeros(1, CROP_HEIGHT, CROP_WIDTH, 3, dtype=torch.uint8),),
        file,
        input_names=["pictures"],
        dynamic_axes={"pictures": {axis: f"axis{axis}" for axis in course.free_axes}},
        opset_version=17,
        dynamo=False,  # The newer exporter writes the source's paths into the file.
    )
