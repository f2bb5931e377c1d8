"""The two networks in PyTorch. Both take pictures as Pillow gives them: bytes, colours last."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from checker.photos import networks
from checker.photos.poses import CROP_HEIGHT, CROP_WIDTH


def _layer(inputs: int, outputs: int, size: int = 3, stride: int = 1, gaps: int = 1) -> nn.Module:
    padding = (size - 1) // 2 * gaps
    convolution = nn.Conv2d(inputs, outputs, size, stride, padding, gaps, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def _halving(inputs: int, outputs: int) -> nn.Module:
    return _layer(inputs, outputs, stride=2)


def _logarithm(pictures: Tensor) -> Tensor:
    """Light multiplies, so in logarithms a shadow only adds a constant."""
    return torch.log(pictures.permute(0, 3, 1, 2).float() + 14) - 4.7


class Detector(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.quarter = nn.Sequential(_layer(3, 12, 4, 2), _halving(12, 32), _layer(32, 32))
        self.eighth = nn.Sequential(_halving(32, 56), _layer(56, 56))
        self.sixteenth = _halving(56, 72)
        self.context = nn.ModuleList(_layer(72, 72, gaps=gaps) for gaps in (1, 2, 2))
        self.narrow = _layer(72, 56, 1)
        self.merge = _layer(56, 64)
        self.head = nn.Conv2d(64, networks.DETECTOR_OUTPUTS * 4, 1)
        nn.init.constant_(self.head.bias[:4], -4)  # Nearly every cell is empty.

    def forward(self, pictures: Tensor) -> Tensor:
        fine = self.eighth(self.quarter(_logarithm(pictures)))
        coarse = self.sixteenth(fine)
        for layer in self.context:
            coarse = coarse + layer(coarse)
        both = fine + functional.interpolate(self.narrow(coarse), scale_factor=2.0)
        return functional.pixel_shuffle(self.head(self.merge(both)), 2)


class Classifier(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.early = nn.Sequential(_layer(3, 20, 5, 2), _layer(20, 24), _halving(24, 56))
        self.middle = _layer(56, 56)
        self.halve = _halving(56, 96)
        self.late = _layer(96, 96)
        self.head = nn.Sequential(
            _layer(96, 40, 1),
            nn.Flatten(),
            nn.Linear(40 * CROP_WIDTH * CROP_HEIGHT // 64, 160, bias=False),
            nn.BatchNorm1d(160),
            nn.ReLU(inplace=True),
            nn.Linear(160, networks.CLASSIFIER_OUTPUTS),
        )

    def forward(self, pictures: Tensor) -> Tensor:
        values = _logarithm(pictures)
        values = values - values.mean((2, 3), keepdim=True)
        values = values / (values.square().mean((1, 2, 3), keepdim=True).sqrt() + 0.05)
        values = self.early(values)
        values = self.halve(values + self.middle(values))
        return self.head(values + self.late(values))
