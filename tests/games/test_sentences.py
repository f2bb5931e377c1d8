import pytest
from django.utils import translation

from checker.hands import Card
from games.models import PhaseError, WrongPhase
from games.sentences import objection_sentence, step_sentence
from games.table.legality import IllegalMove, Objection
from games.table.moves import DROP, Act, Step

NAMES = ["You", "Meera"]


def every_sentence():
    errors = [*(IllegalMove(code, DROP) for code in Objection), *map(PhaseError, WrongPhase)]
    steps = [Step(seat, act, Card("9H")) for seat in (0, 1) for act in Act]
    return [*map(objection_sentence, errors), *(step_sentence(step, NAMES) for step in steps)]


def test_every_objection_and_step_has_its_own_sentence_in_each_language():
    english = every_sentence()
    with translation.override("hi"):
        hindi = every_sentence()
    assert len({*english, *hindi}) == 2 * len(english)


@pytest.mark.parametrize(
    ("step", "sentence"),
    [
        (Step(0, Act.DRAW_OPEN, Card("9H")), "You picked up the 9 of hearts."),
        (Step(1, Act.DRAW_CLOSED), "Meera drew from the closed pile."),
        (
            Step(0, Act.MISS, Card("9H")),
            "You missed a turn. The 9 of hearts went on the open pile.",
        ),
    ],
)
def test_the_log_names_the_player_and_the_card(step, sentence):
    assert step_sentence(step, NAMES) == sentence
