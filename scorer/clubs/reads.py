"""What a club has played, and who owes what. Each is a query or two, and replays nothing."""

from collections import Counter
from datetime import date, timedelta
from typing import NamedTuple

from django.db.models import Max, Min, Prefetch, Q, QuerySet, Sum
from django.utils import timezone

from scorer.clubs import settling, tables
from scorer.clubs.evenings import Span, evening_of
from scorer.clubs.models import Club, ClubGame, ClubPayment, Seat
from scorer.clubs.settling import Party
from scorer.models import Sheet

KITTY = "kitty"
# A table that plays on past the evening's end is still being played.
_LONGEST_BREAK = timedelta(hours=6)


class Unfinished(NamedTuple):
    playing: list[Sheet]  # oldest first
    left: list[Sheet]  # from earlier evenings, newest first


class Item(NamedTuple):
    """A line of a statement: a game's net, or a payment."""

    day: date
    amount: int
    game: int | None = None
    payment: int | None = None


def tonight(club: Club) -> date:
    return evening_of(timezone.now(), club.time_zone)


def games(club: Club) -> QuerySet[ClubGame]:
    """Newest first, each with its sheet and its seats."""
    seats = Prefetch("seats", Seat.objects.order_by("rank", "pk"))
    return club.games.select_related("sheet").prefetch_related(seats).order_by("-evening", "-pk")


def nets_in(game: ClubGame) -> dict[str, int]:
    """By member, once it is finished. An online game has none."""
    return {} if game.online else {seat.member: seat.net for seat in game.seats.all() if seat.rank}


def latest_evening(club: Club) -> date:
    return club.games.aggregate(day=Max("evening"))["day"] or tonight(club)


def evenings_beside(club: Club, span: Span) -> tuple[date | None, date | None]:
    """The nearest on which a game was finished, before the span and after it."""
    found = club.games.filter(finished=True).aggregate(
        before=Max("evening", filter=Q(evening__lt=span.first)),
        after=Min("evening", filter=Q(evening__gt=span.last)),
    )
    return found["before"], found["after"]


def unfinished(club: Club) -> Unfinished:
    sheets = Sheet.objects.filter(game__club=club, game__finished=False).select_related("game")
    latest = list(sheets.order_by("-game__pk")[: 2 * tables.MOST_TABLES])
    day, recently = tonight(club), timezone.now() - _LONGEST_BREAK
    playing = [each for each in latest if each.game.evening >= day or each.updated > recently]
    left = [each for each in latest if each not in playing]
    return Unfinished(playing[: tables.MOST_TABLES][::-1], left)


def last_draw(club: Club) -> list[ClubGame]:
    """The sheet that was started last, and any others that were drawn with it."""
    latest = club.games.exclude(sheet=None).order_by("-evening", "-pk").values("batch")[:1]
    return list(games(club).filter(batch=latest))[::-1]


def leaders(drawn: list[ClubGame]) -> list[str]:
    """The members who lead the tables of a draw. None, until each of several has played."""
    found = []
    for game in drawn if len(drawn) > 1 else ():
        members = {seat.player: seat.member for seat in game.seats.all()}
        if game.sheet:
            best = tables.leaders(game.sheet.standing, len(drawn))
            found += [members[player.id] for player in best if player.id in members]
            if not best:
                return []
    return found


def balances(club: Club) -> dict[Party, int]:
    """What each member is owed, and last the kitty, which is owed what the nets leave over."""
    owed = Counter[Party](dict(_unsettled(club).values_list("member").annotate(Sum("net"))))
    owed[None] = -owed.total()
    for payer, payee, paid in _made(club).values_list("payer", "payee").annotate(Sum("amount")):
        owed[payer] += paid
        owed[payee] -= paid
    # A member who came in after the club was read has a balance too.
    parties = [*club.roster.by_id, *filter(None, owed), None]
    return {party: int(owed[party]) for party in parties}


def balance(club: Club, member: str) -> int:
    """One member's, which is much quicker than everyone's."""
    nets = _unsettled(club).filter(member=member).aggregate(net=Sum("net", default=0))
    paid = _made(club).aggregate(
        given=Sum("amount", filter=Q(payer=member), default=0),
        taken=Sum("amount", filter=Q(payee=member), default=0),
    )
    return int(nets["net"] + paid["given"] - paid["taken"])


def transfers(club: Club) -> list[settling.Transfer]:
    return settling.transfers(balances(club), club.round_to)


def party_called(club: Club, name: str) -> Party:
    """As an address or a form names it. Raises LedgerError."""
    return None if name == KITTY else club.roster.member(name).id


def statement(club: Club, party: Party) -> list[Item]:
    """Oldest first. The amounts add up to the party's balance."""
    seats = _unsettled(club).filter(member=party) if party else _unsettled(club)
    nets = seats.values_list("game__evening", "game").annotate(Sum("net")).order_by("game")
    items = [Item(day, int(net if party else -net), game) for day, game, net in nets if net]
    theirs = _made(club).filter(Q(payer=party) | Q(payee=party)).order_by("pk")
    for number, time, payer, payee, amount in theirs.values_list(
        "pk", "time", "payer", "payee", "amount"
    ):
        change = amount * ((payer == party) - (payee == party))
        items.append(Item(evening_of(time, club.time_zone), change, payment=number))
    return sorted(items, key=lambda item: item.day)


def payments(club: Club) -> QuerySet[ClubPayment]:
    """Newest first, with those that were taken back."""
    return club.payments.order_by("-time", "-pk")


def _unsettled(club: Club) -> QuerySet[Seat]:
    return Seat.objects.filter(game__club=club, game__settled=False)


def _made(club: Club) -> QuerySet[ClubPayment]:
    return club.payments.filter(taken_back=False)
