"""The person's own cards: tapping, dragging, the keyboard, saving, and fitting the box."""

import pytest
from playwright.sync_api import expect

from checker.hands import parse_cards
from games import reads, writes
from tests.games import factories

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
from .waiting import intercept, wait_until

HELD = "AS 2S 3S 9S 5H 6H 9H QH 9D QD QC QC PJ"
CUT_OPEN_AND_NEXT = "8C 3D 9S"
DEALT = "AS 2S 3S 9S | 5H 6H 9H QH | 9D QD | QC QC | PJ"

NOTHING_UNSAVED = """() => {
    const copy = JSON.parse(localStorage.getItem("unsaved-arrangement"));
    return !copy || copy.savedAt;
}"""

# Draws a copy of the hand with groups of these sizes, and measures it.
MEASURE = """async ([sizes, width, height]) => {
    const { HandView } = await import("/static/games/hand-view.js");
    const hand = document.querySelector(".hand").cloneNode(true);
    Object.assign(hand.style, { position: "fixed", width: `${width}px`, height: `${height}px` });
    document.body.prepend(hand);
    const view = new HandView(hand);
    view.faces = { AS: hand.querySelector(".card").outerHTML };
    const layout = sizes.map((size) => Array.from({ length: size }, () => ({ code: "AS" })));
    view.draw({ layout, raised: [], readings: { label() {}, status() {} } });
    const area = view.area.getBoundingClientRect();
    const boxes = [...view.area.querySelectorAll("button")].map((b) => b.getBoundingClientRect());
    hand.remove();
    const fits = boxes.every(({ left, right, top, bottom }) =>
        Math.min(left - area.left, area.right - right, top - area.top, area.bottom - bottom) > -1);
    return [fits, boxes[0].width];
}"""


@pytest.fixture
def game(transactional_db, monkeypatch):
    return stacked_game(monkeypatch, HELD, CUT_OPEN_AND_NEXT)


@pytest.fixture
def page(phone, game, sit):
    phone.emulate_media(reduced_motion="reduce")
    sit(phone, game)
    phase(phone, "turn")
    return phone


def labels(page):
    return page.locator(".hand .group-label")


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def expect_laid_out(page, text):
    assert laid_out(page) == text


def expect_saved(page, game):
    page.wait_for_function(NOTHING_UNSAVED)
    groups = reads.arrangement_of(factories.stored(game))
    expect_laid_out(page, " | ".join(map(" ".join, groups)))


def test_cards_are_arranged_by_tap_drag_and_key_and_stay_so(page, game):
    tools, status = page.locator(".hand-tools button"), page.locator(".hand-status")
    expect(status).to_contain_text("No pure yet")

    tap(page, card(page, "9S"), card(page, "9H"))
    expect_laid_out(page, DEALT)
    tap(page, labels(page).nth(2))
    expect_laid_out(page, "AS 2S 3S | 5H 6H QH | 9D QD 9S 9H | QC QC | PJ")
    drag_by_finger(page, card(page, "PJ"), card(page, "6H"))
    drag_by_mouse(page, card(page, "QH"), tools.first)
    tap(page, card(page, "QD"), card(page, "QH"), card(page, "QC", 1), tools.first)
    drag_by_mouse(page, labels(page).last, labels(page).first)
    expect_laid_out(page, "QD QC QH | AS 2S 3S | 5H PJ 6H | 9D 9S 9H | QC")
    expect(labels(page).locator(".short")).to_have_text(["Set", "Pure", "Impure", "Set", "Loose"])
    expect(status).to_have_text("Pure made Sequences 2/2 Points: 10")
    expect(card(page, "QC", 1)).to_have_accessible_name("Queen of clubs, copy 2")

    card(page, "QD").focus()
    press(page, "Shift+ArrowRight ArrowDown Shift+ArrowUp ArrowRight Space g")
    expect_laid_out(page, "AS 3S | QC QD QH | 5H PJ 6H | 9D 9S 9H | QC | 2S")
    expect(status).to_contain_text("Points: 10 80 as laid out")
    press(page, "Space Home m")
    expect_laid_out(page, "AS 3S 2S | QC QD QH | 5H PJ 6H | 9D 9S 9H | QC")
    press(page, "s")
    expect_laid_out(page, DEALT)
    press(page, "u u u")
    page.reload()  # before the save's pause is over
    expect(labels(page)).to_have_count(5)
    expect_laid_out(page, "AS 2S 3S | QC QD QH | 5H PJ 6H | 9D 9S 9H | QC")
    expect_saved(page, game)

    page.locator("#closed-pile").tap()
    expect(card(page, "9S", 1)).to_have_accessible_name("9 of spades, copy 2, just drawn")
    expect(page.locator("#table")).to_have_attribute("data-phase", "turn")
    tap(page, card(page, "QC", 0), page.locator('[data-act="discard"]'))
    expect(page.locator(".hand-card")).to_have_count(13)
    expect_laid_out(page, "AS 2S 3S | QD QH | 5H PJ 6H | 9D 9S 9H | QC | 9S")
    expect_saved(page, game)


def test_arranging_goes_on_while_a_save_hangs_and_the_last_one_wins(page, game):
    held_up = []

    def hold_up(route):
        held_up.append(route)

    intercept(page, "**/arrange/", hold_up)
    with page.expect_request("**/arrange/"):
        drag_by_mouse(page, card(page, "9S"), card(page, "9D"))
    expect(page.locator(".hand .group.pending")).to_have_count(1)
    page.get_by_role("button", name="Auto-arrange").tap()
    expect(page.locator(".hand-status")).to_have_text("Pure made Sequences 2/2 Points: 10")
    expect(page.locator(".hand .group.pending")).to_have_count(0)
    (first,) = held_up
    with page.expect_request("**/arrange/"):
        first.continue_()
    expect(page.locator(".hand-status")).to_have_text("Pure made Sequences 2/2 Points: 10")
    wait_until(page, lambda: len(held_up) == 2)
    held_up[1].continue_()
    expect_saved(page, game)


def test_a_save_that_is_answered_during_a_reload_is_not_lost(page, game):
    held_up, other_tab = [], page.context.new_page()

    def hold_up(route):
        held_up.append(route)

    other_tab.goto("/")
    page.bring_to_front()
    before_the_save = page.request.get(page.url)
    intercept(page, "**/arrange/", hold_up, times=1)
    intercept(page, page.url, hold_up, times=1)
    page.get_by_role("button", name="Auto-arrange").tap()
    arranged = laid_out(page)
    assert arranged != DEALT
    wait_until(other_tab, lambda: len(held_up) == 1)
    with page.expect_navigation():
        page.evaluate("setTimeout(() => location.reload())")
        wait_until(other_tab, lambda: len(held_up) == 2)
        save, reload = held_up
        save.continue_()
        wait_until(other_tab, lambda: other_tab.evaluate(NOTHING_UNSAVED))
        reload.fulfill(response=before_the_save)
    expect_laid_out(page, arranged)
    expect_saved(page, game)


def test_a_saved_arrangement_gives_way_to_a_later_one_from_elsewhere(page, game):
    page.get_by_role("button", name="Auto-arrange").tap()
    expect_saved(page, game)
    writes.arrange(game, game.hand_number, [parse_cards(HELD)])
    page.reload()
    expect_laid_out(page, HELD)


def test_a_tap_on_the_foot_of_a_card_raises_it_and_moves_nothing(page):
    tap(page, card(page, "PJ"))
    for code in ("5H", "9D"):
        box = card(page, code).bounding_box()
        page.touchscreen.tap(box["x"] + 6, box["y"] + box["height"] - 2)
        expect(card(page, code)).to_have_attribute("aria-pressed", "true")
    expect_laid_out(page, DEALT)


def test_the_new_mark_stays_on_the_copy_that_was_drawn(page):
    def marks():
        return page.locator('[data-code="9S"]').evaluate_all(
            "all => all.map(c => c.matches('.drawn'))"
        )

    page.keyboard.press("a")
    draw(page)
    drag_by_mouse(page, card(page, "9S", 1), card(page, "AS"))
    assert marks() == [True, False]
    page.reload()
    phase(page, "turn")
    assert marks() == [True, False]
    page.keyboard.press("a")
    expect(page.locator(".hand .set .drawn")).to_have_count(0)
    expect(page.locator('.hand .set [data-code="9S"]')).to_have_count(1)


def test_any_grouping_fits_the_box_with_cards_that_can_be_read(page):
    fourteen = [[14], [13, 1], [4, 3, 3, 3, 1], [7, 7], [5, 5, 4], [2] * 7, [1] * 14, [1, 12, 1]]
    twenty_two = [[3] * 7 + [1], [4, 3, 3, 3, 3, 3, 3], [6, 5, 5, 4, 2], [22]]
    for box in [(344, 338), (720, 170)]:
        for sizes in fourteen + twenty_two:
            fits, width = page.evaluate(MEASURE, [sizes, *box])
            assert fits, (sizes, box)
            assert width >= (40 if sum(sizes) == 14 else 36), (sizes, box)
