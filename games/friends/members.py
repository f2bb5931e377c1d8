"""At a club's table, a name says which member someone is."""

from collections.abc import Iterable

from games.friends.company import Seat
from scorer.clubs.models import Club
from scorer.clubs.roster import Roster, Status


def member_named(club_id: str, name: str) -> Seat:
    """As yet with no key. Anyone else sits as a guest, whose result the club doesn't keep."""
    member = _roster(club_id).named(name.strip())
    return Seat(name=member.name, member=member.id) if member else Seat(name=name)


def names_in(club_id: str, seated: Iterable[Seat] = ()) -> list[str]:
    """Of the members who could sit down."""
    taken, members = {seat.member for seat in seated}, _roster(club_id).members
    return [each.name for each in members if each.status is Status.MEMBER and each.id not in taken]


def club_name(club_id: str) -> str:
    return club.name if (club := _club(club_id)) else ""


def _roster(club_id: str) -> Roster:
    return club.roster if (club := _club(club_id)) else Roster()


def _club(club_id: str) -> Club | None:
    return Club.objects.filter(pk=club_id).first() if club_id else None
