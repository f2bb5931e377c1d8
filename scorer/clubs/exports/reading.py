"""A club's JSON export, read back as a new club. Balances and standings are worked out again."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from itertools import groupby
from typing import Any, cast, get_args

from django.utils.translation import gettext as _

from checker.hands import RulesError
from rummy_site.common import records
from rummy_site.common.codec import DecodeError, as_json, decode
from rummy_site.common.rates import Charge
from rummy_site.common.typed import read_number
from scorer.clubs import online, past, tally, writes
from scorer.clubs.evenings import evening_of, is_past
from scorer.clubs.models import MOST_GAMES, Club, ClubGame, ClubPayment, Seat
from scorer.clubs.roster import Roster, Status
from scorer.clubs.settling import ROUNDINGS
from scorer.exports import BadFile, FileFault
from scorer.exports.reading import entries_in, read_history, read_time
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.limits import FEWEST_PLAYERS, MOST_NAMES
from scorer.ledger.opening import make_terms, within
from scorer.models import Sheet
from scorer.sentences import refusal_sentence
from scorer.writes import NewSheet, save_rows_of

from .items import ClubHeading, Item, OnlineItem, PastItem, PaymentItem, SheetHeading

_KINDS = [each.kind for each in get_args(Item)]
_LARGEST_NUMBER = 10**9  # of a member, a batch or a count
Numbered = tuple[int, Any]


def import_club(
    data: bytes, idempotency_key: str | None = None, charge: Charge | None = None
) -> Club:
    """Raises BadFile."""
    fields: dict[str, Any] = {}
    items = list(_items(entries_in(data, fields, of_club=True)))
    rows = _Rows(_club(fields["club"]))
    for number, item, sheet in items:
        with _naming_entry(number):
            rows.add(item, sheet)
    content = hashlib.sha256(data).hexdigest()
    return records.create_once(rows.club, lambda _: rows.save(), idempotency_key, content, charge)


def _items(entries: Iterator[Any]) -> Iterator[tuple[int, Item, NewSheet | None]]:
    start = 1

    def start_of_item(numbered: Numbered) -> int:
        nonlocal start
        if isinstance(numbered[1], dict) and numbered[1].get("kind") in _KINDS:
            start = numbered[0]
        return start

    for count, (number, group) in enumerate(groupby(enumerate(entries, 1), start_of_item), 1):
        with _naming_entry(number):
            if count > 2 * MOST_GAMES:
                raise LedgerError(Refusal.CLUB_FULL, limit=MOST_GAMES)
            rest = iter(group)
            item = decode(cast(type[Item], Item), next(rest)[1])
            sheet = _sheet_after(item, rest)
        yield number, item, sheet


def _sheet_after(item: Item, entries: Iterator[Numbered]) -> NewSheet | None:
    if isinstance(item, SheetHeading):
        return NewSheet.of(*read_history(entries), item.name)
    if stray := next(entries, None):
        with _naming_entry(stray[0]):
            raise DecodeError("kind")
    return None


def _club(data: Any) -> Club:
    try:
        heading = decode(ClubHeading, data)
        settings = dict(vars(heading))
        roster = _checked(settings.pop("roster"))
        terms = heading.usual.terms
        if heading.round_to not in ROUNDINGS or make_terms(**vars(terms)) != terms:
            raise DecodeError
        return Club(**writes.checked_settings(settings), roster_json=as_json(roster))
    except DecodeError as error:
        raise BadFile(FileFault.BAD_VALUE, path=".".join(map(str, ["club", *error.path]))) from None
    except (LedgerError, RulesError) as error:
        field = error.field if isinstance(error, LedgerError) else "usual"
        raise BadFile(FileFault.BAD_VALUE, path=f"club.{field}") from None


def _checked(roster: Roster) -> Roster:
    cleaned = Roster().with_all((each.name for each in roster.members), "roster.members")
    last = within("roster.last_id", roster.last_id, 0, _LARGEST_NUMBER)
    for place, (member, clean) in enumerate(zip(roster.members, cleaned.members, strict=True)):
        number = read_number(member.id[1:]) or 0
        is_own = member.id == f"m{number}" and roster.by_id[member.id] is member
        if not (is_own and 0 < number <= last and member.name == clean.name):
            raise DecodeError("roster", "members", place)
    return roster


class _Rows:
    def __init__(self, club: Club) -> None:
        self.club = club
        self.sheets: list[tuple[NewSheet, ClubGame, dict[str, str]]] = []
        self.games: list[ClubGame] = []
        self.seats: list[Seat] = []
        self.payments: list[ClubPayment] = []

    def add(self, item: Item, new: NewSheet | None) -> None:
        if isinstance(item, PaymentItem):
            row = writes.checked_payment(self.club.roster, item.payer, item.payee, item.amount)
            row.club, row.time, row.taken_back = self.club, read_time(item.time), item.taken_back
            self.payments.append(row)
            return
        batch = within("batch", item.batch, 1, _LARGEST_NUMBER)
        if isinstance(item, OnlineItem):
            self._add_online(online.new_game(self.club, batch, read_time(item.began)), item)
            return
        game = ClubGame(club=self.club, batch=batch)
        self.games.append(game)
        if isinstance(item, PastItem):
            self._add_past(game, item)
        elif new:
            self._add_sheet(game, item, new)

    def save(self) -> None:
        Sheet.objects.bulk_create(new.sheet for new, _game, _members in self.sheets)
        save_rows_of([new for new, _game, _members in self.sheets])
        past.save(self.games, self.seats)
        for new, game, members in self.sheets:
            if new.sheet.standing.payments:
                tally.copy_payments(game, new.sheet, members)
        ClubPayment.objects.bulk_create(self.payments)

    def _add_past(self, game: ClubGame, item: PastItem) -> None:
        try:
            game.evening = date.fromisoformat(item.evening)
        except ValueError:
            raise DecodeError("evening") from None
        if not is_past(game.evening):
            raise DecodeError("evening")
        within("nets", len(item.nets), FEWEST_PLAYERS, MOST_NAMES)
        for member, net in item.nets.items():
            self.club.roster.member(member, "nets")
            within("nets", abs(net), 0, writes.LARGEST_PAYMENT)
        game.finished, game.settled = True, item.settled
        self.seats += past.seats_of(game, item.nets)

    def _add_online(self, game: ClubGame, item: OnlineItem) -> None:
        within("seats", len(item.seats), 1, MOST_NAMES)
        self.games.append(game)
        for member, seat in item.seats.items():
            self.club.roster.member(member, "seats")
            counts = {
                name: within(name, getattr(seat, name), 0, _LARGEST_NUMBER)
                for name in ("hands", "drops", "points")
            }
            rank = within("rank", seat.rank, 1, 1 if seat.won else MOST_NAMES)
            self.seats.append(
                Seat(game=game, member=member, rank=rank, wins=int(seat.won), **counts)
            )

    def _add_sheet(self, game: ClubGame, item: SheetHeading, new: NewSheet) -> None:
        club, sheet = self.club, new.sheet
        roster, members = club.roster.matched(
            tally.names_in(sheet.standing), item.members, Status.GUEST
        )
        if roster is not club.roster:
            club.roster_json = as_json(roster)
        sheet.club, sheet.updated = club, new.entries[-1].time
        game.sheet, game.evening = sheet, evening_of(sheet.created, club.time_zone)
        game.finished = sheet.standing.finished
        self.seats += tally.seats_of(game, sheet.standing, members)
        self.sheets.append((new, game, members))


@contextmanager
def _naming_entry(number: int) -> Iterator[None]:
    try:
        yield
    except DecodeError as error:
        reason = _("“%(path)s” is missing or wrong.") % {"path": ".".join(map(str, error.path))}
        raise BadFile(FileFault.BAD_ENTRY, number=number, reason=reason) from None
    except LedgerError as error:
        raise BadFile(FileFault.BAD_ENTRY, number=number, reason=refusal_sentence(error)) from None
