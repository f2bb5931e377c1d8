"""What each ending of a hand is worth to a seat, in points.

In points rummy that is the score. In a pool or deals it is the chance of winning the match,
stretched to run from the worst loss to the best win, so that it still reads as points.
"""

from collections.abc import Mapping
from math import exp, sqrt
from operator import mul
from statistics import fmean

from checker.hands.steps import spend
from games.table.match import player_at
from games.table.view import SeatView
from scorer.ledger.entries import Format
from scorer.ledger.scores import fixed_points
from scorer.ledger.standing import Standing

from .prospect import SIZES, Prospect

# In full counts.
_USUAL_LOSS = 0.4
_LAST_HAND = 0.45  # a player on the brink of a pool still has a hand to lose
_SWING_A_DEAL, _LEAST_SWING = 0.6, 0.06
_LEAST_COUNT = 2  # points
# Once the match is all but decided, points still choose between moves.
_CHANCE_A_POINT = 1e-6
_STEPS_A_RIVAL = 150


class Stakes:
    """For the points format, or a hand on its own."""

    def __init__(self, view: SeatView) -> None:
        self.cap, self.rivals = view.rules.full_count, len(view.seats) - 1
        self.endings = [size * self.cap * by for by in (-1, self.rivals) for size in SIZES]

    def of(self, prospect: Prospect) -> float:
        return float(sum(map(mul, prospect, self.endings)))

    def of_paying(self, points: float) -> float:
        return -points


class MatchStakes(Stakes):
    def __init__(self, view: SeatView, standing: Standing) -> None:
        super().__init__(view)
        spend(_STEPS_A_RIVAL * self.rivals)
        self._view, self._standing = view, standing
        self._settled = {seat: fixed_points(end, view.rules) for seat, end in view.results.items()}
        self._others = [seat for seat in view.playing if seat != view.seat]
        losses, wins = self._by_size(won=False), self._by_size(won=True)
        best_win = self.cap * (self.rivals if standing.terms.format is Format.DEALS else 1)
        self._worst = losses[-1]
        self._stretch = (best_win + self.cap) / (wins[-1] - self._worst)
        self.endings = [self._in_points(chance) for chance in losses + wins]

    def of_paying(self, points: float) -> float:
        return self._in_points(self._after(False, min(points, self.cap)))

    def _in_points(self, chance: float) -> float:
        return (chance - self._worst) * self._stretch - self.cap

    def _by_size(self, won: bool) -> list[float]:
        """A size between the ends stands for the counts around it, which may straddle a limit."""
        inner = [
            fmean(self._after(won, (size + off * SIZES[1]) * self.cap) for off in (-0.3, 0.3))
            for size in SIZES[1:-1]
        ]
        return [self._after(won, _LEAST_COUNT), *inner, self._after(won, self.cap)]

    def _after(self, won: bool, points: float) -> float:
        me, others = self._view.seat, self._others
        if won:
            each = max(points * self.rivals - sum(self._settled.values()), 0) / len(others)
            chance = self._chance(me, dict.fromkeys(others, each))
        else:
            paid = {**dict.fromkeys(others, _USUAL_LOSS * self.cap), me: points}
            chance = fmean(self._chance(winner, paid) for winner in others)
        return chance and chance + _CHANCE_A_POINT * (self.cap + (points if won else -points))

    def _chance(self, winner: int, losses: Mapping[int, float]) -> float:
        """Of winning the match after such a hand. It is 0 only for a seat that is out."""
        standing, me = self._standing, self._view.seat
        paid = {**self._settled, **losses, winner: 0.0}
        totals = {seat: player_at(standing, seat).total for seat in self._view.seats}
        if out_at := standing.terms.out_at:
            lives = {seat: out_at - total - paid[seat] for seat, total in totals.items()}
            # With more players, more hands are lost, so a lead in lives counts for more.
            power = 2 + self.rivals / 4
            shares = {
                seat: (life + _LAST_HAND * self.cap) ** power if life > 0 else 0.0
                for seat, life in lives.items()
            }
        else:
            chips = {seat: total - paid[seat] for seat, total in totals.items()}
            chips[winner] += sum(paid.values())
            left = max((standing.terms.deals or 0) - standing.hands_played - 1, 0)
            swing = self.cap * (_LEAST_SWING + _SWING_A_DEAL * sqrt(left))
            most = max(chips.values())
            shares = {seat: exp(max((each - most) / swing, -40)) for seat, each in chips.items()}
        return float(shares[me] / sum(shares.values()))


def stakes_for(view: SeatView, standing: Standing | None) -> Stakes:
    if standing is None or standing.terms.format is Format.POINTS:
        return Stakes(view)
    return MatchStakes(view, standing)
