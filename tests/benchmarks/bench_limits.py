"""The slowest advice, moves and reviews that are known: through the whole site, in CPU time."""

# ruff: noqa: E402 (models can be imported only once Django is set up)

import os
import tracemalloc
from functools import partial
from random import Random
from statistics import fmean

import django
from django.conf import settings
from django.core.management import call_command
from django.test import Client

from .timing import cpu_seconds, duration, report

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from checker.hands import PRESETS
from games import reads
from games.table.moves import DRAW_CLOSED, Act, Move
from tests.checker.hands.deals import random_deal
from tests.games.factories import dealt_game, play

from .slow_hands import NO_NEIGHBOURS, SAFE_WITHOUT_PURE, SLOW_HANDS, SlowHand

ADVICE_GOAL, MEMORY_GOAL, GAME_GOAL = 0.3, 30e6, 1.0
RANDOM_DEALS = 40
DEALS = 6  # at each table
HARD_TO_FINISH = {"sequences_needed": 3, "pure_needed": 3, "decks": 3, "printed_jokers": 0}
HARD_TO_FINISH |= {"wild_cards": "opposite_colour", "wild_in_place_is_pure": False}
# The computers, the preset and what is chosen over it.
TABLES = {
    "standard": (["hard"] * 5, "standard", {}),
    "standard, Expert": (["expert"] * 5, "standard", {}),
    "10 cards, three pure": (["hard"] * 5, "ten", {**HARD_TO_FINISH, "full_count": 20}),
    "13 cards, three pure": (["hard"] * 5, "standard", {**HARD_TO_FINISH, "full_count": 20}),
    "twenty_one": (["hard"] * 5, "twenty_one", {}),
    "21, melds_safe": (["hard"] * 5, "twenty_one", {"without_pure": "melds_safe"}),
    "21, nothing_safe": (["hard"] * 5, "twenty_one", SAFE_WITHOUT_PURE),
    "21, few jokers, two Easy": (["easy"] * 2, "twenty_one", {**HARD_TO_FINISH, **NO_NEIGHBOURS}),
}
CLIENT = Client(SERVER_NAME="localhost")


def answered(response):
    assert response.status_code == 200, response.content
    return response


def ask_api(hand):
    rules = {"preset": "twenty_one", **hand.chosen}
    body = {"cards": hand.cards, "wild": hand.wild, "open": hand.open_card, "rules": rules}
    return answered(CLIENT.post("/api/v1/advice/", body, "application/json")).json()


def ask_page(hand):
    """It counts the hand too, and takes no open card."""
    chosen = {name: str(value).lower() for name, value in hand.chosen.items()}
    query = {"cards": hand.cards, "wild": hand.wild, "rules": "twenty_one", **chosen}
    assert "<h2>" in answered(CLIENT.get("/play/advice/fragment/", query)).text


def peak_bytes(action, *arguments):
    tracemalloc.start()
    action(*arguments)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def advice_figures(hand):
    """Memory comes first, so that it includes what the caches take."""
    peak = peak_bytes(ask_api, hand)
    api, page = (min(cpu_seconds(ask, hand) for _ in range(2)) for ask in (ask_api, ask_page))
    return api, page, peak


def random_deal_seconds():
    chance = Random(1)
    deals = (random_deal(chance, PRESETS["twenty_one"], 21) for _ in range(RANDOM_DEALS))
    return [cpu_seconds(ask_api, SlowHand("", wild, " ".join(cards), {})) for cards, wild in deals]


def request_seconds(game, path, **body):
    send = partial(CLIENT.post, data=body, content_type="application/json") if body else CLIENT.get
    key = {"Authorization": f"Bearer {game.key}"}
    return cpu_seconds(lambda: answered(send(f"/api/v1/games/{game.id}/{path}", headers=key)))


def game_seconds(seed, opponents, preset, chosen):
    """A drop, and its review; then a first hint, and the review of throwing every card drawn."""
    settings.SEED_SOURCE.seed(seed)
    dropped, idled = (dealt_game("points", opponents, preset, chosen) for _ in range(2))
    drop = request_seconds(dropped, "moves/", version=dropped.version, move="drop")
    hint = request_seconds(idled, "hint/")
    while idled.status == "playing":
        idled = play(idled, DRAW_CLOSED)
        idled = play(idled, Move(Act.DISCARD, reads.view_of(idled).cards[-1]))
    return hint, drop, max(request_seconds(game, "hands/1/review/") for game in (dropped, idled))


def main():
    call_command("migrate", verbosity=0)
    # The first requests load the site itself.
    ask_page(SLOW_HANDS[-1])
    ask_api(SLOW_HANDS[-1])
    advice = {hand.name: advice_figures(hand) for hand in SLOW_HANDS}
    report(
        "The slowest advice found (goals: 300 ms, 30 MB)",
        ["Hand", "API", "Page, with its count", "Peak memory"],
        [
            (name, duration(api), duration(page), f"{peak / 1e6:.1f} MB")
            for name, (api, page, peak) in advice.items()
        ],
    )
    dealt = random_deal_seconds()
    report(
        "Advice on random 21-card deals",
        ["Mean", "Worst"],
        [map(duration, (fmean(dealt), max(dealt)))],
    )
    games = {
        name: [*map(max, *(game_seconds(seed, *table) for seed in range(DEALS)))]
        for name, table in TABLES.items()
    }
    report(
        f"The slowest of {DEALS} deals (goals: a hint 300 ms, the others 1 s)",
        ["Table", "Hint", "Drop", "Review"],
        [(name, *map(duration, times)) for name, times in games.items()],
    )
    *advice_times, peaks = zip(*advice.values(), strict=True)
    hints, *game_times = zip(*games.values(), strict=True)
    if max(map(max, (*advice_times, dealt, hints))) > ADVICE_GOAL or max(peaks) > MEMORY_GOAL:
        raise SystemExit("Some advice or hint is above its goal.")
    if max(map(max, game_times)) > GAME_GOAL:
        raise SystemExit("Some move or review is above its goal.")


if __name__ == "__main__":
    main()
