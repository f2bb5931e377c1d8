from random import Random

import pytest
from django.test import Client

from games import reads
from games.bots.levels import BOTS, Level
from games.models import Game
from games.table.moves import Act
from tests.games.factories import seed_for

GAMES = "/api/v1/games/"


class Person:
    """A program that holds a game's key, and the last reply that it saw."""

    def __init__(self, created):
        assert created.status_code == 201, created.content
        self.client = Client(enforce_csrf_checks=True)
        self.game = created.json()
        self.key = self.game.pop("key")
        self.address = f"{GAMES}{self.game['id']}/"

    @property
    def stored(self):
        return Game.find(self.game["id"])

    @property
    def hand(self):
        return self.game["hand"]

    def call(self, verb, path="", body=None, **headers):
        headers = {"Authorization": f"Bearer {self.key}", **headers}
        sent = () if body is None else (body, "application/json")
        return getattr(self.client, verb)(self.address + path, *sent, headers=headers)

    def send(self, move, headers=None, **fields):
        body = {"version": self.game["version"], "move": move, **fields}
        return self.call("post", "moves/", body, **(headers or {}))

    def move(self, move, **fields):
        response = self.send(move, **fields)
        assert response.status_code == 200, response.content
        self.game = response.json()
        return self.game

    def deal_to_start(self, wanted=lambda table: True):
        seed = seed_for(self.stored, lambda table: table.turn == 0 and wanted(table))
        return self.move("deal", seed=seed)

    def play_on(self):
        """Deal, or make the move that a middling player would."""
        if self.game["status"] == "waiting":
            return self.move("deal", seed=f"seed {self.game['version']}")
        move = BOTS[Level.MEDIUM](Random(0)).choose(reads.view_of(self.stored))
        if move.act is Act.DECLARE:
            return self.move("declare", finish=move.card, groups=move.groups)
        return self.move(move.act, card=move.card)

    def finish(self):
        return self.call("post", "finish/", {"version": self.game["version"]}).json()


def column(holder, field="total"):
    return [seat[field] for seat in holder["seats"]]


@pytest.fixture
def create(client, db):
    def post(headers=None, **fields):
        body = {"format": "points", "opponents": ["easy"], **fields}
        return client.post(GAMES, body, "application/json", headers=headers)

    return post


@pytest.fixture
def start(create):
    return lambda **fields: Person(create(**fields))
