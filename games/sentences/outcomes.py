"""What a step led to, where the step's own sentence leaves that out."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext_lazy

from games.models import PERSON
from games.table.moves import Act, Step
from scorer.ledger.entries import Result

# For the person, then for another player.
_OUTCOMES = {
    (Act.DECLARE, Result.WRONG_SHOW): (
        gettext_lazy("You made a wrong show."),
        gettext_lazy("%(name)s made a wrong show."),
    ),
    (Act.MISS, Result.MIDDLE_DROP): (
        gettext_lazy("You are out of this hand for missing three turns in a row."),
        gettext_lazy("%(name)s is out of this hand for missing three turns in a row."),
    ),
}


def outcome_sentence(
    step: Step, result: Result | None, names: Sequence[str] | Mapping[int, str]
) -> str:
    """Empty for most steps. `result` is the seat's just after the step, and `names` are by seat."""
    if result is None or not (sentences := _OUTCOMES.get((step.act, result))):
        return ""
    return str(sentences[step.seat != PERSON]) % {"name": names[step.seat]}
