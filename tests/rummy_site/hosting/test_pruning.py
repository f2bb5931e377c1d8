from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from games import writes
from games.models import Game, HandRow
from games.table.moves import DRAW_CLOSED
from rummy_site.common import records
from rummy_site.common.records import Attempt
from rummy_site.common.records.models import Ownership, Receipt
from rummy_site.hosting import pruning
from scorer.models import EntryRow, LineRow, Sheet
from tests.games import factories as games
from tests.scorer.factories import make_sheet

pytestmark = pytest.mark.django_db


def prune(*arguments):
    said = StringIO()
    call_command("prune", *arguments, stdout=said)
    return said.getvalue().splitlines()


def idle(record, days):
    then = timezone.now() - timedelta(days=days, hours=1)
    type(record).objects.filter(pk=record.id).update(created=then, updated=then)
    Ownership.objects.create(browser="a phone", record_id=record.id)
    Receipt.objects.create(scope=record.id, key_digest="a key", record_id=record.id)
    return record.id


def ids(model, field="pk"):
    return set(model.objects.values_list(field, flat=True))


@pytest.fixture
def site():
    ended = games.dealt_game()
    return {
        "abandoned": idle(games.dealt_game(), 30),
        "never dealt": idle(games.make_game(), 400),
        "recent": idle(games.dealt_game(), 29),
        "finished": idle(writes.end_match(ended, Attempt(ended.version)), 100),
        "old sheet": idle(make_sheet(), 400),
        "new sheet": idle(make_sheet(), 50),
    }


@pytest.mark.parametrize(
    ("arguments", "gone"),
    [
        ([], {"abandoned", "never dealt"}),
        (["--days=7"], {"abandoned", "never dealt", "recent"}),
        (["--days=365", "--finished-games=90"], {"never dealt", "finished"}),
        (["--days=999", "--finished-games=101", "--sheets=365"], {"old sheet"}),
    ],
)
def test_only_what_was_asked_for_goes_and_it_goes_whole(site, monkeypatch, arguments, gone):
    monkeypatch.setattr(pruning, "_RECORDS_AT_ONCE", 2)
    prune(*arguments)
    left = {site[name] for name in site.keys() - gone}
    assert ids(Game) | ids(Sheet) == ids(Ownership, "record_id") == ids(Receipt, "scope") == left
    assert ids(HandRow, "game") == ids(Game) - {site["never dealt"]}
    assert ids(EntryRow, "sheet") == ids(LineRow, "sheet") == ids(Sheet)


def test_dry_run_counts_what_a_real_one_removes(site):
    counts = ["2 abandoned games, idle for over 30 days.", "1 sheet, idle for over 60 days."]
    assert prune("--sheets=60", "--dry-run") == [f"Would remove {each}" for each in counts]
    assert ids(Game) | ids(Sheet) == set(site.values())
    assert prune("--sheets=60") == [f"Removed {each}" for each in counts]


def test_game_that_is_taken_up_again_at_the_last_moment_stays(monkeypatch):
    game, delete = games.dealt_game(), records.delete
    idle(game, 31)

    def delete_after_a_move(record, version):
        games.play(game, DRAW_CLOSED)
        delete(record, version)

    monkeypatch.setattr(records, "delete", delete_after_a_move)
    assert prune() == ["Removed 0 abandoned games, idle for over 30 days."]
    assert ids(Game) == ids(Ownership, "record_id") == {game.id}


@pytest.mark.parametrize("days", ["0", "-1", "1.5", "soon", "9" * 12])
def test_age_must_be_a_sensible_number_of_days(days):
    with pytest.raises(CommandError, match="is not a whole number from 1 to 36500"):
        prune(f"--sheets={days}")
