"""What a player does on a phone. It runs where the bridge does, so it imports no test tools."""

import re
from html import unescape
from urllib.parse import urlencode

from rummy_site.offline import bridge

FORM = {"Content-Type": "application/x-www-form-urlencoded"}
SERVER_SEED = "night"
MODELS = ("scorer.Sheet", "games.Game")


def get(address, cookie=""):
    reply = bridge.handle("GET", address, {"Cookie": cookie}, b"")
    assert reply.status == 200, (address, reply.status)
    assert not reply.wrote, address
    return reply.body.decode()


def post(address, fields):
    reply = bridge.handle("POST", address, FORM, urlencode(fields).encode())
    assert reply.status in (200, 302), (address, reply.status)
    assert reply.wrote, (address, reply.body)
    assert "Set-Cookie" not in dict(reply.headers)
    return dict(reply.headers).get("Location")


def add_hand(sheet, points, seen):
    hand = {"p1-result": "won", "p2-points": points, "seen": seen, "idempotency_key": f"k{seen}"}
    post(f"{sheet}hands/save/", hand)


def stored(model):
    from django.apps import apps  # noqa: PLC0415 (models load only once the bridge has started)

    return apps.get_model(model).objects.get()


def move(game, act, **fields):
    post(f"{game}hands/1/move/", {"act": act, "version": stored("games.Game").version, **fields})


def begin():
    """Start a sheet and a game, and leave both half played."""
    names = {"name1": "Asha", "name2": "नानी"}
    sheet = post("/sheets/", {"format": "pool", "idempotency_key": "k" * 40} | names)
    add_hand(sheet, 25, stored("scorer.Sheet").standing.entry_count)
    game = post("/play/", {"opponents": 1, "level1": "expert"})
    fix_the_deal(stored("games.Game"))
    post(f"{game}deal/", {"version": stored("games.Game").version})
    assert stored("games.Game").move_count, "Expert should have had a turn."
    assert stored("games.Game").status == "playing"


def fix_the_deal(game):
    """On some random deals the computer ends the hand before the player's first move."""
    game.server_seed = SERVER_SEED
    game.save(update_fields=["server_seed"])


def finish():
    """Find both on the home page, play on, and give the totals of each."""
    home = get("/")
    sheet, game = (
        re.search(rf"/device/{app}/[\w-]{{12,}}/", home)[0] for app in ("sheets", "play")
    )
    add_hand(sheet, 12, stored("scorer.Sheet").standing.entry_count)
    get(game)
    move(game, "drop")
    return [[player.total for player in stored(model).standing.players] for model in MODELS]


def wander(*starts):
    """Follow every link in Hindi, once for each path, and give the pages by their paths."""
    pages, waiting = {}, list(starts)
    while waiting:
        address = waiting.pop()
        path = address.partition("?")[0]
        if path in pages or path.startswith(("/static/", "/api/")):
            continue
        reply = bridge.handle("GET", address, {"Cookie": "django_language=hi"}, b"")
        assert reply.status in (200, 302), (address, reply.status)
        pages[path] = reply.body.decode()
        waiting += map(unescape, re.findall(r'href="(/[^"#]*)', pages[path]))
    return pages
