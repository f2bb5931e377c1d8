"""What a discard costs with five Hard replies: through the whole site, on a real SQLite file."""

# ruff: noqa: E402 (models can be imported only once Django is set up)

import os
from statistics import median

import django
from django.core.management import call_command
from django.db import connection, transaction
from django.test import Client

from .timing import duration, percentile, report, seconds

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from games import reads
from games.models import HandRow
from games.table.moves import DRAW_CLOSED, Act, Move
from tests.games.factories import deal, make_game, play

DEALS = 15
TURNS = 4  # of each deal
GOAL = 0.150
MOST_SLOWDOWN = 1.5  # of the median, which leaves room for the luck of the cards
# Without drops all five reply. A wrong show ends the hand at once, so 99 hands pass quickly.
RULES = {"drops": False, "wrong_show_pays": "everyone"}


def game_after(hands):
    game = make_game("points", ["hard"] * 5, rules=RULES)
    while game.hands_over < hands:
        game = deal(game)
        if game.status == "playing":
            game = play(game, DRAW_CLOSED)
            *cards, finish = reads.view_of(game).cards
            game = play(game, Move(Act.DECLARE, finish, (tuple(cards),)))
    return game


def discard_times(waiting, seed):
    """The next hand's first turns. That hand is then taken back, to be dealt with another seed."""
    client = Client(SERVER_NAME="localhost", headers={"Authorization": f"Bearer {waiting.key}"})
    game, times = {"version": waiting.version}, []

    def send(move, **fields):
        body = {"version": game["version"], "move": move, **fields}
        response = client.post(f"/api/v1/games/{waiting.id}/moves/", body, "application/json")
        assert response.status_code == 200
        game.update(response.json())

    send("deal", seed=seed)
    while game["status"] == "playing" and len(times) < TURNS:
        send("draw_closed")
        times.append(seconds(lambda: send("discard", card=game["hand"]["best"]["discard"])))
    with transaction.atomic():
        HandRow.objects.filter(game=waiting, number__gt=waiting.hand_number).delete()
        waiting.save()
    # A discard that ended the hand may have had fewer than five replies.
    return times if game["status"] == "playing" else times[:-1]


def main():
    connection.settings_dict["CONN_MAX_AGE"] = None  # as the server has it
    call_command("migrate", verbosity=0)
    games, first, hundredth = (game_after(0), game_after(99)), [], []
    for seed in range(DEALS):
        for game, times in zip(games, (first, hundredth), strict=True):
            times.extend(discard_times(game, str(seed)))
    rows = [
        (name, len(times), duration(median(times)), duration(percentile(times, 0.95)))
        for name, times in (("First", first), ("Hundredth", hundredth))
    ]
    report("A discard with five Hard replies", ("Hand", "Requests", "Median", "p95"), rows)
    if max(percentile(first, 0.95), percentile(hundredth, 0.95)) > GOAL:
        raise SystemExit(f"The p95 is above {duration(GOAL)}.")
    if median(hundredth) > MOST_SLOWDOWN * median(first):
        raise SystemExit("A discard costs more in the hundredth hand.")


if __name__ == "__main__":
    main()
