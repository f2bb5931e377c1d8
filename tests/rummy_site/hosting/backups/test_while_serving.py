"""The real commands beside a real server, with phones writing all the while."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from threading import Event

from scorer import reads
from scorer.ledger.replay import replay
from scorer.models import Sheet
from tests.other_sites import database_of, using
from tests.servers import manage, serving

RESULTS = {"p1": {"result": "won"}, "p2": {"result": "lost", "points": 7}}


def call(port, path, body=None, key=""):
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {key}"}
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        method, sent = ("POST", json.dumps(body)) if body else ("GET", None)
        connection.request(method, f"/api/v1/sheets/{path}", sent, headers)
        reply = connection.getresponse()
        return reply.status, json.load(reply)


def keep_scoring(port, sheet, stop):
    """Every status that it met."""
    statuses = set()
    while not stop.wait(0.02):
        _, now = call(port, f"{sheet['id']}/")
        hand = {"version": now["version"], "results": RESULTS}
        statuses.add(call(port, f"{sheet['id']}/hands/", hand, sheet["key"])[0])
    return statuses


def test_backup_and_restore_lose_no_request(tmp_path, either_database, databases_allowed):
    def command(*arguments):
        process = manage(tmp_path / "site", *arguments, **either_database)
        return process.communicate(timeout=60)[0], process.returncode

    file, stop = tmp_path / "backup", Event()
    with serving(tmp_path / "site", "--workers", 1, **either_database) as (_, port):
        sheets = [call(port, "", {"format": "points", "players": ["A", "B"]})[1] for _ in range(2)]
        with ThreadPoolExecutor() as phones:
            scoring = [phones.submit(keep_scoring, port, sheet, stop) for sheet in sheets]
            try:
                assert command("backup", file) == (f"Saved 2 sheets and 0 games in {file}.\n", 0)
                assert command("restore", file, "--replace")[1] == 0
            finally:
                stop.set()
        for phone in scoring:
            assert phone.result() - {409} == {200}

    with using(database_of(tmp_path / "site", either_database)):
        assert [sheet.era for sheet in Sheet.objects.all()] == [1, 1]
        for sheet in Sheet.objects.all():
            ledger = replay(reads.entries_of(sheet))
            assert (ledger.standing, list(ledger.lines)) == (sheet.standing, reads.all_lines(sheet))
