"""That the site in use holds a kept one whole, and goes on from there."""

import json

from django.test import Client

from games.models import Game
from scorer.exports import export_csv
from scorer.ledger import actions
from scorer.models import Sheet
from tests.compatibility import samples
from tests.compatibility.keeping import EXPECTED, KEPT
from tests.compatibility.readings import as_far_as, read_game, read_sheet
from tests.games import factories as games
from tests.scorer.factories import act, make_sheet, play_many

RELEASES = sorted(folder for folder in KEPT.iterdir() if folder.is_dir())


def kept_records(release, kind):
    """By name. `kind` is "sheet" or "game"."""
    records = json.loads((release / EXPECTED).read_text(encoding="utf-8"))
    return {record["name"]: record for record in records if kind in record["reads"]}


def check_whole(release):
    sheets, matches = kept_records(release, "sheet"), kept_records(release, "game")
    assert (Sheet.objects.count(), Game.objects.count()) == (len(sheets), len(matches))
    for name, kept in sheets.items():
        assert as_far_as(kept["reads"], read_sheet(kept["id"])) == kept["reads"]
        assert export_csv(Sheet.find(kept["id"])) == (release / f"exports/{name}.csv").read_bytes()
    for kept in matches.values():
        assert as_far_as(kept["reads"], read_game(kept["id"], kept["key"])) == kept["reads"]


def check_owner_and_receipts(release):
    sheets, browser = kept_records(release, "sheet"), samples.owner()
    for kept in sheets.values():
        viewing_link = f"/sheets/{kept['id']}/"
        assert Client().get(viewing_link).status_code == 200
        assert f"{viewing_link}pen/#{kept['key']}" in browser.get(f"{viewing_link}share/").text
    for kept in kept_records(release, "game").values():
        assert browser.get(f"/play/{kept['id']}/", follow=True).status_code == 200
    kept = sheets["with_receipts"]
    made = samples.post("sheets/", samples.NEW_SHEET, idempotency_key=samples.CREATION_KEY).json()
    assert (made["id"], made["key"]) == (kept["id"], kept["key"])
    hands = f"sheets/{kept['id']}/hands/"
    again = samples.post(hands, samples.FIRST_HAND, kept["key"], samples.HAND_KEY)
    assert again.json()["hand_count"] == 1


def check_writable(release):
    for kept in kept_records(release, "sheet").values():
        _check_undo_replays(kept)
    for kept in kept_records(release, "game").values():
        game = Game.find(kept["id"])
        if game.status == "waiting":
            assert games.deal(game).hand_number == game.hand_number + 1
        elif game.status == "playing":
            assert games.play(game, games.sensible_move(game)).version == game.version + 1
    assert play_many(make_sheet("points"), 2).standing.hand_count == 2


def _check_undo_replays(kept):
    """An undo works the standing out again from every stored entry."""
    sheet = Sheet.find(kept["id"])
    renamed = act(sheet, actions.rename, "p1", "Zoya")
    undo = {"version": renamed.version}
    reply = samples.post(f"sheets/{sheet.id}/undo/", undo, kept["key"], "a new receipt").json()
    expected = kept["reads"]["sheet"] | {"version": sheet.version + 2, "can_redo": True}
    assert as_far_as(expected, reply) == expected
