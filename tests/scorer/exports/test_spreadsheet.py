import csv

import pytest
from hypothesis import given, settings

from scorer.exports import csv_download, export_csv
from tests.scorer.factories import make_sheet, play, store
from tests.scorer.ledger.test_properties import evenings

pytestmark = pytest.mark.django_db


def rows_of(sheet):
    return list(csv.reader(export_csv(sheet).decode("utf-8-sig").splitlines()))


@settings(max_examples=30)
@given(evenings())
def test_every_column_adds_up_to_the_totals_row(evening):
    _, *columns = zip(*rows_of(store(evening.entries)), strict=True)
    for (name, *cells, total), player in zip(columns, evening.standing.players, strict=True):
        assert name == player.name
        assert sum(int(cell or 0) for cell in cells) == int(total) == player.total


def test_deals_open_with_their_chips_and_losses_stay_numbers():
    response = csv_download(play(make_sheet("deals", ["नानी", "Raj"]), p1="won", p2=25))
    lines = ["\ufeffHand,नानी,Raj", "Opening chips,160,160", "1,25,-25", "Total,185,135", ""]
    assert response.content.decode() == "\r\n".join(lines)
    assert response["Content-Disposition"].startswith('attachment; filename="rummy-deals-')


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, f"'{name}") for name in ["=SUM(A1)", "+1", "-A1", "@Raj", "＝A1", "\u200b=A1"]),
        *((name, name) for name in ["<b>Raj</b>", 'O\'Neil, "Jr"', "Anne-Marie", "3 Patti"]),
        ("007", "'007"),
        ("Raj;=A1", "Raj;'=A1"),
    ],
)
def test_no_name_becomes_a_formula(name, cell):
    assert rows_of(make_sheet("pool", [name, "Asha"]))[0] == ["Hand", cell, "Asha"]
