"""Stored clubs for tests, made through the same writes as real ones."""

from django.test import Client
from django.urls import reverse
from django.utils import timezone

from rummy_site.common.records import Attempt
from scorer.clubs import online, reads, seating, writes
from scorer.clubs.models import Club
from scorer.ledger import actions
from scorer.ledger.entries import Format
from scorer.ledger.opening import Setup, make_terms
from tests.scorer.factories import NAMES, act, make_sheet, play


def make_club(members=4, **settings):
    names = NAMES[:members] if isinstance(members, int) else members
    return writes.create_club(names, {"name": "Saturday", **settings})


def now(club):
    return Club.find(club.id)


def setup(format="points", **terms):  # noqa: A002
    return Setup(make_terms(Format(format), **terms), "standard", {})


A_RUPEE_A_POINT = setup(point_value=100)


def start(club, *members, how=A_RUPEE_A_POINT, guests=()):
    return seating.start(now(club), seating.Plan(how, members, guests))[0]


def play_game(club, *members, count=20, how=A_RUPEE_A_POINT):
    """One hand, which the first wins and each of the others loses by `count`."""
    losers = {f"p{seat}": count for seat in range(2, len(members) + 1)}
    return act(play(start(club, *members, how=how), p1="won", **losers), actions.finish)


def play_online(club, *members, began=None):
    """One hand, in which they rank as given and lose 10, 20 and so on. None is a computer."""
    players = {f"p{seat}": member for seat, member in enumerate(members, 1)}
    losers = {player: 10 * place for place, player in enumerate(players) if place}
    sheet = act(play(make_sheet("points", len(members)), p1="won", **losers), actions.finish)
    seated = {player: member for player, member in players.items() if member}
    online.enter_result(club.id, sheet.standing, seated, began or timezone.now())
    return club.games.order_by("pk").last()


def change(club, write, *arguments, **options):
    club = now(club)
    return write(club, Attempt(club.version), *arguments, **options)


def pay(club, payer, payee, amount):
    return change(club, writes.pay, payer, payee, amount)


def owed(club):
    return {party: amount for party, amount in reads.balances(now(club)).items() if amount}


def address(page, club, *more):
    return reverse(f"clubs:{page}", args=[club.id, *more])


def scorer_of(club):
    client = Client()
    client.post(address("become_scorer", club), {"key": club.key})
    return client
