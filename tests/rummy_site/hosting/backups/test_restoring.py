import gzip
import json
import sys
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from django.conf import settings as site_settings
from django.core.management import CommandError
from django.db import OperationalError, connection, transaction
from django.test import Client

from games import reads
from games.models import Game, HandRow
from games.table.moves import DRAW_CLOSED, DROP
from rummy_site.common.records import StaleVersion
from rummy_site.hosting.backups import BackupError, archive, tables
from rummy_site.hosting.backups.staging import staged
from scorer.models import Sheet
from tests.compatibility import checks
from tests.games import factories as games
from tests.other_sites import database_of, using
from tests.rummy_site.hosting.backups.conftest import RELEASE, SAMPLE, every_row, run
from tests.scorer.clubs.factories import make_club, owed, pay, play_game
from tests.scorer.factories import make_sheet, play_many

WHOLE = SAMPLE.read_bytes()
TEXT = gzip.decompress(WHOLE)
LINES = TEXT.splitlines(keepends=True)


def edited(old, new):
    assert old in TEXT
    return gzip.compress(TEXT.replace(old, new, 1))


def with_value(field, value):
    """The file, with other JSON text in its header or in its first row."""
    header, table, row = map(json.loads, LINES[:3])
    if field in header:
        return edited(LINES[0], _line(header | {field: "HERE"}, value))
    row[table["fields"].index(field)] = "HERE"
    return edited(LINES[2], _line(row, value))


def _line(values, value):
    return json.dumps(values).replace('"HERE"', value).encode() + b"\n"


WRONG_VALUES = {
    "a deep header": ("made", "[" * 100_000),
    "a deep row": ("key", "[" * 100_000),
    "an endless format": ("format_version", "9" * 4000),
    "two lines for a migration": ("migrations", r'["games.a\nb"]'),
    "half the migrations": ("migrations", '["games.0001_initial"]'),
    "a list for a text": ("standing_json", "[[]]"),
    "a long key": ("key", json.dumps("k" * 65)),
    "a last version": ("version", str(2**63 - 1)),
    "a fraction": ("version", "1.5"),
    "a time with no zone": ("created", '"2026-01-01 00:00"'),
    "a time before all others": ("created", '"0001-01-01 00:00+05:30"'),
}
BAD_FILES = {
    "deep after the header": (gzip.compress(LINES[0] + b"[" * 100_000), "is damaged"),
    "empty": (b"", "is not a backup of Rummy Companion"),
    "an export": (b'{"format_version": 1}', "is not a backup of Rummy Companion"),
    "another archive": (gzip.compress(b"-- a dump\n" * 9), "is not a backup of Rummy Companion"),
    "first bytes only": (WHOLE[:12], "is cut off"),
    "half": (WHOLE[: len(WHOLE) // 2], "is cut off"),
    "last byte gone": (WHOLE[:-1], "is cut off"),
    "last line gone": (gzip.compress(b"".join(LINES[:-1])), "is cut off"),
    "wrong checksum": (WHOLE[:-8] + bytes(4) + WHOLE[-4:], "is damaged"),
    "two in one": (WHOLE + WHOLE, "is damaged"),
    "no tables": (gzip.compress(LINES[0] + LINES[-1]), "is damaged"),
    "a row twice": (edited(LINES[2], LINES[2] * 2), "is damaged"),
    "a table misnamed": (edited(b'"games.game"', b'"games.handrow"'), "is damaged"),
    "a strange field": (edited(b'"server_seed"', b'"seed"'), "is damaged"),
    "a later format": (edited(b'"format_version": ', b'"format_version": 9'), "later release"),
    "a later migration": (edited(b'"migrations": [', b'"migrations": ["games.9_x", '), "games.9_x"),
}


def test_site_moves_to_postgresql_and_back(sqlite_site, postgres, tmp_path):
    before = every_row()
    run("backup", tmp_path / "there")
    with using(database_of(tmp_path, {"DATABASE_URL": postgres.new_database()})):
        assert run("restore", tmp_path / "there").startswith(
            "Restored 1 club, 10 sheets and 10 games, as of"
        )
        assert every_row() == before
        checks.check_writable(RELEASE)
        later = every_row()
        run("backup", tmp_path / "back")
    with using(database_of(tmp_path / "laptop")):
        run("restore", tmp_path / "back")
        assert every_row() == later


@pytest.mark.parametrize("fault", BAD_FILES)
def test_bad_file_is_refused_in_one_line_and_changes_nothing(sqlite_site, tmp_path, fault):
    (content, cause), before = BAD_FILES[fault], every_row()
    (tmp_path / "bad").write_bytes(content)
    with pytest.raises(CommandError, match=rf"\A.*{cause}.*\Z"):
        run("restore", tmp_path / "bad", "--replace")
    assert every_row() == before
    assert not list(site_settings.DATA_DIR.glob("restoring-*"))


@pytest.mark.parametrize("fault", WRONG_VALUES)
def test_wrong_value_is_called_damage(tmp_path, databases_allowed, fault):
    (tmp_path / "bad").write_bytes(with_value(*WRONG_VALUES[fault]))
    with pytest.raises(BackupError, match=r"\A.*bad is damaged.\Z"), staged(tmp_path / "bad"):
        pass


def test_endless_line_is_not_read_in_pieces(tmp_path, databases_allowed, monkeypatch):
    monkeypatch.setattr(archive, "_LONGEST_LINE", 2**16)
    (tmp_path / "bad").write_bytes(edited(LINES[2], LINES[2].rstrip().ljust(2**16)))
    with pytest.raises(CommandError, match="is damaged"):
        run("restore", tmp_path / "bad")


def test_missing_file_is_named(tmp_path, databases_allowed):
    with pytest.raises(CommandError, match=r"Can't read .*gone \(No such file or directory\)"):
        run("restore", tmp_path / "gone")


def test_site_in_use_is_replaced_only_when_asked_and_only_whole(site, monkeypatch):
    later, insert = make_sheet(), tables.insert
    before = every_row()
    with pytest.raises(
        CommandError, match=r"already holds 1 club, 11 sheets and 10 games.*--replace"
    ):
        run("restore", SAMPLE)

    def fail_part_way(database, model, table):
        insert(database, model, table)
        if database == "default" and table.name == "scorer.linerow":
            raise OperationalError("disk is full\nHINT: more lines")

    with monkeypatch.context() as patched:
        patched.setattr(tables, "insert", fail_part_way)
        with pytest.raises(CommandError, match=r"Can't use the database .*disk is full HINT"):
            run("restore", SAMPLE, "--replace")
    assert every_row() == before
    play_many(make_sheet("points"), 1)

    run("restore", SAMPLE, "--replace")
    assert Sheet.objects.count() == 10
    assert not Sheet.objects.filter(pk=later.id).exists()
    checks.check_owner_and_receipts(RELEASE)
    checks.check_writable(RELEASE)


@pytest.mark.parametrize("either_database", ["postgresql"], indirect=True)
def test_restore_gives_way_to_a_write_that_it_would_deadlock_with(site):
    def replace_all():
        with using(site):
            run("restore", SAMPLE, "--replace")

    with ThreadPoolExecutor() as host:
        with transaction.atomic(), connection.cursor() as cursor:
            make_sheet()
            restoring = host.submit(replace_all)
            while not (restoring.done() or _someone_waits(cursor)):
                wait([restoring], timeout=0.01)
            games.make_game()  # in a table that the restore locks before it comes to the sheets
        restoring.result()
    assert (Sheet.objects.count(), Game.objects.count()) == (10, 10)


def _someone_waits(cursor):
    cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted")
    return cursor.fetchone()


@pytest.mark.parametrize("flag", ["--replace", "--outdated"])
def test_phone_that_saw_a_later_version_catches_up_and_cannot_write_over_it(
    sqlite_site, tmp_path, flag
):
    sheet = make_sheet("points")
    run("backup", tmp_path / "backup")
    on_the_phone = play_many(sheet, 1)
    with using(sqlite_site if flag == "--replace" else database_of(tmp_path / "new disk")):
        run("restore", tmp_path / "backup", flag)
        assert play_many(Sheet.find(sheet.id), 1).standing.hand_count == 1
        poll = Client().get(f"/sheets/{sheet.id}/poll/", {"version": on_the_phone.version})
        assert poll.status_code == 200
        with pytest.raises(StaleVersion):
            play_many(on_the_phone, 1)


def test_running_server_forgets_the_hands_that_a_restore_took_back(sqlite_site, tmp_path):
    game = games.dealt_game()
    run("backup", tmp_path / "backup")
    dropped = games.play(game, DROP)
    first = reads.hand_result(dropped), reads.review_of(dropped, 1)
    run("restore", tmp_path / "backup", "--replace")
    played = games.play_out(games.play(Game.find(game.id), DRAW_CLOSED))
    assert reads.hand_result(played).history != first[0].history
    assert reads.review_of(played, 1).turns != first[1].turns


LATER_MIGRATION = """
from django.db import migrations, models

def fill(apps, editor):
    rows = apps.get_model("games", "HandRow").objects.using(editor.connection.alias)
    rows.update(starter=models.F("starter") + 100)

class Migration(migrations.Migration):
    dependencies = [{latest}]
    operations = [
        migrations.RenameField("game", "opponents", "rivals"),
        migrations.AddField("game", "pace", models.IntegerField(default=3)),
        migrations.RunPython(fill),
    ]
"""


def test_later_release_runs_its_migrations_on_an_earlier_backup(sqlite_site, tmp_path, monkeypatch):
    opponents = sorted(Game.objects.values_list("opponents", flat=True))
    starters = sorted(HandRow.objects.values_list("starter", flat=True))
    latest = max(key for key in tables.known_migrations() if key[0] == "games")
    (tmp_path / "9999_later.py").write_text(LATER_MIGRATION.format(latest=latest))
    package = sys.modules["games.migrations"]
    monkeypatch.setattr(package, "__path__", [*package.__path__, str(tmp_path)])
    monkeypatch.setattr("django.db.migrations.loader.reload", lambda module: module)

    run("backup", tmp_path / "before migrating")
    with using(database_of(tmp_path / "later")):
        run("restore", tmp_path / "before migrating")
        models = tables.models_after(tables.known_migrations())
        found = models["games.game"].objects.values_list("rivals", "pace")
        assert sorted(found) == [(each, 3) for each in opponents]
        assert sorted(row.starter - 100 for row in HandRow.objects.all()) == starters


def test_a_club_comes_back_whole_from_a_backup(site, tmp_path):
    club = make_club()
    play_game(club, "m1", "m2")
    pay(club, "m2", "m1", 5_00)
    assert run("backup", tmp_path / "backup").startswith("Saved 2 clubs, 11 sheets and 10 games")
    club = pay(club, "m2", "m1", 15_00)
    run("restore", tmp_path / "backup", "--replace")
    assert owed(club) == {"m1": 15_00, "m2": -15_00}
    assert pay(club, "m2", "m1", 15_00).era > club.era
