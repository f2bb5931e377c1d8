"""That the site in use holds a kept one whole, and goes on from there."""

import json
from collections import Counter

from django.test import Client

from games import reads as game_reads
from games import writes as game_writes
from games.models import Game
from rummy_site.common.records import Attempt
from rummy_site.common.typed import read_amount
from scorer.clubs import reads as club_reads
from scorer.clubs import seating
from scorer.clubs.models import Club
from scorer.exports import export_csv
from scorer.ledger import actions
from scorer.models import Sheet
from tests.compatibility import samples
from tests.compatibility.keeping import EXPECTED, KEPT
from tests.compatibility.readings import as_far_as, read_club, read_game, read_sheet
from tests.games import factories as games
from tests.scorer.clubs.factories import make_club
from tests.scorer.factories import act, make_sheet, play_many

RELEASES = sorted(folder for folder in KEPT.iterdir() if folder.is_dir())


def kept_records(release, kind):
    """By name. `kind` is "sheet", "club" or "game"."""
    records = json.loads((release / EXPECTED).read_text(encoding="utf-8"))
    return {record["name"]: record for record in records if kind in record["reads"]}


def check_whole(release):
    sheets, matches = kept_records(release, "sheet"), kept_records(release, "game")
    assert (Sheet.objects.filter(club=None).count(), Game.objects.count()) == (
        len(sheets),
        len(matches),
    )
    for kept in kept_records(release, "club").values():
        assert as_far_as(kept["reads"], read_club(kept["id"])) == kept["reads"]
    for name, kept in sheets.items():
        assert as_far_as(kept["reads"], read_sheet(kept["id"])) == kept["reads"]
        assert export_csv(Sheet.find(kept["id"])) == (release / f"exports/{name}.csv").read_bytes()
    for kept in matches.values():
        assert as_far_as(kept["reads"], read_game(kept["id"], kept["key"])) == kept["reads"]


def check_arrangements(release):
    """Before 0.6 a hand had one, stored as a bare list. Each seat's opens, and can be replaced."""
    kept = kept_records(release, "game")
    for name, sizes in {"mid_hand": {0: 4}, "people_mid_hand": samples.ARRANGED}.items():
        for seat, size in sizes.items() if name in kept else ():
            game = Game.find(kept[name]["id"])
            cards = game_reads.view_of(game, seat).cards
            assert game_reads.arrangement_of(game, seat) == (cards[:size], cards[size:])
            game_writes.arrange(game, game.hand_number, [cards], seat)
            assert game_reads.arrangement_of(game, seat) == (cards,)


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
    _check_sheets_join_a_club(kept_records(release, "sheet").values())
    assert play_many(make_sheet("points"), 2).standing.hand_count == 2


def _check_sheets_join_a_club(sheets):
    club, owed = make_club(0), Counter()
    for kept in sheets:
        read, sheet = kept["reads"]["sheet"], Sheet.find(kept["id"])
        seating.join(sheet, Attempt(sheet.version), club, {})
        joined = read_sheet(sheet.id)["sheet"]
        assert as_far_as(read["hands"], joined["hands"]) == read["hands"]
        members = {each["id"]: each["member"] for each in joined["players"]} | {None: None}
        for each in read["transfers"]:
            if read["status"] == "finished" and not each["paid"]:
                owed[members[each["to"]]] += read_amount(each["amount"])
                owed[members[each["from"]]] -= read_amount(each["amount"])
    assert any(owed.values())
    assert Counter(club_reads.balances(Club.find(club.id))) == owed


def _check_undo_replays(kept):
    """An undo works the standing out again from every stored entry."""
    sheet = Sheet.find(kept["id"])
    renamed = act(sheet, actions.rename, "p1", "Zoya")
    undo = {"version": renamed.version}
    reply = samples.post(f"sheets/{sheet.id}/undo/", undo, kept["key"], "a new receipt").json()
    expected = kept["reads"]["sheet"] | {"version": sheet.version + 2, "can_redo": True}
    assert as_far_as(expected, reply) == expected
