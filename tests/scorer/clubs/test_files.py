import json
from datetime import date

import pytest

from rummy_site.hosting import pruning
from scorer import writes as sheet_writes
from scorer.clubs import past, reads, standings
from scorer.clubs.evenings import Span
from scorer.clubs.exports.reading import import_club
from scorer.clubs.exports.writing import export_csv, export_json
from scorer.clubs.models import Club
from scorer.exports import BadFile
from scorer.exports import export_json as export_sheet
from tests.rummy_site.test_awkward_values import leaves, with_leaf
from tests.scorer.factories import make_sheet
from tests.scorer.spreadsheets.uploads import results_into

from .factories import make_club, now, pay, play_game, setup

pytestmark = pytest.mark.django_db


@pytest.fixture
def club():
    club = make_club(["Asha", "=Raj", "नानी"], currency="₹")
    play_game(club, "m1", "m2", how=setup(point_value=100, kitty=10_00))
    past.add(club, [past.PastResult(date(2025, 1, 4), {"नानी": 5_50, "Asha": -5_50})], {}, True)
    return pay(club, "m2", "m1", 5_00)


def test_the_csv_adds_up_to_the_balances(club):
    today = reads.tonight(club)
    assert export_csv(club).decode("utf-8-sig").splitlines() == [
        "Date,Game,Asha,'=Raj,नानी,Kitty,Winner",
        "2025-01-04,Past result,-5.50,,5.50,,नानी",
        f"{today},Points,18.00,-20.00,,2.00,Asha",
        "Total,,12.50,-20.00,5.50,2.00",
        ",Settled,5.50,,-5.50,",
        f"{today},Payment,-5.00,5.00,,",
        "Balance,,13.00,-15.00,0.00,2.00",
    ]


@pytest.mark.parametrize("language", ["en", "hi"])
def test_the_csv_imports_back_with_the_same_standings(club, client, language):
    text = client.get(f"/api/v1/clubs/{club.id}/export.csv", headers={"Accept-Language": language})
    other = make_club(0)
    assert results_into(other, text.content).status_code == 200

    def table(club):
        return {
            f.member.name: (f.played, f.wins, f.net) for f in standings.figures(now(club), Span())
        }

    assert table(other) == table(club)
    assert results_into(club, text.content).status_code == 200
    assert table(club) == table(other)


def test_the_json_holds_no_way_into_the_club(club):
    sheet = club.sheets.get()
    assert not any(
        each.encode() in export_json(club) for each in (club.id, club.key, sheet.id, sheet.key)
    )


@pytest.mark.parametrize("value", [None, -1, 2**40, "m9", "a\0b", "\ud800", "x" * 300, [], {}])
def test_any_value_in_a_file_is_either_refused_or_gives_a_club_that_opens(club, client, value):
    export = json.loads(export_json(club))
    for path in (each for each in leaves(export) if "rules" not in each):
        try:
            made = import_club(json.dumps(with_leaf(export, path, value)).encode())
        except BadFile as error:
            assert error.sentence.encode(), path  # noqa: PT017
        else:
            assert client.get(f"/api/v1/clubs/{made.id}/").status_code == 200, path


def test_a_sheets_export_and_a_clubs_are_told_apart(club):
    with pytest.raises(BadFile, match="club_export"):
        sheet_writes.import_sheet(export_json(club))
    with pytest.raises(BadFile):
        import_club(export_sheet(make_sheet()))
    assert Club.objects.count() == 1


def test_pruning_leaves_a_clubs_sheets(club):
    loose = make_sheet()
    assert list(pruning.idle_sheets(-1)) == [loose]
