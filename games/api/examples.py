"""The examples on the API's page."""

from rummy_site.common.api.serializers import request_example

NEW_GAME = [
    request_example("Points against two", format="points", opponents=["hard", "easy"]),
    request_example("A 201 pool", format="pool", opponents=["medium"], out_at=201, rules="online"),
]

SET_DEAL = [
    request_example("The first game", name="first"),
]

MOVE = [
    request_example("Deal", version=1, move="deal", seed="any text"),
    request_example("Draw", version=2, move="draw_closed"),
    request_example("Discard", version=3, move="discard", card="9H"),
    request_example(
        "Declare",
        version=3,
        move="declare",
        finish="9H",
        groups="3H 4H 5H 6H | JC QC KC | 8S 8H 8D | 2S 2D PJ",
    ),
]


ADVICE = [
    request_example(
        "Which to discard?",
        cards="4H 5H 6H 10S JS 9D 7C 7D 7S KC KD 2S 3D QH",
        wild="9C",
        seen="KS KS",
    ),
    request_example(
        "Drop or play?",
        cards="AS 4S 8S QS 2H 6H 10H KH 3D 7D JD 5C KC",
        wild="9C",
        players=6,
        first_turn=True,
    ),
]
