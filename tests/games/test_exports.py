"""A phone's games go into one file and come back, and a file is believed in nothing."""

import json
from pathlib import Path

import pytest
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client, override_settings

from games import reads, writes
from games.exports import importing
from games.exports.writing import export_games
from games.models import Game, HandRow
from games.table.moves import DRAW_CLOSED, DROP
from rummy_site.common.records import Attempt
from scorer.exports import MAX_FILE_BYTES, export_json
from scorer.exports.errors import BadFile
from scorer.exports.reading import read_named_export
from tests.games.factories import deal, dealt_game, make_game, play, play_out, stored
from tests.games.set_deals import today
from tests.games.views.tables import own
from tests.scorer.factories import make_sheet

pytestmark = pytest.mark.django_db
GAME_FIELDS = ["id", "created", "updated", "standing_json", "opponents", "status", "server_seed"]
GAME_FIELDS += ["hand_number", "hands_over", "move_count", "set_deal", "is_first_try"]
ROW_FIELDS = [field.attname for field in HandRow._meta.fields if field.name != "id"]


@pytest.fixture
def phone():
    urls = "rummy_site.offline.device_urls"
    with override_settings(ON_DEVICE=True, OFFLINE_BUILD=None, ROOT_URLCONF=urls):
        yield Client()


def export(phone, *games):
    for game in games:
        phone.cookies.load(own(game))
    return phone.get("/device/play/export.json").content


def send(phone, data, start=0):
    fields = {"file": SimpleUploadedFile("games.json", data), "start": start}
    return phone.post("/device/play/import/", fields).json()


def everything():
    rows = HandRow.objects.order_by("game_id", "number").values(*ROW_FIELDS)
    return list(Game.objects.order_by("id").values(*GAME_FIELDS)), list(rows)


def wipe():
    for game in Game.objects.all():
        writes.delete_game(game, game.version)


def end(game):
    return writes.end_match(game, Attempt(game.version))


def edited(data, place, **changes):
    content = json.loads(data)
    content["entries"][place] |= changes
    return json.dumps(content).encode()


def games_at_every_stage():
    arranged = play(dealt_game(opponents=("easy", "hard")), DRAW_CLOSED)
    writes.arrange(arranged, 1, [reads.view_of(arranged).cards[::-1]])
    pool = make_game("pool", ("medium", "easy"), out_at=30)
    while pool.status != "finished":
        pool = play_out(deal(pool, 'नानी " \0'))
    return [
        make_game("deals", deals=3),
        end(make_game()),
        arranged,
        pool,
        play_out(dealt_game(rules={"first_drop": 10})),
        end(play_out(dealt_game())),
        end(deal(play(dealt_game(), DROP))),
        play(dealt_game(preset="twenty_one"), DROP),
    ]


def test_every_game_comes_back_as_it_was_and_only_once(phone):
    data = export(phone, *games_at_every_stage())
    before, record = everything(), phone.get("/").context["record"]
    wipe()
    other = Client()
    for _ in range(2):
        reply = send(other, data)
        assert reply["summary"] == "8 games from this file are on this phone."
        assert (reply["notes"], everything()) == ([], before)
    assert other.get("/").context["record"] == record
    for game in Game.objects.all():
        assert other.get(f"/device/play/{game.id}/").status_code == 200
        play_out(game)


def start_today(phone):
    return Game.find(phone.post("/device/play/today/", {"date": today()}).url.split("/")[3])


def test_set_deals_and_hints_come_back_and_the_first_try_stays_had(phone):
    writes.note_hint(first_try := start_today(phone))
    play(first_try, DROP)
    phone.post("/device/play/first/")
    data, before = export(phone), everything()
    wipe()
    other = Client()
    assert (send(other, data)["notes"], everything()) == ([], before)
    assert start_today(other).id == first_try.id


def test_a_phones_own_first_try_counts_before_an_imported_one(phone):
    imported = start_today(phone)
    data = export(phone)
    wipe()
    here = start_today(other := Client())
    send(other, data)
    assert (stored(here).is_first_try, stored(imported).is_first_try) == (True, False)


def test_a_game_cannot_pass_for_a_deal_that_it_is_not(phone):
    data = export(phone, dealt_game(opponents=("medium", "medium")))
    wipe()
    [note] = send(phone, edited(data, 0, set_deal="2027-01-26"))["notes"]
    assert "not those of the deal that it names" in note
    assert "set_deal" in send(phone, edited(data, 0, set_deal="soon"))["problem"]
    assert "first_try" in send(phone, edited(data, 0, first_try=True))["problem"]


def test_a_file_in_the_first_format_still_opens(phone):
    reply = send(phone, Path(__file__).with_name("games_format_1.json").read_bytes())
    assert (reply["done"], reply["notes"]) == (8, [])
    assert sorted(Game.objects.values_list("status", flat=True)) == [
        *["finished"] * 4,
        "playing",
        *["waiting"] * 3,
    ]
    assert set(HandRow.objects.values_list("hinted", "ended")) == {(None, None)}


def test_a_long_import_goes_on_in_parts_even_within_one_game(phone, monkeypatch):
    data = export(phone, *games_at_every_stage())
    before = everything()
    wipe()
    monkeypatch.setattr(importing, "SECONDS_A_PART", 0)
    reply, hands = {"done": 0, "summary": ""}, 0
    while not reply["summary"]:
        reply = send(phone, data, reply["done"])
        assert HandRow.objects.count() <= hands + 1
        hands = HandRow.objects.count()
    assert everything() == before


def test_a_game_is_moved_forward_by_a_newer_file_and_never_back_by_an_older(phone):
    game = dealt_game()
    files = [export(phone, game)]
    for step in (lambda game: play(game, DRAW_CLOSED), play_out, deal, end):
        game = step(game)
        files.append(export(phone, game))
    latest = everything()
    wipe()
    for data in [*files, *files[::-1]]:
        assert send(phone, data)["notes"] == []
    assert everything() == latest


@pytest.mark.parametrize("otherwise", [lambda game: play(game, DROP), end])
def test_a_game_that_went_differently_here_is_kept(phone, otherwise):
    game = dealt_game()
    early = export(phone, game)
    later = export(phone, play_out(play(game, DRAW_CLOSED)))
    wipe()
    send(phone, early)
    otherwise(stored(game))
    before = everything()
    assert "this phone’s copy was kept" in send(phone, later)["notes"][0]
    assert everything() == before


def test_a_deleted_games_result_is_not_shown_for_the_copy_that_takes_its_id(phone):
    game = dealt_game()
    early = export(phone, game)
    played = export(phone, play_out(play(game, DRAW_CLOSED)))
    wipe()
    send(phone, early)
    dropped = reads.hand_result(play(stored(game), DROP))
    wipe()
    send(phone, played)
    assert reads.hand_result(stored(game)).history != dropped.history


def test_a_server_exports_and_imports_no_game(client):
    game = dealt_game()
    client.cookies.load(own(game))
    for reply in (client.get("/play/export.json"), client.post("/play/import/")):
        assert reply.status_code == 404
    assert client.get("/device/play/export.json").status_code == 404
    with pytest.raises(PermissionDenied):
        export_games([game])


def test_the_file_holds_no_key_and_is_never_one_that_would_be_refused(phone, monkeypatch):
    game = dealt_game()
    assert game.key.encode() not in export(phone, game)
    monkeypatch.setattr("games.views.files.MAX_FILE_BYTES", 100)
    assert b"Too many games for one file" in export(phone)


@pytest.mark.parametrize(
    ("place", "changes", "reason"),
    [
        (1, {"moves": "discard 5H"}, "Move 1 of hand 1 is not legal."),
        (1, {"moves": "draw_closed,fly"}, "Move 2 of hand 1 is not legal."),
        (1, {"moves": "draw_closed,discard 11X"}, "Move 2 of hand 1 is not legal."),
        (1, {"moves": "draw_closed,declare"}, "Move 2 of hand 1 is not legal."),
        (1, {"moves": "drop,drop"}, "Move 2 of hand 1 is not legal."),
        (1, {"moves": "miss"}, "Hand 1 stops on a computer’s turn."),
        (1, {"moves": ""}, "Hand 2 can’t follow the one before it."),
        (0, {"terms": {"format": "pool"}}, "Its format or its rules don’t fit its table."),
        (0, {"updated": "yesterday"}, "Its dates can’t be read."),
    ],
)
def test_a_game_that_does_not_replay_is_left_out_and_the_rest_are_taken(
    phone, place, changes, reason
):
    sound = make_game()
    data = export(phone, sound, deal(play(dealt_game(), DROP)))
    wipe()
    reply = send(phone, edited(data, place, **changes))
    assert reply["notes"] == [f"Game 1 of the file was left out. {reason}"]
    assert reply["summary"] == "1 game from this file is on this phone."
    assert (Game.objects.get().id, HandRow.objects.count()) == (sound.id, 0)


def test_a_game_cannot_take_a_sheets_id(phone):
    data = edited(export(phone, make_game()), 0, id=make_sheet().id)
    assert "belongs to something else" in send(phone, data)["notes"][0]


def with_entries(data, choose):
    content = json.loads(data)
    return json.dumps(content | {"entries": choose(*content["entries"])}).encode()


def many(game, _hand):
    return [game | {"id": f"{number:024x}"} for number in range(5001)]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: data.ljust(MAX_FILE_BYTES + 1), "The limit is 16 MB"),
        (lambda data: data[:200], "cut off"),
        (lambda data: b"\x89PNG\r\n", "is a picture"),
        (lambda data: b"Asha,Bala\n1,2", "a spreadsheet"),
        (lambda data: b"[" * 100_000, "not a file of games"),
        (lambda data: b'{"name": "package"}', "not a file of games"),
        (lambda data: export_json(make_sheet()), "a sheet’s or a club’s export"),
        (lambda data: data.replace(b'version": 1', b'version": 2'), "newer version"),
        (lambda data: with_entries(data, lambda *_: []), "holds no games"),
        (lambda data: with_entries(data, lambda game, hand: [hand]), "“entries.0.kind”"),
        (lambda data: with_entries(data, lambda game, hand: [game, game]), "“entries.1.id”"),
        (lambda data: with_entries(data, many), "more than 5000 games"),
        (lambda data: with_entries(data, lambda g, hand: [g, *[hand] * 2001]), "2000 hands"),
        (lambda data: edited(data, 1, moves="miss," * 5000), "more than 5000 moves"),
        (lambda data: edited(data, 0, id="advice"), "“entries.0.id”"),
        (lambda data: edited(data, 0, opponents=[]), "“entries.0.opponents”"),
        (lambda data: edited(data, 0, rules={"decks": 99}), "“entries.0.rules"),
        (lambda data: edited(data, 0, wins=99), "“entries.0.wins”"),
        (lambda data: edited(data, 1, server_seed="\0"), "“entries.1.server_seed”"),
        (lambda data: edited(data, 1, player_seed="\ud800"), "“entries.1.player_seed”"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(phone, spoil, words):
    data = export(phone, dealt_game())
    wipe()
    assert words in send(phone, spoil(data))["problem"]
    assert not Game.objects.exists()


def test_the_importer_of_sheets_says_where_a_file_of_games_belongs():
    with pytest.raises(BadFile) as refusal:
        read_named_export(Path(__file__).with_name("games_format_1.json").read_bytes())
    assert "Import games" in refusal.value.sentence
