"""A club's past results, which have nets but no hands."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from django.db.models import Count, Max, Min, QuerySet

from rummy_site.common import records
from rummy_site.common.codec import as_json
from rummy_site.common.records import Attempt, PendingWrite
from scorer.clubs.models import Club, ClubGame, Seat
from scorer.clubs.roster import Roster, Status
from scorer.clubs.seating import next_batch
from scorer.ledger.errors import LedgerError, Refusal


class PastResult(NamedTuple):
    evening: date
    nets: Mapping[str, int]  # by name, or once matched by member. The rest went to the kitty.


class Import(NamedTuple):
    batch: int
    games: int
    first: date
    last: date


def new_results(
    club: Club, results: Sequence[PastResult], chosen: Mapping[str, str]
) -> tuple[Roster, list[PastResult]]:
    """The results by member, without those that the club has already."""
    names = {name: name for result in results for name in result.nets}
    if not chosen.keys() <= names.keys():
        raise LedgerError(Refusal.UNKNOWN_PLAYER, "members")
    roster, members = club.roster.matched(names, chosen, Status.MEMBER)
    held, new = _already_in(club), []
    for evening, nets in results:
        result = PastResult(evening, {members[name]: net for name, net in nets.items()})
        held[key := _key(result)] -= 1
        if held[key] < 0:
            new.append(result)
    return roster, new


def add(
    club: Club,
    results: Sequence[PastResult],
    chosen: Mapping[str, str],
    settled: bool,
    idempotency_key: str | None = None,
) -> Club:
    with records.locked(Club, club.id) as latest:

        def compute() -> PendingWrite:
            roster, new = new_results(latest, results, chosen)
            batch = next_batch(latest, len(new))
            games = [
                ClubGame(club=latest, evening=day, batch=batch, finished=True, settled=settled)
                for day, _nets in new
            ]
            seats = [
                each
                for game, (_, nets) in zip(games, new, strict=True)
                for each in seats_of(game, nets)
            ]
            return PendingWrite({"roster_json": as_json(roster)}, lambda _: save(games, seats))

        attempt = Attempt(latest.version, idempotency_key, [results, chosen, settled])
        return records.update(latest, attempt, compute)


def seats_of(game: ClubGame, nets: Mapping[str, int]) -> list[Seat]:
    """The highest net wins, unless all are the same."""
    order = sorted(nets.values(), reverse=True)
    return [
        Seat(
            game=game,
            member=member,
            rank=order.index(net) + 1,
            wins=int(order[-1] < net == order[0]),
            net=net,
        )
        for member, net in nets.items()
    ]


def save(games: Iterable[ClubGame], seats: Iterable[Seat]) -> None:
    ClubGame.objects.bulk_create(games)
    Seat.objects.bulk_create(seats)


def imports(club: Club) -> list[Import]:
    """Newest first."""
    batches = _imported(club).values_list("batch").order_by("-batch")
    return [Import(*row) for row in batches.annotate(Count("pk"), Min("evening"), Max("evening"))]


def remove(club: Club, attempt: Attempt, batch: int) -> Club:
    def delete_games(_changed: Club) -> None:
        if not _imported(club).filter(batch=batch).delete()[0]:
            raise LedgerError(Refusal.NO_SUCH_IMPORT)

    return records.update(club, attempt, lambda: PendingWrite({}, delete_games))


def _imported(club: Club) -> QuerySet[ClubGame]:
    return club.games.filter(sheet=None, online=False)


def _already_in(club: Club) -> Counter[object]:
    nets: dict[tuple[int, date], dict[str, int]] = defaultdict(dict)
    seats = Seat.objects.filter(game__club=club, game__online=False, rank__gt=0)
    for game, day, member, net in seats.values_list("game", "game__evening", "member", "net"):
        nets[game, day][member] = net
    return Counter(_key(PastResult(day, each)) for (_game, day), each in nets.items())


def _key(result: PastResult) -> object:
    return result.evening, frozenset(result.nets.items())
