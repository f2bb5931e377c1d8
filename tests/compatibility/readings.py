"""What a person can see of a sheet or a game, as JSON values."""

from django.test import Client

# Sentences may be reworded, a copy has its own address, and
# the engine may lay the same cards out another way.
_MAY_CHANGE_IN_SHEETS = {"message", "url"}
_MAY_CHANGE_IN_GAMES = {"message", "name", "best", "groups", "loose", "show"}


def read_sheet(sheet_id):
    address = f"sheets/{sheet_id}/"
    reading = {"sheet": _get(address), "history": _get(f"{address}history/")}
    return _without(_MAY_CHANGE_IN_SHEETS, reading)


def read_game(game_id, key):
    address = f"games/{game_id}/"
    game = _get(address, key)
    earlier = range(1, game["last_result"]["number"]) if game["last_result"] else ()
    hands = [_get(f"{address}hands/{number}/", key) for number in earlier]
    return _without(_MAY_CHANGE_IN_GAMES, {"game": game, "earlier_hands": hands})


def read_club(club_id):
    address = f"clubs/{club_id}/"
    club = _get(address)
    sheets = [read_sheet(each["id"]) for each in club["sheets"]]
    parts = {part: _get(f"{address}{part}/") for part in ("standings", "games", "payments")}
    return {"club": club, "its_sheets": sheets, **parts}


def as_far_as(expected, reading):
    """The reading without the fields that replies have gained since `expected` was kept."""
    if isinstance(expected, dict) and isinstance(reading, dict):
        shared = expected.keys() & reading.keys()
        return {name: as_far_as(expected[name], reading[name]) for name in shared}
    if isinstance(expected, list) and isinstance(reading, list) and len(expected) == len(reading):
        return list(map(as_far_as, expected, reading))
    return reading


def _get(path, key=""):
    reply = Client().get(f"/api/v1/{path}", headers={"Authorization": f"Bearer {key}"})
    assert reply.status_code == 200, path
    return reply.json()


def _without(names, value):
    if isinstance(value, dict):
        return {name: _without(names, item) for name, item in value.items() if name not in names}
    return [_without(names, item) for item in value] if isinstance(value, list) else value
