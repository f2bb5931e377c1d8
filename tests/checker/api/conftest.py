import pytest

HAND = "4H 5H 6H 10S JS 9D 7C 7D 7S KC KD 2S 3D"
SHOW = "3H 4H 5H 6H | 10S JS PJ | 7C 7D 7S | QD QC 9H"
SCORE = "/api/v1/hands/score/"
CHECK = "/api/v1/hands/check/"


def _poster(client, address, defaults):
    def post(language="en", **fields):
        headers = {"Accept-Language": language}
        return client.post(address, defaults | fields, "application/json", headers=headers)

    return post


@pytest.fixture
def score(client):
    """Posts a hand that costs 25, with any fields replaced."""
    return _poster(client, SCORE, {"cards": HAND, "wild": "9C"})


@pytest.fixture
def check(client):
    """Posts a valid show, with any fields replaced."""
    return _poster(client, CHECK, {"groups": SHOW, "wild": "9C"})


def refusal(response):
    """The status, code and field of a reply's only error."""
    [error] = response.json()["errors"]
    return response.status_code, error["code"], error["attr"]


def detail(response):
    return response.json()["errors"][0]["detail"]
