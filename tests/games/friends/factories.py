"""Stored tables of people, made through the same writes as real ones, and callers for them."""

from datetime import timedelta
from itertools import count

from django.test import Client
from django.utils import timezone
from django.utils.html import strip_tags

from games import reads, writes
from games.friends import writes as friends
from games.models import WATCHER, Game, HandRow
from games.table.match import seats_in
from games.table.moves import DRAW_CLOSED, DROP, Act, Move
from games.table.shuffle import Seeds
from rummy_site.common.records import Attempt
from rummy_site.common.records.models import Ownership
from rummy_site.common.records.owners import COOKIE_NAME
from rummy_site.common.records.tokens import digest, new_secret
from scorer.ledger.entries import Format
from scorer.ledger.opening import make_terms
from tests.games.table.tables import unsorted_show

NAMES = ("Asha", "Bala", "Chitra", "Dev", "Esha", "Farid")


def open_table(
    format="points",  # noqa: A002
    people=2,
    computers=(),
    *,
    rules=None,
    clock=60,
    hints=False,
    club="",
    **terms,
):
    """Only the host has come. Computers sit after the people."""
    opponents = ["person"] * (people - 1) + list(computers)
    hosting = writes.Hosting(NAMES[0], clock, hints, club)
    terms = make_terms(Format(format), **terms)
    return writes.create_game(terms, opponents, chosen=rules, hosting=hosting)


def sit(game, name):
    return friends.sit_down(now(game), game.company.invite, name, None)[0]


def full_table(*arguments, **options):
    game = open_table(*arguments, **options)
    while not game.company.is_full:
        game = sit(game, NAMES[game.company.next_free])
    return game


def dealt_table(*arguments, **options):
    return deal_first(full_table(*arguments, **options))


def deal_first(game):
    """The host wins the toss. Only a test can know the server's seed, and so choose that."""
    others = game.company.people[1:]

    def toss(host_seed):
        joined = "\n".join([host_seed, *map(seed_of, others)])
        return Seeds(game.server_seed, joined).toss(len(game.company.seats))

    winning = next(seed for seed in map(str, count()) if toss(seed) == 0)
    return ready(writes.deal(game, Attempt(0), winning), *others)


def seed_of(seat):
    return f"seed-of-seat-{seat}"


def ready(game, *seats):
    """With no seats, everyone who is present and still in."""
    present = [seat for seat in seats_in(game.standing) if game.company.seats[seat].is_present]
    for seat in seats or present:
        game = writes.deal(game, Attempt(0), seed_of(seat), seat)
    return game


def now(game):
    return Game.find(game.id)


def whole_table(game):
    return HandRow.find(game.id, game.hand_number).table_after()


def steps(game):
    return [(step.seat, step.act) for step in whole_table(now(game)).history]


def play(game, *moves):
    """Each by whoever's turn it is."""
    for move in moves:
        game = writes.play(game, Attempt(game.version), move, whole_table(game).turn)
    return game


def idle_turns(game, turns=1):
    """Each throws what they drew."""
    for _ in range(turns):
        game = play(game, DRAW_CLOSED)
        drawn = reads.view_of(game, whole_table(game).turn).cards[-1]
        game = play(game, Move(Act.DISCARD, drawn))
    return game


def won_by(game, winner):
    """Every other person drops, or with drops off makes a wrong show."""
    while game.status == "playing":
        if (turn := whole_table(game).turn) == winner:
            game = idle_turns(game)
        elif game.standing.rules.drops:
            game = play(game, DROP)
        else:
            game = play(game, DRAW_CLOSED)
            game = play(game, unsorted_show(reads.view_of(game, turn)))
    return game


def leave(game, *seats):
    for seat in seats:
        game = friends.leave(game, seat, Attempt(0))
    return game


def end(game):
    return writes.end_match(game, Attempt(game.version))


def overdue(game):
    """Its deadline has passed, and no request has noticed."""
    timed = Game.objects.filter(pk=game.id, deadline__isnull=False)
    assert timed.update(deadline=timezone.now() - timedelta(hours=1))
    return now(game)


def time_out(game):
    return writes.up_to_date(overdue(game).id)


def key_of(game, seat):
    return "" if seat == WATCHER else game.company.seats[seat].key


def call(game, seat, verb, path="", body=None, *, once=""):
    """The API's reply to a seat of this game, or to a key. `once` is the idempotency key."""
    key = seat if isinstance(seat, str) else key_of(game, seat)
    headers = {"Authorization": key and f"Bearer {key}", "Idempotency-Key": once}
    sent = () if body is None else (body, "application/json")
    return getattr(Client(), verb)(
        f"/api/v1/games/{game.id}/{path}",
        *sent,
        headers={name: value for name, value in headers.items() if value},
    )


def send_move(game, seat, move, *, once="", **fields):
    body = {"version": game.version, "move": move, **fields}
    return call(game, seat, "post", "moves/", body, once=once)


def refusal(reply):
    assert reply.status_code >= 400, reply.content
    return reply.status_code, reply.json()["errors"][0]["code"]


def browser(game, seat):
    client, cookie = Client(), new_secret()
    client.cookies[COOKIE_NAME] = cookie
    if seat != WATCHER:
        Ownership.objects.create(browser=digest(cookie), record_id=game.id, key=key_of(game, seat))
    return client


def words(markup):
    return " ".join(strip_tags(markup).split())
