"""Both exports as downloads. Neither holds an id or a key."""

from collections import Counter
from collections.abc import Iterator, Mapping
from decimal import Decimal
from itertools import starmap
from math import ceil

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rummy_site.common.codec import encode
from rummy_site.common.rates import READING, spend
from rummy_site.common.typed import write_amount
from scorer.clubs import reads, sentences
from scorer.clubs.evenings import evening_of
from scorer.clubs.models import Club
from scorer.clubs.settling import Party
from scorer.exports.spreadsheet import Cell, csv_file
from scorer.exports.writing import FORMAT_VERSION, download, dumps, entry_text, json_list
from scorer.reads import entry_texts

from .items import ClubHeading, OnlineItem, OnlineSeat, PastItem, PaymentItem, SheetHeading

_GAMES_A_TOKEN = 10
_MOST_TOKENS = 200


def json_download(request: HttpRequest, club: Club) -> HttpResponse:
    _spend_on_reading(request, club)
    return download(f"{_name(club)}.json", export_json(club), "application/json")


def csv_download(request: HttpRequest, club: Club) -> HttpResponse:
    _spend_on_reading(request, club)
    return download(f"{_name(club)}.csv", export_csv(club), "text/csv; charset=utf-8")


def export_json(club: Club) -> bytes:
    entries = json_list("entries", _entries(club))
    # Read last, so that it has everyone whom the entries name.
    club = Club.find(club.id)
    heading = ClubHeading(
        club.name, club.currency, club.round_to, club.time_zone, club.usual, club.roster
    )
    parts = [
        f'  "format_version": {FORMAT_VERSION}',
        f'  "club": {dumps(encode(heading))}',
        entries,
    ]
    return ("{\n" + ",\n".join(parts) + "\n}\n").encode()


def export_csv(club: Club) -> bytes:
    """A row a game and their total; then what has been settled or paid, and the balances."""
    parties: list[Party] = [*club.roster.by_id, None]
    names = [*(member.name for member in club.roster.members), pgettext("CSV", "Kitty")]

    def amounts(by_party: Mapping[Party, int]) -> list[Cell]:
        return [
            Decimal(write_amount(by_party[each])) if each in by_party else "" for each in parties
        ]

    rows: list[list[Cell]] = [
        [pgettext("CSV", "Date"), pgettext("CSV", "Game"), *names, _("Winner")]
    ]
    totals, settled = Counter[Party](), Counter[Party]()
    for game in reads.games(club).filter(finished=True).reverse():
        # With no amounts, an online game is passed over when this is imported as past results.
        nets = dict[Party, int](reads.nets_in(game).items())
        nets |= {None: -sum(nets.values())} if sum(nets.values()) else {}
        totals.update(nets)
        settled.subtract(nets if game.settled else {})
        winners = sentences.winners_of(club, game)
        rows.append([game.evening, sentences.title_of(game), *amounts(nets), ", ".join(winners)])
    rows.append([pgettext("CSV", "Total"), "", *amounts(totals)])
    if settled:
        rows.append(["", pgettext("CSV", "Settled"), *amounts(settled)])
    for each in reads.payments(club).filter(taken_back=False).reverse():
        paid = Counter({each.payer: each.amount})
        paid.subtract({each.payee: each.amount})
        rows.append(
            [evening_of(each.time, club.time_zone), pgettext("CSV", "Payment"), *amounts(paid)]
        )
    rows.append([pgettext("CSV", "Balance"), "", *amounts(reads.balances(club))])
    return csv_file(rows)


def _entries(club: Club) -> Iterator[str]:
    for game in reads.games(club).reverse():
        seats = game.seats.all()
        if sheet := game.sheet:
            members = {seat.player: seat.member for seat in seats}
            yield dumps(encode(SheetHeading(game.batch, members, sheet.name)))
            yield from starmap(entry_text, entry_texts(sheet))
        elif game.online and game.began:
            results = {
                each.member: OnlineSeat(
                    each.rank, bool(each.wins), each.hands, each.drops, each.points
                )
                for each in seats
            }
            yield dumps(encode(OnlineItem(game.batch, game.began.isoformat(), results)))
        else:
            nets = {seat.member: seat.net for seat in seats}
            yield dumps(encode(PastItem(game.batch, str(game.evening), game.settled, nets)))
    for each in reads.payments(club).filter(sheet=None).reverse():
        time = each.time.isoformat()
        yield dumps(encode(PaymentItem(time, each.payer, each.payee, each.amount, each.taken_back)))


def _spend_on_reading(request: HttpRequest, club: Club) -> None:
    tokens = min(ceil(club.games.count() / _GAMES_A_TOKEN) or 1, _MOST_TOKENS)
    spend(request, READING.costing(tokens))


def _name(club: Club) -> str:
    return f"rummy-club-{reads.tonight(club)}"
