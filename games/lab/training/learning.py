"""Fitting the network to lessons, with PyTorch: each judgement is moved towards the next one."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from games.bots.expert.hand_signs import DISCARD_SIGNS
from games.bots.expert.prospect import SIZES

from .lessons import ENDINGS, SIGNS, TABLE_SIGNS, Lessons
from .weights import Tower, Weights

_KEPT_WIDTHS, _THROWN_WIDTHS = (192, 96, 48), (32,)
_BATCH = 512
# Beside the error in the chances: that in their mean, and in the gap between a pair's means.
_OF_THE_MEAN, _OF_THE_GAP = 20, 200


class _Towers(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.kept = _tower(SIGNS - DISCARD_SIGNS, *_KEPT_WIDTHS)
        self.thrown = _tower(TABLE_SIGNS + DISCARD_SIGNS, *_THROWN_WIDTHS)

    def forward(self, signs: Tensor) -> Tensor:
        discards = torch.cat((signs[..., :TABLE_SIGNS], signs[..., -DISCARD_SIGNS:]), -1)
        scores = self.kept(signs[..., :-DISCARD_SIGNS]) + self.thrown(discards)
        return scores.log_softmax(-1)


class Pupil:
    """It plays with a running average of its weights, which smooths the noise of the batches."""

    def __init__(self, seed: int) -> None:
        torch.manual_seed(seed)
        self._network = _Towers()
        self._average = AveragedModel(self._network, multi_avg_fn=get_ema_multi_avg_fn(0.99))
        self._optimiser = torch.optim.AdamW(
            self._network.parameters(), weight_decay=0.05, fused=True
        )

    def study(
        self, lessons: Sequence[Lessons], count: int, rate: float, seed: Sequence[int]
    ) -> float:
        """Learns from so many of the lessons, picked at random. Returns the mean loss."""
        chance, losses = np.random.default_rng(seed), []
        each = [part[chance.integers(len(part), size=count // len(lessons))] for part in lessons]
        rows = torch.from_numpy(np.concatenate(each))
        self._optimiser.param_groups[0]["lr"] = rate
        for step, batch in enumerate(torch.from_numpy(chance.permutation(len(rows))).split(_BATCH)):
            loss = self._loss(rows[batch].float())
            self._optimiser.zero_grad()
            loss.backward()
            self._optimiser.step()
            if step % 4 == 0:
                self._average.update_parameters(self._network)
            losses.append(loss.item())
        return float(np.mean(losses))

    def state(self) -> list[dict[str, Any]]:
        return [part.state_dict() for part in (self._network, self._average, self._optimiser)]

    def restore(self, state: list[dict[str, Any]]) -> None:
        for part, saved in zip((self._network, self._average, self._optimiser), state, strict=True):
            part.load_state_dict(saved)

    def weights(self) -> Weights:
        return Weights(_arrays(self._average.module.kept), _arrays(self._average.module.thrown))

    def _loss(self, batch: Tensor) -> Tensor:
        signs, following, endings, last = batch.split([SIGNS, SIGNS, ENDINGS, 2], -1)
        rivals, gifts = last.unbind(-1)
        with torch.no_grad():
            goes_on = endings.sum(-1, keepdim=True) == 0
            targets = endings + goes_on * self._network(following).exp()
        logs = self._network(signs)
        by_size = (logs.exp() - targets).unflatten(-1, (2, -1)) @ torch.tensor(SIZES)
        # In full counts, with large tables scaled down so that they don't drown the others.
        errors = (by_size[..., 1] * rivals - by_size[..., 0] + gifts) / rivals.sqrt()
        return (
            _OF_THE_MEAN * errors.square().mean()
            + _OF_THE_GAP * errors.diff().square().mean()
            - (targets * logs).sum(-1).mean()
        )


def _tower(*widths: int) -> nn.Sequential:
    layers = (nn.Linear(*pair) for pair in pairwise((*widths, ENDINGS)))
    return nn.Sequential(*(part for layer in layers for part in (layer, nn.ReLU())))[:-1]


def _arrays(tower: nn.Sequential) -> Tower:
    return [
        (layer.weight.T.numpy(force=True).copy(), layer.bias.numpy(force=True).copy())
        for layer in tower[::2]
    ]
