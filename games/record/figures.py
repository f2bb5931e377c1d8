"""Sums over hands, for all of them and for each run of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorer.ledger.entries import Result

from .facts import MOST_HANDS, DayFacts, HandFacts

MOST_RUNS = 10
_RUN_LENGTHS = (5, 10, MOST_HANDS // MOST_RUNS)


@dataclass(frozen=True)
class Figures:
    hands: Sequence[HandFacts]  # the latest first

    @property
    def won(self) -> int:
        return sum(hand.result is Result.WON for hand in self.hands)

    @property
    def judged(self) -> int:
        """Hands in which the person decided something, and the review got to the end."""
        return len(self._marks)

    @property
    def with_mistake(self) -> int:
        return sum(map(bool, self._marks))

    @property
    def partly_judged(self) -> int:
        return sum(not hand.findings.all_judged for hand in self.hands if hand.findings)

    @property
    def undecided(self) -> int:
        return sum(not hand.findings.decisions for hand in self.hands if hand.findings)

    @property
    def hinted(self) -> int:
        return sum(hand.hinted is True for hand in self.hands)

    @property
    def hints_unknown(self) -> int:
        return sum(hand.hinted is None for hand in self.hands)

    @property
    def won_per_cent(self) -> int | None:
        return _per_cent(self.won, len(self.hands))

    @property
    def mistake_per_cent(self) -> int | None:
        return _per_cent(self.with_mistake, self.judged)

    @property
    def _marks(self) -> list[int]:
        found = (hand.findings for hand in self.hands)
        return [each.marks for each in found if each and each.decisions and each.all_judged]


def _per_cent(part: int, whole: int) -> int | None:
    return round(100 * part / whole) if whole else None


def runs_of(hands: Sequence[HandFacts]) -> list[Figures]:
    """The oldest first, which alone may be short. By months, a new player would have one bar."""
    length = next(each for each in _RUN_LENGTHS if len(hands) <= each * MOST_RUNS)
    return [Figures(hands[at : at + length]) for at in range(0, len(hands), length)][::-1]


def against_the_computer(days: Sequence[DayFacts]) -> dict[str, int]:
    """On how many days the person did better, as well, and worse."""
    leads = [day.own.change - day.computer.change for day in days if day.own and day.computer]
    return {
        "better": sum(lead > 0 for lead in leads),
        "same": leads.count(0),
        "worse": sum(lead < 0 for lead in leads),
    }
