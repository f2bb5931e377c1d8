"""Starting, playing and ending a game, for pages and the API alike.

A write that takes an attempt returns the game as it then is. It may raise PhaseError, Denied,
StaleVersion or KeyReused, and then nothing has changed.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.db import transaction
from django.db.models import Value
from django.db.models.functions import Concat
from django.utils import timezone

from checker.hands import Card
from games import progress, reads, set_deals
from games.bots.levels import Level
from games.friends.company import FOR_A_PERSON, Company, Denial, Denied, Seat
from games.friends.members import member_named
from games.models import PERSON, Game, HandRow, Status, check_status
from games.table.arranging import fitted
from games.table.legality import IllegalMove, Objection
from games.table.match import ledger_names, player_at
from games.table.moves import DRAW_CLOSED, Move
from games.table.view import SeatView
from rummy_site.common import records
from rummy_site.common.codec import as_json, encode
from rummy_site.common.rates import Charge
from rummy_site.common.records import Attempt, PendingWrite
from rummy_site.common.records.tokens import new_id
from scorer.ledger.entries import Terms
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.names import clean_title
from scorer.ledger.opening import start_sheet
from scorer.ledger.replay import replay

MOST_OPPONENTS = 5
LONGEST_SEED = 1_000  # characters
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Hosting:
    """What the maker of a game chooses besides its format, rules and seats."""

    name: str = ""
    clock: int | None = None
    hints: bool = False  # Against the computer alone they are always on.
    club: str = ""


def create_game(
    terms: Terms,
    opponents: Sequence[str],
    preset: str = "standard",
    chosen: Mapping[str, Any] | None = None,
    idempotency_key: str | None = None,
    charge: Charge | None = None,
    *,
    hosting: Hosting | None = None,
) -> Game:
    """Each opponent is a level or "person". Raises LedgerError, or RulesError."""
    if not 1 <= len(opponents) <= MOST_OPPONENTS:
        raise LedgerError(Refusal.PLAYER_COUNT, "opponents", low=2, high=MOST_OPPONENTS + 1)
    opening = start_sheet(ledger_names(opponents), terms, preset, chosen)
    game = Game(standing_json=as_json(replay([opening]).standing))
    company = _new_company(game.key, opponents, hosting or Hosting())
    game.opponents = company.opponents
    content = [encode(opening), game.opponents]
    if company.invite or company != game.company:
        game.company_json = as_json(company)
        content.append(encode(hosting))
    return records.create_once(game, lambda _: None, idempotency_key, content, charge)


def _new_company(key: str, opponents: Sequence[str], hosting: Hosting) -> Company:
    name, with_friends = clean_title(hosting.name), FOR_A_PERSON in opponents
    if hosting.club and not with_friends:
        raise Denied(Denial.NO_FRIENDS)
    others = (Seat(None if each == FOR_A_PERSON else Level(each)) for each in opponents)
    return Company(
        seats=(replace(member_named(hosting.club, name), key=key), *others),
        invite=new_id() if with_friends else "",
        clock=hosting.clock,
        hints=hosting.hints or not with_friends,
        club=hosting.club,
    )


def create_set_deal(
    name: str,
    idempotency_key: str | None = None,
    charge: Charge | None = None,
    *,
    is_first_try: bool = False,
) -> Game:
    """Already dealt, and it is the person's turn. `daily.writes` says which try is the first."""
    table = set_deals.dealt(name)
    game = Game(
        standing_json=as_json(set_deals.opening_of(name)),
        opponents=" ".join(set_deals.opponents_of(name)),
        status=Status.PLAYING.value,
        server_seed=table.seeds.server,
        hand_number=1,
        set_deal=name,
        is_first_try=is_first_try,
    )
    row = HandRow.of_deal(game, 1, table)
    return records.create_once(game, lambda _: row.save(), idempotency_key, name, charge)


def up_to_date(game_id: str) -> Game:
    """The game, once a deadline that has passed is enforced. The next runs from now."""

    def compute(game: Game) -> PendingWrite | None:
        is_late = game.deadline and game.deadline <= timezone.now()
        return progress.after_deadline(game) if is_late else None

    return records.update_latest(Game.find(game_id), compute)


def deal(game: Game, attempt: Attempt, seed: str, seat: int = PERSON) -> Game:
    """This seat is ready. Once all are: deal, and play on to a person's turn or the hand's end."""

    def compute(latest: Game, own: int) -> PendingWrite | None:
        check_status(latest, Status.WAITING)
        if player_at(latest.standing, own).out:
            return None
        return progress.after_change(latest, made_ready(latest.company, own, seed))

    return as_seat(game, seat, attempt, compute, checks_version=not game.with_friends)


def made_ready(company: Company, seat: int, seed: str) -> Company:
    """UTF-8 has no lone surrogates. They become U+FFFD, as in a browser's TextEncoder."""
    kept = _LONE_SURROGATE.sub("\ufffd", seed[:LONGEST_SEED])
    return company.changed([seat], seed=kept, away=False)


def play(game: Game, attempt: Attempt, move: Move, seat: int = PERSON) -> Game:
    """This seat's move, and the computers' replies. Raises IllegalMove."""

    def compute(latest: Game, own: int) -> PendingWrite:
        check_status(latest, Status.PLAYING)
        return progress.after_move(latest, own, move)

    return as_seat(game, seat, attempt, compute)


def end_match(game: Game, attempt: Attempt, seat: int = PERSON) -> Game:
    """A hand in play is given up unscored, and its cards and seed stay hidden."""

    def compute(latest: Game, own: int) -> PendingWrite:
        check_host(latest, own)
        check_status(latest, Status.WAITING, Status.PLAYING)
        return progress.after_ending(latest)

    return as_seat(game, seat, attempt, compute)


def delete_game(game: Game, version: int, seat: int = PERSON) -> None:
    check_host(game, seat)
    records.delete(game, version)


def check_host(game: Game, seat: int) -> None:
    if not game.company.may_host(seat):
        raise Denied(Denial.HOST_ONLY)


def as_seat(
    game: Game,
    seat: int,
    attempt: Attempt,
    compute: Callable[[Game, int], PendingWrite | None],
    *,
    checks_version: bool = True,
) -> Game:
    """`compute` is given the latest game and the seat in it, since seats move before the start."""
    key = game.company.seats[seat].key
    if attempt.idempotency_key and key != game.key:
        # Two programs at one table may well number their requests alike.
        attempt = replace(attempt, idempotency_key=f"{key}:{attempt.idempotency_key}")

    def for_the_seat(latest: Game) -> PendingWrite | None:
        if checks_version and latest.version != attempt.version:
            raise records.StaleVersion
        if (own := latest.company.seat_of(key)) is None:
            raise Denied(Denial.NOT_SEATED)
        return compute(latest, own)

    return records.update_latest(game, for_the_seat, attempt)


def arrange(
    game: Game, hand_number: int, groups: Sequence[Sequence[Card]], seat: int = PERSON
) -> bool:
    """Whether it was saved, which it is while that hand is in play. `version` is left alone.

    A move may overtake the saving, so the groups are fitted to the cards that are now held.
    """
    view = reads.view_of(game, seat) if hand_number == game.hand_number else None
    if view is None:
        return False
    rows = HandRow.objects.filter(game=game, number=hand_number)
    with transaction.atomic():
        for row in rows.select_for_update(no_key=True).only("arrangement_json"):
            arrangements = {**row.arrangements, str(seat): fitted(groups, view.cards)}
            return bool(rows.update(arrangement_json=as_json(arrangements)))
    return False


def view_for_hint(game: Game, seat: int) -> SeatView:
    """What a hint may rest on. Its use is noted. Raises IllegalMove out of turn."""
    if not game.company.hints:
        raise Denied(Denial.HINTS_OFF)
    check_status(game, Status.PLAYING)
    if not (view := reads.view_of(game, seat)) or view.turn != seat:
        raise IllegalMove(Objection.NOT_YOUR_TURN, DRAW_CLOSED)
    note_hint(game, seat)
    return view


def note_hint(game: Game, seat: int = PERSON) -> None:
    """Marks the seat as helped in the hand in play, for all to see. `version` is left alone."""
    rows = HandRow.objects.filter(game=game, number=game.hand_number)
    unmarked = rows.exclude(hinted_seats__contains=str(seat))
    marked = unmarked.update(hinted=True, hinted_seats=Concat("hinted_seats", Value(str(seat))))
    if marked and game.with_friends:
        records.touch(Game, game.id)
