"""Name the rules that a result used."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from checker.hands import Rules

from .links import simplest_choice
from .wording import PRESET_NAMES, WORDINGS


@dataclass(frozen=True)
class RulesDescription:
    """The nearest preset's name and each difference from it. As text, it is one line."""

    preset: str
    differences: tuple[str, ...]

    @property
    def title(self) -> str:
        return _("%(preset)s rules") % {"preset": self.preset}

    def __str__(self) -> str:
        if not self.differences:
            return self.title
        words = {"preset": self.preset, "changes": "; ".join(self.differences)}
        return _("%(preset)s rules, with these changes. %(changes)s.") % words


def describe_rules(rules: Rules) -> RulesDescription:
    """`rules` in plain words, in the active language."""
    preset, chosen = simplest_choice(rules)
    differences = (
        _("%(rule)s: %(value)s") % {"rule": wording.label, "value": wording.say(chosen[name])}
        for name, wording in WORDINGS.items()
        if name in chosen
    )
    return RulesDescription(str(PRESET_NAMES[preset]), tuple(differences))
