"""Which days have been tried, and how a try ended."""

from dataclasses import dataclass
from datetime import date

from django.http import HttpRequest
from django.utils import timezone

from games import set_deals
from games.models import PERSON, FirstTry, Game, HandRow, Status
from games.set_deals import Outcome
from rummy_site.common.codec import from_json
from rummy_site.common.records import lists_are_missing, owned_by
from rummy_site.common.records.owners import browser_of, has_cookie


@dataclass(frozen=True)
class TriedDay:
    day: date
    game: Game | None  # the first try, unless it was deleted or made elsewhere


def today_named(text: str) -> date | None:
    """The date, if it is today somewhere on earth."""
    day = set_deals.date_of(text)
    return day if day in set_deals.days_on_earth(timezone.now()) else None


def tried_days(request: HttpRequest) -> list[TriedDay]:
    """Of the dates that are today somewhere. Only the browser knows which is its own."""
    if lists_are_missing(request) or not has_cookie(request):
        return []
    days = set_deals.days_on_earth(timezone.now())
    claims = FirstTry.objects.filter(browser=browser_of(request), day__in=days)
    if not (tried := sorted(claims.values_list("day", flat=True))):
        return []
    firsts = owned_by(request, Game).filter(set_deal__in=map(str, tried), is_first_try=True)
    by_day = {game.daily_date: game for game in firsts}
    return [TriedDay(day, by_day.get(day)) for day in tried]


def own_outcome(game: Game, row: HandRow | None = None) -> Outcome | None:
    """Of a set deal. None while it is in play, and if it was given up."""
    if not game.hands_over:
        return None
    score = (row or HandRow.find(game.id, 1)).own_score
    return Outcome(score.result, game.standing.players[PERSON].total) if score else Outcome()


def computer_outcome(game: Game) -> Outcome | None:
    """What Hard made of a day's deal. It would spoil the hand, so it is None until that is over."""
    if not game.daily_date or game.status != Status.FINISHED:
        return None
    if game.computer_json:
        return from_json(Outcome, game.computer_json)
    return set_deals.computer_outcome(game.set_deal)
