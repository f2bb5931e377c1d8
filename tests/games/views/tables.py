"""Seating a test's browser at a stored game, and deals that the table's tests need."""

from django.test import RequestFactory
from django.urls import reverse

from games.models import HandRow
from rummy_site.common.records import remember
from rummy_site.common.records.owners import COOKIE_NAME

COOKIE = "7" * 40


def own(game):
    """The cookie of a browser that owns the game."""
    request = RequestFactory().get("/")
    request.COOKIES[COOKIE_NAME] = COOKIE
    remember(request, game, scorer=True)
    return {COOKIE_NAME: COOKIE}


def page_url(game):
    return reverse("games:game", args=[game.id])


def whole_table(game):
    row = HandRow.find(game, game.hand_number)
    return row.dealt.after_all(row.moves)


def repeated_suit(table):
    """Twins and another card of their rank in the person's hand, none of them a joker."""
    view = table.seen_by(0)
    plain = [card for card in view.cards if card not in view.jokers]
    trios = (
        [twin, twin, other]
        for twin in plain
        for other in plain
        if plain.count(twin) == 2 and other != twin and other.rank == twin.rank
    )
    return next(trios, None)


def open_joker(table):
    return table.open_pile[-1] in table.seen_by(0).jokers


def no_open_joker(table):
    return not open_joker(table)
