import pytest

from checker.hands import PRESETS
from tests.scorer.factories import make_sheet, play

from .phones import address, now, scorer_of, send

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("preset", ["home", "ten", "twenty_one"])
def test_the_table_changes_to_another_preset_between_hands(preset):
    sheet = play(make_sheet("points"), p1="won", p2=80, p3=25)
    send(scorer_of(sheet), "table", sheet, change="rules", rules=preset)
    assert now(sheet).standing.rules == PRESETS[preset]
    assert [player.total for player in now(sheet).standing.players] == [105, -80, -25]


def test_a_change_to_too_few_cards_is_refused_with_its_reason():
    sheet = make_sheet("points", 8)
    page = send(scorer_of(sheet), "table", sheet, change="rules", rules="twenty_one")
    assert "8 players" in page.context["problem"]
    assert now(sheet).version == sheet.version


def test_cards_with_a_bare_rank_ask_for_its_suit():
    sheet = make_sheet("points", 2, preset="home")
    typed = {"wild": "7", "p1-result": "won", "p2-cards": "AS 2S 3S 4H 5H 6H 9C 9D 9S KH KD 7C 2D"}
    preview = scorer_of(sheet).get(address("preview_hand", sheet), typed)
    assert "suit" in preview.json()["problems"]["hand"]
