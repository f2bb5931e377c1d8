"""Changes to a club itself: its settings, its members and its payments.

Each returns the club as it then is. Each may raise LedgerError, StaleVersion or KeyReused, and then
nothing has changed.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.db.models.functions import Coalesce

from rummy_site.common import records
from rummy_site.common.codec import as_json, from_json
from rummy_site.common.rates import Charge
from rummy_site.common.records import Attempt, PendingWrite
from scorer import writes as sheet_writes
from scorer.clubs.evenings import clean_time_zone, evening_of
from scorer.clubs.models import MOST_GAMES, Club, ClubGame, ClubPayment, Seat
from scorer.clubs.roster import MOST_MEMBERS, Member, Roster, Status
from scorer.clubs.settling import Party
from scorer.ledger.entries import Format, Payment
from scorer.ledger.errors import LedgerError, Refusal
from scorer.ledger.limits import FEWEST_PLAYERS
from scorer.ledger.names import clean_name
from scorer.ledger.opening import Setup, make_terms, rules_for_table, within
from scorer.models import Sheet

LONGEST_CURRENCY = 8
LARGEST_PAYMENT = 10**13  # hundredths
PLAIN_POOL = Setup(make_terms(Format.POOL), "standard", {})


def create_club(
    members: Sequence[str],
    settings: Mapping[str, Any],
    idempotency_key: str | None = None,
    charge: Charge | None = None,
) -> Club:
    """`settings` has the `name`, and may have `currency`, `round_to`, `time_zone` and `usual`."""
    fields = checked_settings({"usual": PLAIN_POOL, **settings})
    fields["roster_json"] = as_json(Roster().with_all(members))
    return records.create_once(Club(**fields), lambda _club: None, idempotency_key, fields, charge)


def checked_settings(settings: Mapping[str, Any]) -> dict[str, Any]:
    """As the club's fields. Raises RulesError too."""
    fields = dict(settings)
    if "name" in fields:
        fields["name"] = clean_name(fields["name"], ())
    if "currency" in fields:
        fields["currency"] = _clean_currency(fields["currency"])
    if "time_zone" in fields:
        fields["time_zone"] = clean_time_zone(fields["time_zone"])
    if usual := fields.pop("usual", None):
        rules_for_table(usual.terms, FEWEST_PLAYERS, usual.preset, usual.chosen)
        fields["usual_json"] = as_json(usual)
    return fields


def edit(club: Club, attempt: Attempt, settings: Mapping[str, Any]) -> Club:
    def move_evenings(changed: Club) -> None:
        if changed.time_zone != club.time_zone:
            timed = club.games.filter(Q(sheet__isnull=False) | Q(online=True))
            for game, began in timed.values_list("pk", Coalesce("sheet__created", "began")):
                ClubGame.objects.filter(pk=game).update(
                    evening=evening_of(began, changed.time_zone)
                )

    return records.update(
        club, attempt, lambda: PendingWrite(checked_settings(settings), move_evenings)
    )


def add_member(club: Club, attempt: Attempt, name: str, status: Status = Status.MEMBER) -> Club:
    return _change(club, attempt, lambda roster: roster.with_new(name, status))


def edit_member(
    club: Club, attempt: Attempt, member: str, name: str | None = None, status: Status | None = None
) -> Club:
    return _change(club, attempt, lambda roster: roster.edited(member, name, status))


def remove_member(club: Club, attempt: Attempt, member: str) -> Club:
    """For a name that was never used."""

    def check_unused() -> None:
        paid = club.payments.filter(Q(payer=member) | Q(payee=member))
        if _member_seats(club, member).exists() or paid.exists():
            raise LedgerError(Refusal.MEMBER_HAS_PLAYED, name=club.roster.member(member).name)

    return _change(club, attempt, lambda roster: roster.without(member), check_unused)


def merge_members(club: Club, attempt: Attempt, member: str, into: str) -> Club:
    """`into` keeps its id and its name, and takes over the other's games and payments."""

    def compute() -> PendingWrite:
        roster = club.roster
        _check_never_met(club, roster.member(member), roster.member(into, "into"))
        # Only the latest can matter to a table that is still playing.
        latest = [*club.merges.items(), (member, into)][-MOST_MEMBERS:]
        merges = {old: into if new == member else new for old, new in latest}
        fields = {"roster_json": as_json(roster.without(member)), "merges_json": as_json(merges)}
        return PendingWrite(fields, move_rows)

    def move_rows(_changed: Club) -> None:
        _member_seats(club, member).update(member=into)
        club.payments.filter(payer=member).update(payer=into)
        club.payments.filter(payee=member).update(payee=into)

    merged = records.update(club, attempt, compute)
    # So that their ETags change. Only now, since a sheet is locked before its club.
    club.sheets.filter(game__seats__member=into).update(touches=F("touches") + 1)
    return merged


def pay(club: Club, attempt: Attempt, payer: Party, payee: Party, amount: int) -> Club:
    """Any amount: a part of what is due, or more."""

    def compute() -> PendingWrite:
        row = checked_payment(club.roster, payer, payee, amount)
        if payer == payee:
            raise LedgerError(Refusal.PAYS_SELF, "to")
        if club.payments.count() >= MOST_GAMES:
            raise LedgerError(Refusal.CLUB_FULL, limit=MOST_GAMES)
        row.club = club
        return PendingWrite({}, lambda _changed: row.save())

    return records.update(club, attempt, compute)


def checked_payment(roster: Roster, payer: Party, payee: Party, amount: int) -> ClubPayment:
    for field, party in {"from": payer, "to": payee}.items():
        if party is not None:
            roster.member(party, field)
    return ClubPayment(
        payer=payer, payee=payee, amount=within("amount", amount, 1, LARGEST_PAYMENT)
    )


@transaction.atomic
def take_back(club: Club, attempt: Attempt, number: int) -> Club:
    """A payment that was marked on a sheet loses its mark there."""
    rows = club.payments.filter(pk=number, taken_back=False)
    sheet = Sheet.objects.select_for_update(no_key=True).filter(pk__in=rows.values("sheet")).first()

    def save_rows(_changed: Club) -> None:
        if not (row := rows.first()):
            raise LedgerError(Refusal.NO_SUCH_PAYMENT)
        if sheet:
            unmarked = replace(from_json(Payment, row.mark_json), paid=False)
            sheet_writes.write(sheet, Attempt(sheet.version), lambda _standing: unmarked)
        else:
            rows.update(taken_back=True)

    records.update(club, attempt, lambda: PendingWrite({}, save_rows))
    return Club.find(club.id)


@transaction.atomic
def replace_key(club: Club, attempt: Attempt) -> Club:
    """Its sheets' too, since whoever had the club's could read theirs."""
    if not records.already_applied(club, attempt):
        records.replace_keys(club.sheets.all())
    return records.replace_key(club, attempt)


@transaction.atomic
def delete_club(club: Club, version: int) -> None:
    """Its sheets stay, each at its own link."""
    club.sheets.update(club=None, version=F("version") + 1)
    records.delete(club, version)


def _change(
    club: Club,
    attempt: Attempt,
    action: Callable[[Roster], Roster],
    save_rows: Callable[[], object] = lambda: None,
) -> Club:
    def compute() -> PendingWrite:
        return PendingWrite({"roster_json": as_json(action(club.roster))}, lambda _: save_rows())

    return records.update(club, attempt, compute)


def _member_seats(club: Club, member: str) -> QuerySet[Seat]:
    return Seat.objects.filter(game__club=club, member=member)


def _check_never_met(club: Club, one: Member, other: Member) -> None:
    if one is other:
        raise LedgerError(Refusal.MEMBER_TWICE, "into", name=one.name)
    if _member_seats(club, one.id).filter(game__seats__member=other.id).exists():
        raise LedgerError(Refusal.PLAYED_TOGETHER, "into", name=one.name, other=other.name)


def _clean_currency(typed: str) -> str:
    label = " ".join(typed.split())
    if len(label) > LONGEST_CURRENCY or not label.isprintable() or any(map(str.isdigit, label)):
        raise LedgerError(Refusal.BAD_CURRENCY, "currency", limit=LONGEST_CURRENCY)
    return label
