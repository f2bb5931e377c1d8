"""A club's games and debts in the active language, for pages and the API."""

from datetime import date

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rummy_site.common.words import isolated, listed, money
from scorer.clubs import reads
from scorer.clubs.models import Club, ClubGame, ClubPayment
from scorer.clubs.settling import Party, Transfer
from scorer.sentences.summary import Summary, party_name, sheet_title, transfer_sentence

MOST_GAMES_TOLD = 20


def name_of(club: Club, party: Party) -> str | None:
    """None for the kitty. Someone who came in after the club was read has no name yet."""
    return party and (member.name if (member := club.roster.by_id.get(party)) else "…")


def title_of(game: ClubGame) -> str:
    if game.online:
        return _("Online game")
    return sheet_title(game.sheet) if game.sheet else _("Past result")


def winners_of(club: Club, game: ClubGame) -> list[str]:
    return [str(name_of(club, seat.member)) for seat in game.seats.all() if seat.wins]


def outcome_of(club: Club, game: ClubGame) -> str:
    if not (winners := winners_of(club, game)):
        if game.online:  # A computer or a guest may have.
            return _("No member won")
        return _("No winner") if game.finished else _("Not finished")
    sentence = ngettext("Winner: %(names)s", "Winners: %(names)s", len(winners))
    return sentence % {"names": listed(map(isolated, winners))}


def nets_of(club: Club, game: ClubGame) -> list[str]:
    """Who played, best first, with what each won or lost."""
    said = []
    for seat in game.seats.all():
        net = money(seat.net, club.currency, signed=True) if seat.net else ""
        said.append(f"{party_name(name_of(club, seat.member))} {net}".strip())
    return said


def online_count(games: int) -> str:
    return ngettext("%(count)d online", "%(count)d online", games) % {"count": games}


def payment_sentence(club: Club, payment: ClubPayment) -> str:
    payer, payee = (party_name(name_of(club, each)) for each in (payment.payer, payment.payee))
    parts = {"payer": payer, "payee": payee, "amount": money(payment.amount, club.currency)}
    return _("%(payer)s paid %(payee)s %(amount)s") % parts


def due_sentence(club: Club, transfer: Transfer) -> str:
    payer, payee = name_of(club, transfer.payer), name_of(club, transfer.payee)
    return transfer_sentence(payer, payee, transfer.amount, club.currency)


def summary(club: Club, day: date, link: str) -> Summary:
    """That evening's winners, and all that is due now, from earlier evenings too."""
    games = reads.games(club).filter(evening=day)
    told = list(games[:MOST_GAMES_TOLD])[::-1]
    results = [f"{title_of(game)} · {outcome_of(club, game)}" for game in told]
    if earlier := games.count() - len(told):
        sentence = ngettext(
            "After %(count)d earlier game:", "After %(count)d earlier games:", earlier
        )
        results.insert(0, sentence % {"count": earlier})
    due = [due_sentence(club, each) for each in reads.transfers(club)]
    return Summary(day, isolated(club.name), results, due, link)
