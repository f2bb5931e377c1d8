"""Keeps a club's rows in step with a sheet, in the sheet's own transaction.

Whatever locks both takes the sheet first, so that two writers never wait for each other.
"""

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import Any

from rummy_site.common import records
from rummy_site.common.codec import as_json
from rummy_site.common.records import Attempt, PendingWrite
from scorer.clubs.models import Club, ClubGame, ClubPayment, Seat
from scorer.clubs.roster import Roster, Status
from scorer.ledger import settlement
from scorer.ledger.standing import Standing
from scorer.models import Sheet


def follow(before: Standing, sheet: Sheet) -> None:
    """A hand that changes none of the club's figures leaves its version alone."""
    if not sheet.club_id:
        return
    after = sheet.standing
    if all(part(before) == part(after) for part in (_results, names_in, attrgetter("payments"))):
        records.touch(Club, sheet.club_id)
        return
    with records.locked(Club, sheet.club_id) as club:
        game = ClubGame.objects.get(sheet=sheet)
        seated = dict(game.seats.values_list("player", "member"))
        for player, name in names_in(after).items() - names_in(before).items():
            # Renaming a player as a member who is not at the table says who they really are.
            if (meant := club.roster.named(name)) and meant.id not in seated.values():
                seated[player] = meant.id
        roster, members = club.roster.matched(names_in(after), seated, Status.GUEST)
        amend(club, roster, lambda: enter(game, sheet, members))


def amend(club: Club, roster: Roster, save_rows: Callable[[], object] = lambda: None) -> Club:
    """Saves a new version of a club that is locked."""
    change = PendingWrite({"roster_json": as_json(roster)}, lambda _changed: save_rows())
    return records.update(club, Attempt(club.version), lambda: change)


def enter(game: ClubGame, sheet: Sheet, members: Mapping[str, str]) -> None:
    """Writes a sheet's seats and payments afresh. `members` is by player."""
    game.finished = sheet.standing.finished
    game.save()
    game.seats.all().delete()
    Seat.objects.bulk_create(seats_of(game, sheet.standing, members))
    copy_payments(game, sheet, members)


def seats_of(game: ClubGame, standing: Standing, members: Mapping[str, str]) -> list[Seat]:
    return [
        Seat(game=game, player=player, member=members[player], **result)
        for player, result in _results(standing).items()
    ]


def names_in(standing: Standing) -> dict[str, str]:
    return {player.id: player.name for player in standing.players}


def _results(standing: Standing) -> dict[str, dict[str, Any]]:
    seated: dict[str, dict[str, Any]] = {player.id: {} for player in standing.players}
    return seated | results_of(standing) if standing.finished else seated


def results_of(standing: Standing) -> dict[str, dict[str, Any]]:
    """A seat's figures for each player who counts, best first. Unfinished, it has no winner."""
    results = {}
    nets, winners = settlement.nets(standing), standing.winners
    for rank, player in standing.ranked:
        if not player.cancelled or nets[player.id]:
            won = player in winners
            results[player.id] = {
                # A split can leave someone who ranks first with no share.
                "rank": 1 if won else max(rank, 2 if winners else 1),
                "wins": int(won),
                "net": nets[player.id],
                "hands": player.hands,
                "drops": player.drops,
                "points": player.points,
            }
    return results


def copy_payments(game: ClubGame, sheet: Sheet, members: Mapping[str, str]) -> None:
    """A mark that was there before keeps its row, and one that is gone is listed as taken back."""
    rows = list(ClubPayment.objects.filter(sheet=sheet).order_by("pk"))
    for payment in sheet.standing.payments:
        mark = as_json(payment)
        new = ClubPayment(club_id=game.club_id, sheet=sheet, mark_json=mark, time=sheet.updated)
        row = next((each for each in rows if each.mark_json == mark), new)
        rows = [each for each in rows if each is not row]
        row.payer, row.payee = (each and members[each] for each in (payment.payer, payment.payee))
        row.amount = payment.amount
        row.save()
    ClubPayment.objects.filter(pk__in=[row.pk for row in rows]).update(taken_back=True, sheet=None)
