"""Starting a try, and claiming the first."""

from contextlib import suppress
from datetime import date, timedelta

from django.db import IntegrityError, transaction
from django.http import HttpRequest

from games import writes
from games.models import FirstTry, Game, Status
from rummy_site.common.forms import create_for_browser
from rummy_site.common.records import owned_by
from rummy_site.common.records.owners import browser_of

_KEPT_FOR = timedelta(days=7)  # Well after a date has ended everywhere.


def start_try(request: HttpRequest, day: date, *, again: bool) -> Game:
    """The game to go to: an unfinished try, the first try's result, or a new try.

    With `again` the browser says that it has had its first try, perhaps on the other side of the
    offline pack. A new try then never counts.
    """
    tries = owned_by(request, Game).filter(set_deal=day.isoformat())
    claim = FirstTry.objects.filter(browser=browser_of(request), day=day)
    if not claim.exists():
        # Two tabs may both get here. The later one's game is taken back with its claim.
        with suppress(IntegrityError), transaction.atomic():
            game = _create(request, day, is_first_try=not again)
            claim.create(browser=browser_of(request), day=day)
            FirstTry.objects.filter(day__lt=day - _KEPT_FOR).delete()
            return game
    wanted = tries.filter(status=Status.PLAYING).order_by("-is_first_try").first()
    if not (wanted or again):
        wanted = tries.filter(is_first_try=True).first()
    return wanted or _create(request, day, is_first_try=False)


def _create(request: HttpRequest, day: date, *, is_first_try: bool) -> Game:
    return create_for_browser(
        request,
        lambda name, key, charge: writes.create_set_deal(
            name, key, charge, is_first_try=is_first_try
        ),
        day.isoformat(),
    )


def note_import(request: HttpRequest, game: Game) -> None:
    """Any try in a file shows that the day's first has been had."""
    if day := game.daily_date:
        FirstTry.objects.get_or_create(browser=browser_of(request), day=day)
