"""Sheets and games in mid-evening, made through the same writes as real ones."""

import json
from pathlib import Path
from random import Random

from django.core.management import call_command
from django.db import connection, transaction

from games.models import Game, HandRow
from rummy_site.common.records import Attempt
from rummy_site.common.records.models import Ownership, Receipt
from rummy_site.common.records.tokens import digest, new_id, new_secret
from scorer import writes
from scorer.ledger import actions
from scorer.models import EntryRow, LineRow, Sheet
from tests.games import factories as games
from tests.scorer.factories import claims, make_sheet

_MOST_HANDS = 40
_MOST_MOVES = 10
# Each model, and its columns that hold a record's id.
_TABLES = {
    Sheet: ["id"],
    Game: ["id"],
    EntryRow: ["sheet_id"],
    LineRow: ["sheet_id"],
    HandRow: ["game_id"],
    Ownership: ["record_id"],
    Receipt: ["scope", "record_id"],
}


def populate(file, sheet_count, viewers, game_count, times):
    """Writes to `file` what the phones know: ids, versions and cookies."""
    call_command("migrate", verbosity=0)
    chance = Random(0)
    with transaction.atomic():
        people = {
            "sheets": [_sheet(number, viewers, chance) for number in range(sheet_count)],
            "games": [_game(number, chance) for number in range(game_count)],
        }
        _copy_everything(times - 1)
    if connection.vendor == "postgresql":
        connection.cursor().execute("ANALYZE")  # as autovacuum would have by now
    Path(file).write_text(json.dumps(people))


def _sheet(number, viewers, chance):
    """Points, for 2 to 6, since nobody goes out and the table of hands grows longest."""
    sheet = make_sheet("points", players=2 + number % 5)
    players = [player.id for player in sheet.standing.players]
    for _ in range(chance.randint(0, _MOST_HANDS)):
        counts = {player: chance.randint(2, 80) for player in players}
        sheet = _with_hand(sheet, claims(**counts | {chance.choice(players): "won"}))
    return {
        "id": sheet.id,
        "version": sheet.version,
        "seen": sheet.standing.entry_count,
        "players": players,
        "scorer": _cookie_for(sheet, sheet.key),
        "viewers": [_cookie_for(sheet) for _ in range(viewers)],
    }


def _with_hand(sheet, results):
    attempt = Attempt(sheet.version, new_secret())
    return writes.write(sheet, attempt, lambda standing: actions.add_hand(standing, results, None))


def _game(number, chance):
    """Against 1 to 5 Hard players, who cost most, and some way into a hand."""
    game = games.deal(games.make_game("points", ["hard"] * (1 + number % 5)))
    for _ in range(chance.randint(0, _MOST_MOVES)):
        playing = game.status == "playing"
        game = games.play(game, games.sensible_move(game)) if playing else games.deal(game)
    return {"id": game.id, "hand": game.hand_number, "player": _cookie_for(game, game.key)}


def _cookie_for(record, key=""):
    cookie = new_secret()
    Ownership.objects.create(browser=digest(cookie), record_id=record.id, key=key)
    return cookie


def _copy_everything(copies):
    originals = {model: list(model.objects.values()) for model in _TABLES} if copies else {}
    for _ in range(copies):
        ids = {row["id"]: new_id() for row in (*originals[Sheet], *originals[Game])}
        for model, columns in _TABLES.items():
            model.objects.bulk_create(
                model(**row | {"id": None} | {column: ids[row[column]] for column in columns})
                for row in originals[model]
            )
