"""A folder of photos with labels.json, and perhaps boxes.json. docs/photos.md has the format."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image

from checker.hands import Card, parse_cards

from .pictures import NotAPicture, TooManyPixels, open_picture
from .seen import Box

Label = TypeVar("Label")


class BadLabels(ValueError):
    pass


@dataclass(frozen=True)
class LabelledPhoto:
    file: Path
    groups: list[list[Card]]  # Just one, if the labels don't say how the cards lie.
    boxes: list[tuple[Card, Box]] | None  # One for each index that shows.

    @property
    def cards(self) -> list[Card]:
        return list(chain(*self.groups))

    def picture(self) -> Image.Image:
        try:
            return open_picture(self.file.read_bytes())
        except NotAPicture:
            raise BadLabels(f"{self.file} is not a JPEG, PNG, WebP or HEIC picture.") from None
        except TooManyPixels as error:
            raise BadLabels(f"{self.file}: {error}") from None


def labelled_photos(folder: Path) -> list[LabelledPhoto]:
    hands = _read(folder / "labels.json", _groups)
    boxes = _read(folder / "boxes.json", _boxes) if (folder / "boxes.json").exists() else {}
    if missing := [name for name in hands if not (folder / name).is_file()]:
        raise BadLabels(f"labels.json names {missing[0]}, which is not in {folder}.")
    return [LabelledPhoto(folder / name, hand, boxes.get(name)) for name, hand in hands.items()]


def _read(file: Path, parse: Callable[[Any], Label]) -> dict[str, Label]:
    try:
        written = json.loads(file.read_bytes())
    except (OSError, ValueError) as error:
        raise BadLabels(f"{file} can't be read: {error}") from None
    if not isinstance(written, dict) or not written:
        raise BadLabels(f"{file} must be a JSON object with an entry for each photo.")
    labels = {}
    for name, label in written.items():
        try:
            labels[name] = parse(label)
        except (TypeError, ValueError):
            raise BadLabels(f"{file} has a label for {name} that can't be read: {label}") from None
    return labels


def _groups(label: str | list[Any]) -> list[list[Card]]:
    is_grouped = bool(label) and all(isinstance(item, list) for item in label)
    return [_cards(group) for group in (label if is_grouped else [label])]


def _cards(label: str | list[str]) -> list[Card]:
    texts = [label] if isinstance(label, str) else label
    return [card for text in texts for card in parse_cards(str(text))]


def _boxes(label: list[list[Any]]) -> list[tuple[Card, Box]]:
    boxes = []
    for name, x, y, width, height in label:
        [card] = _cards(name)
        boxes.append((card, (float(x), float(y), float(width), float(height))))
    return boxes
