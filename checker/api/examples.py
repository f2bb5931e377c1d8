"""The examples on the API's page. A test sends each request and compares the replies."""

from drf_spectacular.utils import OpenApiExample

from rummy_site.common.api.serializers import request_example


def _reply(name: str, **body: object) -> OpenApiExample:
    return OpenApiExample(name, body, response_only=True)


SCORE = [
    request_example("A losing hand", cards="5H 6H 7H 8H 2C 3C 7S JD JS JH 9C 9D 4S", wild="7"),
    request_example(
        "Fourteen cards: which to discard?",
        cards="4H 5H 6H 10S JS 9D 7C 7D 7S KC KD 2S 3D QH",
        wild="9C",
    ),
    request_example(
        "Cards in words, with house rules",
        cards="4, 5, 6 of hearts; 10♠ J♠ joker; 7♣ 7♦ 7♠; हुकुम का इक्का; Kd 2s 3d",
        wild="9C",
        rules={"preset": "standard", "ace_points": 1, "round_to": 5},
    ),
    _reply(
        "A losing hand",
        points=22,
        raw_points=22,
        declarable=False,
        discard=None,
        groups=[
            {"kind": "pure", "cards": ["5H", "6H", "7H", "8H"], "counted": False},
            {"kind": "impure", "cards": ["2C", "3C", "7S"], "counted": False},
            {"kind": "set", "cards": ["JS", "JH", "JD"], "counted": False},
        ],
        loose=["4S", "9D", "9C"],
        value_points=0,
        special_show=None,
    ),
]

CHECK = [
    request_example(
        "A wrong show",
        groups="3H 4H 5H | 10S JS PJ | 7C 7C 7D | KD KS KH KC",
        wild="9",
        finish="2D",
    ),
    request_example(
        "A valid show",
        groups=[["3H", "4H", "5H", "6H"], ["10S", "JS", "PJ"], "7C 7D 7S", "QD QC 9H"],
        wild="9C",
        rules="strict",
    ),
]

READ = [
    _reply(
        "Two cards, one in doubt",
        cards=[
            {
                "card": "6C",
                "sure": True,
                "alternatives": [],
                "box": [0.35, 0.24, 0.04, 0.09],
                "group": 0,
            },
            {
                "card": "7C",
                "sure": False,
                "alternatives": ["7S"],
                "box": [0.41, 0.22, 0.04, 0.09],
                "group": 0,
            },
        ],
    ),
]
