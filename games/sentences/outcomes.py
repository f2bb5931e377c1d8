"""What a step led to, where the step's own sentence leaves that out."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.table.moves import Act, Step
from games.table.turns import Turn
from scorer.ledger.entries import Result
from scorer.sentences import result_name

from .table import step_sentence

# For the reader, then for another player.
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


def outcome_sentence(step: Step, result: Result | None, names: Sequence[str], reader: int) -> str:
    """Empty for most steps. `result` is the seat's just after the step, and `names` are by seat."""
    if result is None or not (sentences := _OUTCOMES.get((step.act, result))):
        return ""
    return str(sentences[step.seat != reader]) % {"name": names[step.seat]}


def turn_sentences(turn: Turn, names: Sequence[str], reader: int) -> list[str]:
    """One for each of its steps, with what the step led to."""
    result = turn.table.results.get(turn.seat)
    told = (
        (step_sentence(step, names, reader), outcome_sentence(step, result, names, reader))
        for step in turn.steps
    )
    return [" ".join(sentences).rstrip() for sentences in told]


def last_step(seat: int, history: Sequence[Step]) -> Step | None:
    return next((step for step in reversed(history) if step.seat == seat), None)


def ending_name(result: Result, last: Step | None) -> str:
    """`last` is the seat's last step. Missed turns cost a middle drop, but nobody chose to drop."""
    if result is Result.MIDDLE_DROP and last and last.act is Act.MISS:
        return _("Three missed turns")
    return result_name(result)
