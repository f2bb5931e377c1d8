import json
import sys
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from checker.hands import Card, parse_cards
from checker.photos.evaluation import Comparison
from checker.photos.seen import SeenCard
from checker.photos.training.plan import CannotTrain, Plan
from tests.checker.photos import drawn


def run(*arguments):
    output = StringIO()
    call_command(*map(str, arguments), stdout=output)
    return output.getvalue().splitlines()


@pytest.mark.parametrize(
    ("labelled", "seen", "corrections"),
    [("7H 7H", "7H 7H", 0), ("7H 7H", "7H", 1), ("7H 8C", "7H 8S", 1), ("7H", "7H 7H PJ", 2)],
)
def test_a_correction_changes_adds_or_removes_one_card(labelled, seen, corrections):
    cards = [SeenCard(Card(card), True, (), (0, 0, 0, 0), 0) for card in seen.split()]
    assert Comparison([list(parse_cards(labelled))], cards).corrections == corrections


def test_the_evaluation_counts_cards_hands_and_groups(tmp_path):
    drawn.runs("5H 6H 7H | 9D 9H").save(tmp_path / "a.jpg", quality=90)
    drawn.runs("5H 6H 7H").save(tmp_path / "b.png")
    labels = {"a.jpg": [["5h", "6h", "7h"], ["9♦", "9♥"]], "b.png": ["5H", "6H", "JOKER"]}
    (tmp_path / "labels.json").write_text(json.dumps(labels), "utf-8-sig")
    assert run("evaluate_reader", tmp_path, "--errors") == [
        "b.png: missed PJ; extra 7H",
        "Cards right: 7 of 8 (87.5%)",
        "Extra cards: 1",
        "Extra cards marked sure: 1",
        "Cards marked doubtful: 0 of 8 (0.0%)",
        "Hands right: 1 of 2 (50.0%)",
        "Hands within one correction: 2 of 2 (100.0%)",
        "Right hands in their right groups: 1 of 1 (100.0%)",
    ]


@pytest.mark.parametrize(
    ("labels", "cause"),
    [
        (None, "labels.json can't be read"),
        ("{", "labels.json can't be read"),
        ("[]", "must be a JSON object"),
        ('{"a.jpg": ["7X"]}', "label for a.jpg that can't be read: .*7X"),
        ('{"b.jpg": ["7H"]}', "names b.jpg, which is not in"),
        ('{"a.jpg": ["7H"]}', "a.jpg is not a JPEG"),
    ],
)
def test_a_bad_folder_is_refused_with_the_cause(tmp_path, labels, cause):
    (tmp_path / "a.jpg").write_text("words")
    if labels:
        (tmp_path / "labels.json").write_text(labels)
    with pytest.raises(CommandError, match=cause):
        run("evaluate_reader", tmp_path)


def test_training_without_its_extra_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.delitem(sys.modules, "checker.photos.training.run", raising=False)
    monkeypatch.setitem(sys.modules, "cv2", None)
    with pytest.raises(CommandError, match="train extra"):
        run("train_reader", "--work", tmp_path)


def test_a_run_is_not_resumed_with_other_options(tmp_path):
    plan = Plan(tmp_path, seed=1, rounds=4, scenes=9, photos=[])
    plan.claim_folder()
    plan.round_folder(2).mkdir()
    plan.claim_folder()
    assert plan.rounds_done() == 2
    with pytest.raises(CannotTrain, match="other options: seed"):
        Plan(tmp_path, seed=2, rounds=4, scenes=9, photos=[]).claim_folder()
