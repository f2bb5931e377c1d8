"""docs/rules.md must say what the engine does."""

import re
from pathlib import Path

import pytest

from checker.hands import OPTIONS, PRESETS, FaultCode, Kind, judge, parse_cards, read_group

REFERENCE = (Path(__file__).parents[3] / "docs" / "rules.md").read_text(encoding="utf-8")
STANDARD = PRESETS["standard"]
WILD = parse_cards("9C")[0]
GROUP_FAULTS = [
    "group_too_small",
    "set_too_large",
    "repeated_suit",
    "wraps_round_ace",
    "not_a_meld",
]


def examples_of(name):
    """The groups in the last cell of the table row that starts with this name."""
    row = next(line for line in REFERENCE.splitlines() if line.startswith(f"| `{name}` |"))
    return [parse_cards(text) for text in re.findall("`(.+?)`", row.split("|")[-2])]


def test_every_rule_preset_and_fault_is_named():
    assert [name for name in [*OPTIONS, *PRESETS, *FaultCode] if f"`{name}`" not in REFERENCE] == []


# A dublee is a kind only inside a special show.
@pytest.mark.parametrize("kind", [kind for kind in Kind if kind is not Kind.DUBLEE])
def test_example_groups_are_of_the_kind_given(kind):
    assert {read_group(cards, WILD, STANDARD) for cards in examples_of(kind)} == {kind}


@pytest.mark.parametrize("code", GROUP_FAULTS)
def test_example_faults_get_the_code_given(code):
    [group] = examples_of(code)
    rest = parse_cards("AD 2D 3D 4D 5D 6D 7D 8D 9D 10D JD")[: STANDARD.hand_size - len(group)]
    faults = judge([group, rest], WILD, STANDARD).faults
    assert [fault.code for fault in faults if fault.group == 0] == [code]
