"""Sitting down, the host's choices, leaving and coming back, and the rematch.

They raise what `games.writes` does. Only a change to someone else's seat checks the version.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games import progress
from games.bots.levels import Level
from games.friends.company import Company, Denial, Denied
from games.friends.members import member_named
from games.models import Game, PhaseError, Status, WrongPhase, check_friends
from games.table.match import opening_like
from games.writes import as_seat, check_host, made_ready
from rummy_site.common import records
from rummy_site.common.codec import as_json
from rummy_site.common.rates import Charge
from rummy_site.common.records import Attempt, KeyReused, PendingWrite
from rummy_site.common.records.commits import SHORTEST_CREATION_KEY
from rummy_site.common.records.tokens import digest, new_id, new_secret

_HOSTS_GRACE = timedelta(minutes=3)  # with no change in the waiting room


def sit_down(game: Game, invite: str, name: str, idempotency_key: str | None) -> tuple[Game, int]:
    """The game, and the seat taken. A repeat gets the same one. Raises LedgerError for the name."""
    is_unguessable = len(idempotency_key or "") >= SHORTEST_CREATION_KEY
    # Kept apart from the host's own keys, as each seat's are.
    attempt = Attempt(0, f"sit:{idempotency_key}" if is_unguessable else None, [invite, name])
    ticket = digest(attempt.idempotency_key or new_secret())
    person = replace(member_named(game.company.club, name), key=new_secret(), ticket=ticket)

    def compute(latest: Game) -> PendingWrite:
        if not latest.company.accepts_invite(invite):
            raise Denied(Denial.WRONG_INVITE)
        if not latest.is_gathering:
            raise Denied(Denial.TABLE_FULL)
        return progress.after_change(latest, latest.company.with_person(person))

    game = records.update_latest(game, compute, attempt)
    for number, seat in enumerate(game.company.seats):
        if seat.ticket == ticket:
            return game, number
    raise KeyReused  # The seat has since been freed, or moved to another device.


def set_seat(game: Game, seat: int, attempt: Attempt, target: int, level: Level | None) -> Game:
    """Gives `target` to a computer, or with no `level` frees it."""

    def change(latest: Game, own: int) -> Company:
        _check_may_arrange(latest, own)
        if target == own:
            raise Denied(Denial.NO_SUCH_SEAT)
        return latest.company.with_computer(target, level)

    return _change(game, seat, attempt, change, checks_version=True)


def add_computer(game: Game, seat: int, attempt: Attempt, level: Level) -> Game:
    def change(latest: Game, own: int) -> Company:
        _check_may_arrange(latest, own)
        return latest.company.with_computer(latest.company.next_free, level)

    return _change(game, seat, attempt, change)


def replace_invite(game: Game, seat: int, attempt: Attempt) -> Game:
    """Whoever is seated stays."""

    def change(latest: Game, own: int) -> Company:
        _check_may_arrange(latest, own)
        return replace(latest.company, invite=new_id())

    return _change(game, seat, attempt, change)


def start(game: Game, seat: int, attempt: Attempt, seed: str) -> Game:
    """Takes away the seats of those who have not come, and makes the host ready."""

    def change(latest: Game, own: int) -> Company:
        _check_may_arrange(latest, own)
        return made_ready(latest.company, own, seed).of_those_who_came()

    return _change(game, seat, attempt, change)


def take_over(game: Game, seat: int, attempt: Attempt) -> Game:
    """For a waiting room whose host has vanished. Those seated before this one are then away."""

    def change(latest: Game, own: int) -> Company:
        if not latest.is_gathering:
            raise Denied(Denial.ALREADY_STARTED)
        if seconds_until_take_over(latest):
            raise Denied(Denial.TOO_SOON)
        before = [each for each in latest.company.people if each < own]
        return latest.company.changed(before, away=True, seed=None).changed([own], away=False)

    return _change(game, seat, attempt, change)


def seconds_until_take_over(game: Game) -> float:
    return max((game.updated + _HOSTS_GRACE - timezone.now()).total_seconds(), 0)


def _check_may_arrange(game: Game, seat: int) -> None:
    check_host(game, seat)
    if not game.is_gathering:
        raise Denied(Denial.ALREADY_STARTED)


def leave(game: Game, seat: int, attempt: Attempt) -> Game:
    """Before the start this frees the seat. Later the seat is kept, and its person is away."""

    def compute(latest: Game, own: int) -> PendingWrite | None:
        company = latest.company
        if not latest.is_gathering:
            return _if_changed(latest, company.changed([own], away=True, seed=None))
        if company.people == [own]:
            return progress.after_ending(latest)
        return progress.after_change(latest, company.without(own))

    check_friends(game)
    return as_seat(game, seat, attempt, compute, checks_version=False)


def come_back(game: Game, seat: int, attempt: Attempt) -> Game:
    return _change(game, seat, attempt, lambda now, own: now.company.changed([own], away=False))


@transaction.atomic
def replace_seat_key(game: Game, seat: int) -> tuple[Game, int]:
    """The game, and the seat in it. Whatever held the old key can now only watch.

    The key was carried into any rematch, so it is replaced there too.
    """
    old, key = game.company.seats[seat].key, new_secret()

    def change(latest: Game, own: int) -> Company:
        return latest.company.changed([own], key=key, ticket="")

    game = _change(game, seat, Attempt(0), change)
    for later in _rematches_of(game):
        if (own := later.company.seat_of(old)) is not None:
            _change(later, own, Attempt(0), change)
    return game, [each.key for each in game.company.seats].index(key)


def _rematches_of(game: Game) -> Iterator[Game]:
    while later := Game.objects.filter(pk=game.company.rematch).first():
        yield (game := later)


def rematch(game: Game, seat: int, charge: Charge | None = None) -> Game:
    """The next game at this table, with this seat present. Whoever asks first makes it."""

    def compute(latest: Game, _own: int) -> PendingWrite | None:
        if latest.status != Status.FINISHED:
            raise PhaseError(WrongPhase.MATCH_NOT_OVER)
        if Game.objects.filter(pk=latest.company.rematch).exists():
            return None
        new = _same_table(latest)

        def save_rows(old: Game) -> None:
            records.create_once(new, lambda _: records.copy_owners(old, new), None, None, charge)

        called = progress.after_change(latest, replace(latest.company, rematch=new.id))
        return replace(called, save_rows=save_rows)

    check_friends(game)
    ended = as_seat(game, seat, Attempt(0), compute, checks_version=False)
    new = Game.find(ended.company.rematch)
    own = new.company.seat_of(game.company.seats[seat].key)
    return new if own is None else come_back(new, own, Attempt(0))


def _same_table(game: Game) -> Game:
    company = game.company.for_a_rematch(new_id())
    return Game(
        standing_json=as_json(opening_like(game.standing, company.seats[1:])),
        opponents=company.opponents,
        company_json=as_json(company),
    )


def _change(
    game: Game,
    seat: int,
    attempt: Attempt,
    change: Callable[[Game, int], Company],
    *,
    checks_version: bool = False,
) -> Game:
    def compute(latest: Game, own: int) -> PendingWrite | None:
        return _if_changed(latest, change(latest, own))

    check_friends(game)
    return as_seat(game, seat, attempt, compute, checks_version=checks_version)


def _if_changed(game: Game, company: Company) -> PendingWrite | None:
    """A write that changed nothing would still make someone's move stale."""
    return None if company == game.company else progress.after_change(game, company)
