from pathlib import Path

import pytest

from scorer import writes

pytestmark = pytest.mark.django_db


def test_an_export_from_before_value_cards_opens_with_the_same_totals(client):
    sheet = writes.import_sheet(Path(__file__).with_name("before_value_cards.json").read_bytes())
    assert [player.total for player in sheet.standing.players] == [-3, -102, 105]
    assert "22 points" in client.get(f"/sheets/{sheet.id}/hands/1/").text
