"""Results from online tables. They count in the standings, and never in a balance."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime

from rummy_site.common import records
from rummy_site.common.records import Attempt, PendingWrite, RecordGone
from scorer.clubs import past, tally
from scorer.clubs.evenings import evening_of
from scorer.clubs.models import Club, ClubGame, Seat
from scorer.clubs.seating import next_batch
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.standing import Standing


def enter_result(
    club_id: str, standing: Standing, members: Mapping[str, str], began: datetime
) -> None:
    """Once for a match that is over. `members` is by player, and leaves out everyone else.

    A club that is gone or full takes nothing, and that must not fail the match's last move.
    """
    if not standing.hands_played:  # or else everyone would share a win
        return
    results = tally.results_of(standing)
    with suppress(RecordGone, LedgerError), records.locked(Club, club_id) as club:
        if players := _players_by_member(club, {p: members[p] for p in results if p in members}):
            game = new_game(club, next_batch(club, 1), began)
            seats = [
                Seat(game=game, player=player, member=member, **results[player] | {"net": 0})
                for member, player in players.items()
            ]
            tally.amend(club, club.roster, lambda: past.save([game], seats))


def new_game(club: Club, batch: int, began: datetime) -> ClubGame:
    return ClubGame(
        club=club,
        batch=batch,
        began=began,
        evening=evening_of(began, club.time_zone),
        online=True,
        finished=True,
        settled=True,
    )


def remove(club: Club, attempt: Attempt, number: int) -> Club:
    def delete_game(_changed: Club) -> None:
        if not club.games.filter(online=True, pk=number).delete()[0]:
            raise LedgerError(Refusal.NO_SUCH_ONLINE_GAME)

    return records.update(club, attempt, lambda: PendingWrite({}, delete_game))


def _players_by_member(club: Club, members: Mapping[str, str]) -> dict[str, str]:
    """As the club is now, since members may have been merged or removed during the match."""
    merges, players = club.merges, dict[str, str]()
    # A member has one seat in a game. If two were merged, it is that of the one who stayed.
    for player, seated in sorted(members.items(), key=lambda item: item[1] in merges):
        if (member := merges.get(seated, seated)) in club.roster.by_id:
            players.setdefault(member, player)
    return players
