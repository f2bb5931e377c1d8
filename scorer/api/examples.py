"""The examples on the API's page. A test sends each one."""

from rummy_site.common.api.serializers import request_example

_PLAYERS = ["Asha", "Raj", "नानी"]

NEW_SHEET = [
    request_example("A 201 pool", format="pool", players=_PLAYERS, out_at=201, entry=100),
    request_example(
        "Points", format="points", players=_PLAYERS, point_value="0.25", rules="online"
    ),
    request_example("Three deals", format="deals", players=_PLAYERS, deals=3),
]

HAND = [
    request_example(
        "A win, a drop and a count",
        version=1,
        results={
            "p1": {"result": "won"},
            "p2": {"result": "first_drop"},
            "p3": {"result": "lost", "points": 42},
        },
    ),
    request_example(
        "Counted from the cards",
        version=1,
        wild="7",
        results={
            "p1": {"result": "won"},
            "p2": {"result": "middle_drop"},
            "p3": {"result": "lost", "cards": "5H 6H 7H 8H 2C 3C 7S JD JS JH 9C 9D 4S"},
        },
    ),
]
