"""Programs that write to a sheet or a game, and then hold the database to what they were told."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPException
from itertools import count
from secrets import token_hex
from threading import Event
from typing import NamedTuple

from games.models import PERSON, HandRow
from games.table.match import score_hand
from rummy_site.common.codec import as_json
from rummy_site.common.records.tokens import digest
from scorer.ledger.entries import Undo
from scorer.ledger.replay import append, replay
from scorer.ledger.restore import decode_entry
from scorer.models import read_standing

from .site import wait_until


class Write(NamedTuple):
    path: str
    body: dict
    key: str


class Writer:
    """Holds one record's key. Threads share it, and `acknowledged` has every write told 200."""

    def __init__(self, site):
        self.site = site
        created = site.call(self.collection, self.opening)
        assert created.status == 201, created.text
        record = json.loads(created.text)
        self.id, self.address = record["id"], f"{self.collection}{record['id']}/"
        self.acknowledged = {}
        self.failures = []  # the writes that met a 503 or a dead server
        self._headers = {"Authorization": f"Bearer {record['key']}"}
        self._numbers = count()

    def read(self):
        return self.site.call(self.address, headers=self._headers)

    def next_write(self):
        record = json.loads(_answer_to(self.read).text)
        path, fields = self.choose(record, next(self._numbers))
        return Write(path, {"version": record["version"], **fields}, token_hex(16))

    def send(self, write, server=None, language="en"):
        headers = self._headers | {"Idempotency-Key": write.key, "Accept-Language": language}
        try:
            reply = (server or self.site).call(self.address + write.path, write.body, headers)
        except (ConnectionError, HTTPException):
            self.failures.append(write)
            raise
        assert reply.status in (200, 409, 503), reply.text
        if reply.status == 200:
            self.acknowledged[write.key] = write
        elif reply.status == 503:
            self.failures.append(write)
        return reply

    def deliver(self, write):
        """Repeats it through any fault. False if another write came first."""
        return _answer_to(lambda: self.send(write)).status == 200

    def wait_for_writes(self, more):
        wanted = len(self.acknowledged) + more
        wait_until(lambda: len(self.acknowledged) >= wanted)

    def check(self):
        """Every acknowledged write is stored once, whole and in its place, and no other is."""
        writes = sorted(self.acknowledged.values(), key=lambda write: write.body["version"])
        [record] = self.site.rows(f"SELECT * FROM {self.table} WHERE id = '{self.id}'")
        assert [write.body["version"] for write in writes] == list(range(1, record["version"]))
        receipts = self.site.rows(f"SELECT * FROM scorer_receipt WHERE scope = '{self.id}'")
        keys = [digest(write.key) for write in writes]
        assert sorted(receipt["key_digest"] for receipt in receipts) == sorted(keys)
        self.check_rows(record, [write.body for write in writes])


class SheetWriter(Writer):
    collection, table = "/api/v1/sheets/", "scorer_sheet"
    opening = {"format": "points", "players": ["Asha", "Raj", "Meena"]}

    def choose(self, sheet, number):
        """Hands that all differ, and now and then an undo, which rewrites lines."""
        if sheet["version"] % 5 == 0:
            return "undo/", {}
        losers = zip(["p2", "p3"], divmod(number % 79**2, 79), strict=True)
        lost = {player: {"result": "lost", "points": 2 + points} for player, points in losers}
        return "hands/", {"results": {"p1": {"result": "won"}, **lost}}

    def check_rows(self, sheet, bodies):
        of_sheet = f"WHERE sheet_id = '{self.id}'"
        rows = self.site.rows(f"SELECT * FROM scorer_entryrow {of_sheet} ORDER BY position")
        assert [row["position"] for row in rows] == list(range(sheet["version"]))
        entries = [decode_entry(json.loads(row["entry_json"])) for row in rows]
        assert list(map(_stored_points, entries[1:])) == list(map(_sent_points, bodies))
        ledger = replay(entries)
        assert read_standing(sheet["standing_json"]) == ledger.standing
        current = f"SELECT * FROM scorer_linerow {of_sheet} AND until IS NULL ORDER BY position"
        lines = [row["line_json"] for row in self.site.rows(current)]
        assert lines == list(map(as_json, ledger.lines))


class GameWriter(Writer):
    collection, table = "/api/v1/games/", "games_game"
    opening = {"format": "points", "opponents": ["easy"]}

    def choose(self, game, number):
        """Deals, draws and discards, and now and then a drop, which scores the hand."""
        if game["status"] == "waiting":
            return "moves/", {"move": "deal", "seed": str(number)}
        if "discard" in game["legal"]:
            return "moves/", {"move": "discard", "card": game["hand"]["cards"][number % 14]}
        return "moves/", {"move": "drop" if game["version"] % 3 == 0 else "draw_closed"}

    def check_rows(self, game, bodies):
        query = f"SELECT * FROM games_handrow WHERE game_id = '{self.id}' ORDER BY number"
        hands = [HandRow(**row) for row in self.site.rows(query)]
        assert [hand.number for hand in hands] == list(range(1, game["hand_number"] + 1))
        standing, played = hands[0].standing, []
        for hand in hands:
            assert hand.standing == standing
            played.append({"move": "deal", "seed": json.loads(hand.player_seed_json)})
            table = _replay(hand, played)
            assert hand.entry == (score_hand(standing, table) if table.is_over else None)
            standing = append(standing, hand.entry)[0] if hand.entry else standing
        assert [{"version": n, **move} for n, move in enumerate(played, 1)] == bodies
        assert read_standing(game["standing_json"]) == standing
        assert game["move_count"] == len(hands[-1].moves)
        assert game["status"] == ("waiting" if table.is_over else "playing")
        assert table.is_over or table.turn == PERSON


def started_writers(site):
    writers = [SheetWriter(site), GameWriter(site)]
    for writer in writers * 3:
        assert writer.deliver(writer.next_write())
    return writers


@contextmanager
def writing(writers, threads_each=4):
    """Keeps them all writing for the length of the block. Each write is seen to its end."""
    enough = Event()

    def keep_writing(writer):
        while not enough.is_set():
            writer.deliver(writer.next_write())

    with ThreadPoolExecutor(len(writers) * threads_each) as threads:
        results = threads.map(keep_writing, writers * threads_each)
        try:
            yield
        finally:
            enough.set()
        list(results)


def _answer_to(call):
    def answer():
        with suppress(ConnectionError, HTTPException):
            reply = call()
            return reply.status != 503 and reply

    return wait_until(answer)


def _sent_points(body):
    results = body.get("results")
    return results and {player: result.get("points", 0) for player, result in results.items()}


def _stored_points(entry):
    if isinstance(entry, Undo):
        return None
    return {player: score.points for player, score in entry.scores.items()}


def _replay(hand, played):
    """Raises IllegalMove. Adds the person's moves to `played`."""
    table = hand.dealt
    for move in hand.moves:
        if table.turn == PERSON:
            played.append({"move": move.act} | ({"card": str(move.card)} if move.card else {}))
        table = table.after(move)
    return table
