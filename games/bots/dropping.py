"""Hard's drop: the price of the drop against the expected cost of the hand, in this match."""

from dataclasses import dataclass

from games.table.match import player_at
from games.table.view import SeatView
from scorer.ledger.entries import Format, Result
from scorer.ledger.standing import Standing

from .forecast import Forecast, forecast

# How much a drop must save, in full counts. Playing on keeps the choice of dropping later, and a
# linear forecast is least sure at its extremes, where every middle drop lies.
_MARGIN = {Result.FIRST_DROP: 0.05, Result.MIDDLE_DROP: 0.25}


@dataclass(frozen=True)
class DropChoice:
    price: int
    playing: float  # what playing on is expected to cost; below 0 for a hand that should gain
    forecast: Forecast
    barred: bool = False  # dropping would lose the match
    margin: float = 0.0

    @property
    def saving(self) -> float:
        return self.playing - self.price

    @property
    def drops(self) -> bool:
        return not self.barred and self.saving > self.margin


def should_drop(view: SeatView, standing: Standing | None) -> bool:
    """Spares the forecast for the many hands that would lose less than a drop must save."""
    price, margin = view.drop_points, _margin(view)
    at_risk = view.counted.points > price + margin
    return at_risk and weigh_drop(view, standing).drops


def _margin(view: SeatView) -> float:
    return _MARGIN[view.drop_result] * view.rules.full_count


def weigh_drop(view: SeatView, standing: Standing | None = None) -> DropChoice:
    price, ahead = view.drop_points, forecast(view)
    margin = _margin(view)
    playing = -ahead.net
    if standing and standing.terms.out_at is not None:
        # A pool pays the winner nothing; what counts is the harm done to each rival.
        playing = ahead.cost - ahead.gain / (len(view.playing) - 1)
    return DropChoice(price, playing, ahead, drop_loses_match(view, standing), margin)


def drop_loses_match(view: SeatView, standing: Standing | None) -> bool:
    if standing is None or standing.terms.format is Format.POINTS:
        return False
    mine, price = player_at(standing, view.seat).total, view.drop_points
    if standing.terms.out_at is not None:
        return mine + price >= standing.terms.out_at
    best_rival = max(p.total for seat, p in enumerate(standing.players) if seat != view.seat)
    last_deal = standing.hands_played + 1 >= (standing.terms.deals or 0)
    return last_deal and mine - price <= best_rival + price
