"""A larger database answers as fast only while no request reads a whole table."""

from contextlib import contextmanager

import pytest
from django.db import connection

from games.models import Game
from rummy_site.common.records.models import Ownership
from rummy_site.common.records.tokens import digest, new_secret
from tests.games.factories import dealt_game
from tests.scorer.factories import make_sheet, play

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL scans small tables."),
]


@contextmanager
def noting_scans():
    scans = []

    def explain(execute, sql, parameters, many, context):
        if sql.startswith(("SELECT", "UPDATE", "DELETE")):
            plan = execute(f"EXPLAIN QUERY PLAN {sql}", parameters, many, context).fetchall()
            scans.extend(sql for *_, step in plan if step.startswith("SCAN"))
        return execute(sql, parameters, many, context)

    with connection.execute_wrapper(explain):
        yield scans


def test_a_scan_is_noticed():
    with noting_scans() as scans:
        Game.objects.filter(status="playing").exists()
    assert len(scans) == 1


def test_an_evenings_requests_find_every_row_by_an_index(client):
    sheet, game = play(make_sheet(), p1="won", p2=25, p3=40), dealt_game()
    client.cookies["browser"] = cookie = new_secret()
    for record in (sheet, game):
        Ownership.objects.create(browser=digest(cookie), record_id=record.id, key=record.key)
    at_sheet, at_game = f"/sheets/{sheet.id}/", f"/play/{game.id}/"
    hand = {"p1-result": "won", "p2-points": 9, "p3-points": 9, "seen": 2, "idempotency_key": "a"}
    move = {"act": "draw_closed", "version": game.version, "idempotency_key": "b"}
    pages = ["/", "/sheets/", "/play/", at_sheet, f"{at_sheet}poll/", at_game]
    with noting_scans() as scans:
        assert {client.get(page).status_code for page in pages} == {200}
        assert client.post(f"{at_sheet}hands/save/", hand).json()["outcome"] == "saved"
        assert client.post(f"{at_sheet}undo/", {"version": 3}).status_code == 302
        assert client.post(f"{at_game}hands/1/move/", move).json()["outcome"] == "made"
        assert client.post(f"{at_game}delete/", {"version": game.version + 1}).status_code == 302
    assert scans == []
