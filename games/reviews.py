"""The review of a stored hand, for its page and the API alike."""

from dataclasses import dataclass
from functools import lru_cache

from django.utils.translation import gettext_lazy

from games.coach.review import Mark, Mistake, review
from games.models import PERSON, Game, HandRow
from games.table.table import Table
from games.table.turns import Turn, turns_of

__all__ = ["Review", "mistake_name", "review_of"]

_MISTAKES = {
    Mistake.WRONG_SHOW: gettext_lazy("A wrong show"),
    Mistake.MISSED_DECLARATION: gettext_lazy("A missed declaration"),
    Mistake.THREW_JOKER: gettext_lazy("A joker thrown away"),
    Mistake.POOR_DISCARD: gettext_lazy("A costly discard"),
    Mistake.MISSED_OPEN_CARD: gettext_lazy("An open card worth taking"),
    Mistake.POOR_PICKUP: gettext_lazy("An open card best left"),
    Mistake.SHOULD_HAVE_DROPPED: gettext_lazy("A hand worth dropping"),
    Mistake.SHOULD_HAVE_PLAYED: gettext_lazy("A hand worth playing"),
}


@dataclass(frozen=True)
class Review:
    """Turns are numbered from 1, and 0 is the deal."""

    number: int
    dealt: Table
    turns: tuple[Turn, ...]
    marks: tuple[Mark, ...]

    def turn_of(self, mark: Mark) -> int:
        return next(n for n, turn in enumerate(self.turns, 1) if mark.step in turn.places)


def review_of(game: Game, number: int) -> Review | None:
    """None unless that hand is over, since a review shows every card."""
    return _review(game.id, game.era, number) if game.hand_is_over(number) else None


def mistake_name(mistake: Mistake) -> str:
    return str(_MISTAKES[mistake])


@lru_cache(maxsize=16)
def _review(game_id: str, _era: int, number: int) -> Review:
    """Remembered, since each turn that is looked at asks for it again."""
    row = HandRow.find(game_id, number)
    dealt, moves = row.dealt, row.moves
    marks = review(dealt, moves, PERSON, row.standing)
    return Review(number, dealt, tuple(turns_of(dealt, moves)), tuple(marks))
