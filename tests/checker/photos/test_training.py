"""These need the train extra and npm, so they are skipped in an ordinary install."""

import shutil

import pytest

from checker.photos.labels import LabelledPhoto
from checker.photos.networks import Networks, shipped
from checker.photos.reader import read_cards
from checker.photos.training.plan import Plan
from tests.checker.photos import drawn

pytest.importorskip("torch", reason="needs the train extra")

from checker.hands import parse_cards
from checker.photos.training.real_photos import example_of
from checker.photos.training.run import train


def test_a_resumed_run_ends_with_the_same_weights(tmp_path):
    plan = Plan(tmp_path, seed=1, rounds=2, scenes=8, photos=[])
    last = plan.round_folder(2)

    def weights():
        return {file.name: file.read_bytes() for file in last.glob("*.onnx")}

    assert [number for number, _ in train(plan, workers=2)] == [1, 2]
    whole_run = weights()
    shutil.rmtree(last)
    assert [number for number, _ in train(plan, workers=1)] == [2]
    assert weights() == whole_run
    assert read_cards(drawn.runs(""), Networks(last)) == []


def test_a_photo_with_names_alone_is_learned_from_only_if_every_card_is_found(tmp_path):
    file = tmp_path / "run.png"
    drawn.runs("5H 6H 7H").save(file)

    def example(labels):
        return example_of(LabelledPhoto(file, [list(parse_cards(labels))], None), shipped())

    assert sorted(index.card for index in example("5H 6H 7H").indices) == ["5H", "6H", "7H", "7H"]
    assert example("5H 6H 7H KS") is example("5H 6H 7H 7H") is None
