"""What a club's pages cost after many years: through the whole site, on a real SQLite file."""

# ruff: noqa: E402 (models can be imported only once Django is set up)

import os
from datetime import timedelta
from random import Random
from statistics import median
from unittest.mock import patch

import django
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from .timing import duration, report, seconds

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from scorer.clubs import reads
from scorer.ledger import actions
from tests.scorer.clubs.factories import address, make_club, now, pay, setup, start
from tests.scorer.factories import act, play

MEMBERS, SEATS = 60, 7
SIZES = (20, 2_000)
SHEETS_AN_EVENING, PAYMENTS_AN_EVENING = 4, 2
ROUNDS = 15
GOAL_SECONDS = 0.05
POINTS = setup(point_value=33, kitty=5_00)


def club_of(sheets):
    """Weekly evenings up to tonight. The first member never misses a sheet."""
    chance, today = Random(0), timezone.now()
    club = make_club([f"Member {n}" for n in range(MEMBERS)], currency="₹", round_to=5)
    keenest, *others = club.roster.by_id
    for weeks_ago in reversed(range(sheets // SHEETS_AN_EVENING)):
        with patch("django.utils.timezone.now", lambda n=weeks_ago: today - timedelta(weeks=n)):
            for _ in range(SHEETS_AN_EVENING):
                sheet = start(club, keenest, *chance.sample(others, SEATS - 1), how=POINTS)
                counts = {f"p{seat}": chance.randint(2, 80) for seat in range(1, SEATS + 1)}
                act(play(sheet, **counts | {chance.choice(list(counts)): "won"}), actions.finish)
        for _ in range(PAYMENTS_AN_EVENING):
            pay(club, *chance.sample([keenest, *others], 2), 100_00)
    start(club, keenest, *others[: SEATS - 1])
    return now(club)


def addresses(club):
    api = f"/api/v1/clubs/{club.id}/"
    return {
        "Now": address("club", club),
        "Start a sheet": address("start", club),
        "Standings, a year": address("standings", club),
        "Standings, all time": address("standings", club) + "?period=all",
        "Member, a year": address("member", club, "m1"),
        "Member, all time": address("member", club, "m1") + "?period=all",
        "Statement": address("statement", club, "m1"),
        "The kitty's statement": address("statement", club, reads.KITTY),
        "Settle up": address("settle", club),
        "History": address("history", club),
        "Club": address("settings", club),
        "Share": address("share", club),
        "API: the club": api,
        "API: standings": f"{api}standings/",
    }


def main():
    connection.settings_dict["CONN_MAX_AGE"] = None  # as the server has it
    call_command("migrate", verbosity=0)
    scorer, clubs = Client(SERVER_NAME="localhost"), [club_of(size) for size in SIZES]
    for club in clubs:
        scorer.post(address("become_scorer", club), {"key": club.key})

    def get(url):
        assert scorer.get(url).status_code == 200

    def count_queries(url):
        with CaptureQueriesContext(connection) as queries:
            get(url)
        return len(queries)

    rows, missed = [], []
    for name in addresses(clubs[0]):
        urls = [addresses(club)[name] for club in clubs]
        queries = list(map(count_queries, urls))
        rounds = [[seconds(get, url) for url in urls] for _ in range(ROUNDS)]
        times = list(map(median, zip(*rounds, strict=True)))
        rows.append((name, *map(duration, times), *queries))
        if max(times) > GOAL_SECONDS or len(set(queries)) > 1:
            missed.append(name)
    columns = "Page", *(f"{n:,} sheets" for n in SIZES), *(f"Queries at {n:,}" for n in SIZES)
    report(f"A club of {MEMBERS} members, median of {ROUNDS}", columns, rows)
    if missed:
        raise SystemExit(f"Over {duration(GOAL_SECONDS)}, or more queries: {', '.join(missed)}")


if __name__ == "__main__":
    main()
