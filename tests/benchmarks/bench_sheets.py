"""What a sheet's requests cost as it grows: through the whole site, on a real SQLite file."""

# ruff: noqa: E402 (models can be imported only once Django is set up)

import os
import secrets
from statistics import median

import django
from django.core.management import call_command
from django.db import connection
from django.test import Client, RequestFactory
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from .timing import duration, report, seconds

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from rummy_site.common import records
from rummy_site.common.records.owners import COOKIE_NAME
from tests.scorer.factories import make_sheet, play_many

SIZES = (50, 500)
PLAYERS = 7
ROUNDS = 15
MOST_SLOWDOWN = 2


class Scorer:
    def __init__(self, hands):
        self.sheet = play_many(make_sheet("points", PLAYERS), hands)
        self.version = self.sheet.version
        self.client = Client(SERVER_NAME="localhost")
        self.client.cookies[COOKIE_NAME] = secrets.token_hex(20)
        request = RequestFactory().get("/")
        request.COOKIES[COOKIE_NAME] = self.client.cookies[COOKIE_NAME].value
        records.remember(request, self.sheet, scorer=True)

    def url(self, name):
        return reverse(f"scorer:{name}", args=[self.sheet.id])

    def open_page(self):
        assert self.client.get(self.url("sheet")).status_code == 200

    def poll(self):
        assert self.client.get(self.url("poll"), {"version": self.version}).status_code == 204

    def save_hand(self):
        hand = {"seen": self.version, "idempotency_key": secrets.token_hex(), "p1-result": "won"}
        for seat in range(2, PLAYERS + 1):
            hand |= {f"p{seat}-result": "lost", f"p{seat}-points": 10 * seat}
        assert self.client.post(self.url("save_hand"), hand).json()["outcome"] == "saved"
        self.version += 1


def count_queries(action, scorer):
    with CaptureQueriesContext(connection) as queries:
        action(scorer)
    return len(queries)


def measure(action, scorers):
    """The sizes take turns, so that a busy moment slows both alike."""
    queries = [count_queries(action, scorer) for scorer in scorers]
    rounds = [[seconds(action, scorer) for scorer in scorers] for _ in range(ROUNDS)]
    return queries, [median(times) for times in zip(*rounds, strict=True)]


def main():
    connection.settings_dict["CONN_MAX_AGE"] = None  # as the server has it
    call_command("migrate", verbosity=0)
    scorers = [Scorer(hands) for hands in SIZES]
    requests = {
        "Sheet page": Scorer.open_page,
        "Unchanged poll": Scorer.poll,
        "Saved hand": Scorer.save_hand,
    }
    rows, missed = [], []
    for name, action in requests.items():
        queries, (short, long) = measure(action, scorers)
        rows.append((name, duration(short), duration(long), f"{long / short:.2f}×", *queries))
        if long > MOST_SLOWDOWN * short or len(set(queries)) > 1:
            missed.append(name)
    columns = "Request", *(f"{size} hands" for size in SIZES), "Ratio"
    columns += tuple(f"Queries at {size}" for size in SIZES)
    report(f"A sheet of {PLAYERS} players, median of {ROUNDS}", columns, rows)
    if missed:
        raise SystemExit(f"Costs more on a long sheet: {', '.join(missed)}")


if __name__ == "__main__":
    main()
