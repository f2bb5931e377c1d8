import pytest
from django.test import Client

SHEETS = "/api/v1/sheets/"
CARDS = "5H 6H 7H 8H 2C 3C 7S JD JS JH 9C 9D 4S"  # 22 when sevens are wild


def results(*scores):
    """For p1, p2 and so on: a count, a result's name, a whole result, or None for no cell."""
    return {f"p{n}": _result(score) for n, score in enumerate(scores, 1) if score is not None}


def _result(score):
    if isinstance(score, int):
        return {"result": "lost", "points": score}
    return {"result": score} if isinstance(score, str) else score


def column(sheet, field="total"):
    return [player[field] for player in sheet["players"]]


class Scorer:
    """A program that holds a sheet's key, and the last version that it saw."""

    def __init__(self, created):
        assert created.status_code == 201, created.content
        self.client = Client(enforce_csrf_checks=True)
        self.sheet = created.json()
        self.key = self.sheet.pop("key")
        self.address = f"{SHEETS}{self.sheet['id']}/"

    def get(self, path="", **headers):
        return self.client.get(self.address + path, headers=headers)

    def send(self, path, verb="post", headers=None, **fields):
        headers = {"Authorization": f"Bearer {self.key}", **(headers or {})}
        fields = {"version": self.sheet["version"], **fields}
        call = getattr(self.client, verb)
        if verb == "delete":
            response = call(self.address + path, query_params=fields, headers=headers)
        else:
            response = call(self.address + path, fields, "application/json", headers=headers)
        if response.status_code == 200 and "version" in response.json():
            self.sheet = response.json()
        return response

    def do(self, path, verb="post", **fields):
        response = self.send(path, verb, **fields)
        assert response.status_code == 200, response.content
        return response.json()

    def play(self, *scores, **fields):
        return self.do("hands/", results=results(*scores), **fields)


@pytest.fixture
def create(client, db):
    def post(headers=None, **fields):
        body = {"format": "pool", "players": ["Asha", "Raj", "Meena"], **fields}
        return client.post(SHEETS, body, "application/json", headers=headers)

    return post


@pytest.fixture
def start(create):
    return lambda **fields: Scorer(create(**fields))


@pytest.fixture
def evening(start):
    """Five hands of a 201 pool, with two rejoins and a latecomer after the third."""
    names = ["Nani", "Raj", "Meena", "Amit", "Priya", "Sunil", "Kavya"]
    scorer = start(players=names, out_at=201, entry=100)
    scorer.play("won", 80, 25, 80, 25, 42, 50)
    scorer.play(25, 80, "won", 80, 25, 63, 25)
    scorer.play(25, 80, 25, 50, "won", 25, 18)
    scorer.do("rejoins/", player="p2")
    scorer.do("rejoins/", player="p4")
    scorer.do("players/", name="Dev")
    scorer.play(25, "won", 25, 25, 50, 25, 34, 25)
    scorer.play("won", 25, 25, 25, 25, 12, 74, 25)
    return scorer
