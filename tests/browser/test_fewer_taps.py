"""Dragging to and from the piles, keeping the hand arranged, and the offer to declare."""

import pytest
from playwright.sync_api import expect

from games import reads
from tests.games.factories import stored
from tests.games.views.tables import whole_table

from .table_steps import (
    card,
    drag_by_finger,
    drag_by_mouse,
    draw,
    laid_out,
    phase,
    stacked_game,
    tap,
)

NEARLY = "AS 2S 3S 5H 6H 7H 9S 9H 9D QC QD QH 4D"
CUT_OPEN_AND_WINNING = "8C KC 4S"


@pytest.fixture
def game(transactional_db, monkeypatch):
    return stacked_game(monkeypatch, NEARLY, CUT_OPEN_AND_WINNING)


@pytest.mark.parametrize("drag", [drag_by_finger, drag_by_mouse])
def test_a_card_is_dragged_from_a_pile_to_its_place_and_another_to_the_open_pile(
    phone, sit, game, drag
):
    sit(phone, game)
    phase(phone, "turn")
    open_pile = phone.locator("#open-pile")
    drag(phone, card(phone, "4D"), open_pile)
    expect(phone.locator("#notice")).to_have_text("Draw a card first.", use_inner_text=True)
    drag(phone, open_pile, phone.locator("#open-menu"))
    assert stored(game).version == game.version

    drag(phone, open_pile, card(phone, "QC"))
    phone.wait_for_selector("#table[data-phase=turn] .drawn")
    assert laid_out(phone).endswith("| KC QC")
    tap(phone, open_pile)
    expect(phone.locator("#notice")).to_contain_text("already drawn")
    assert stored(game).version == game.version + 1

    with phone.expect_response("**/move/*"):
        drag(phone, card(phone, "9H"), open_pile)
    assert whole_table(stored(game)).history[1].card == "9H"


def test_keep_arranged_groups_the_deal_and_places_the_drawn_card(phone, sit, monkeypatch):
    game = stacked_game(monkeypatch, NEARLY.replace("QH", "KH"), "8C KC 4S")
    sit(phone, game, keepArranged=True)
    phase(phone, "turn")
    before = laid_out(phone)
    assert before.startswith("AS 2S 3S | 5H 6H 7H | 9S 9H 9D |")
    draw(phone)
    assert laid_out(phone) == before.replace("3S", "3S 4S")
    phone.keyboard.press("u")
    assert laid_out(phone) == f"{before} | 4S"


def test_a_hand_that_can_be_declared_is_laid_out_in_one_tap(phone, sit, game):
    sit(phone, game)
    draw(phone)
    expect(phone.locator("#prompt")).to_have_text("You can declare!")
    expect(phone.locator(".table-actions .primary:visible")).to_have_text("Lay it out")
    phone.locator("#lay-out").tap()
    expect(phone.locator(".table-actions .primary:visible")).to_have_text("Declare")
    assert stored(game).version == game.version + 1
    phone.locator("[data-act=declare]").press("Enter")
    expect(phone.locator("#prompt")).to_have_text("You win the hand!")
    assert reads.hand_result(stored(game)).seats[0].verdict.finish == "4D"


def test_dragging_the_finish_card_to_the_pile_asks_whether_to_declare(phone, sit, game):
    sit(phone, game)
    draw(phone)
    phone.keyboard.press("w")
    drag_by_finger(phone, card(phone, "4D"), phone.locator("#open-pile"))
    phone.locator("#can-win .primary").press("Enter")
    expect(phone.locator("#prompt")).to_have_text("You win the hand!")


def test_with_the_offer_off_nothing_gives_the_declaration_away(phone, sit, game):
    sit(phone, game, offerShow=False)
    draw(phone)
    phone.keyboard.press("w")
    expect(phone.locator("#prompt")).to_have_text("Now discard one card.")
    expect(phone.locator(".table-actions .primary:visible")).to_have_count(0)
    expect(phone.locator(".hand-points")).to_have_text("Points: 74")
