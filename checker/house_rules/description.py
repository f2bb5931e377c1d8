"""Name the rules that a result used."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _

from checker.hands import Rules
from checker.hands.rules import FORMAT_DEFAULTS
from checker.sentences.house_rules import FORMAT_NOTES, PRESET_NAMES, WORDINGS

from .links import simplest_choice


@dataclass(frozen=True)
class RulesDescription:
    """The nearest preset's name and each difference from it. As text, it is one line."""

    preset: str
    differences: tuple[str, ...]
    format_note: str = ""  # names the format whose defaults are not counted as differences

    @property
    def name(self) -> str:
        return f"{self.preset} ({self.format_note})" if self.format_note else self.preset

    @property
    def title(self) -> str:
        return _("%(preset)s rules") % {"preset": self.name}

    def __str__(self) -> str:
        if not self.differences:
            return self.title
        words = {"preset": self.name, "changes": "; ".join(self.differences)}
        return _("%(preset)s rules, with these changes. %(changes)s.") % words


def describe_rules(
    rules: Rules, format_defaults: Mapping[str, Any] | None = None
) -> RulesDescription:
    """`rules` in plain words, in the active language."""
    preset, chosen = simplest_choice(rules, format_defaults)
    differences = (
        _("%(rule)s: %(value)s") % {"rule": wording.label, "value": wording.say(chosen[name])}
        for name, wording in WORDINGS.items()
        if name in chosen
    )
    return RulesDescription(str(PRESET_NAMES[preset]), tuple(differences))


def describe_in_any_format(rules: Rules) -> RulesDescription:
    """Where the format is not known: a 201 pool's usual prices are named, and are no change."""
    best = describe_rules(rules)
    for name, defaults in FORMAT_DEFAULTS.items() if best.differences else ():
        if defaults.keys().isdisjoint(simplest_choice(rules, defaults).chosen):
            described = describe_rules(rules, defaults)
            if len(described.differences) < len(best.differences):
                best = replace(described, format_note=str(FORMAT_NOTES[name]))
    return best
