import pytest
from playwright.sync_api import expect

from tests.browser.waiting import follow
from tests.scorer.corrections.pages import address
from tests.scorer.factories import make_sheet

from .test_entering_hands import become_scorer, open_pad, pick, row, start, tap, totals

TEN = "AS 2S 3S 4H 5H 6H 9C 9D 9S 2D"
MARRIAGE = "6H 7H 8H AS 2S 3S 9D 10D JD 2C 3C 4C KS KH KD QS QH QC 5S 5D 9C"


def choose_value(phone, player, figure):
    row(phone, player, "value").tap()
    phone.tap(f'[data-figure="{figure}"]')


def test_value_cards_go_from_two_taps_to_the_sheet_and_can_be_corrected(phone):
    sheet = start(phone, "points", 4, preset="home")
    choose_value(phone, "p1", 25)
    choose_value(phone, "p4", 10)
    tap(phone, "won 2 0 3 0 first_drop")
    phone.reload()
    expect(row(phone, "p1", "value-figure")).to_have_text("25")
    expect(row(phone, "p4", "value")).to_be_hidden()
    expect(row(phone, "p1", "total")).to_have_text("110")
    tap(phone, "save")
    expect(phone.locator("td .value-mark")).to_have_count(3)
    assert totals(sheet) == [110, -45, -55, -10]

    phone.tap("#hand-1")
    expect(phone.locator(".value-line td")).to_have_text(["+50", "−25", "−25"])
    follow(phone, "Correct hand")
    expect(row(phone, "p1", "value-figure")).to_have_text("25")
    choose_value(phone, "p1", 10)
    tap(phone, "save")
    expect(phone.locator(".rescored ins")).to_contain_text("Won, value cards 10")
    phone.locator("main button.primary").tap()
    expect(phone.locator("#add-hand")).to_be_visible()
    assert totals(sheet) == [80, -30, -40, -10]
    phone.goto(f"/sheets/{sheet.id}/history/")
    expect(phone.locator("#change-1")).to_contain_text("Value cards: Asha 25.")


@pytest.mark.parametrize(
    ("preset", "cards", "cap", "expected"),
    [("ten", TEN, "6 0", [62, -60, -2]), ("twenty_one", MARRIAGE, "1 2 0", [20, -220, 200])],
    ids=["ten", "twenty_one"],
)
def test_the_keypad_takes_each_hand_size_and_its_cap(phone, preset, cards, cap, expected):
    sheet = start(phone, "points", preset=preset)
    tap(phone, f"won {cap} cards")
    pick(phone, f"7H {cards}")
    phone.tap("[data-use]")
    expect(row(phone, "p3", "total")).to_have_text(str(expected[2]).replace("-", "−"))
    tap(phone, "save")
    expect(phone.locator("#hand-1")).to_be_visible()
    assert totals(sheet) == expected


def test_totals_below_zero_have_a_true_minus_on_the_keypad_and_in_a_correction(phone):
    sheet = start(phone, "points", 2)
    tap(phone, "won 3 0")
    expect(row(phone, "p2", "total")).to_have_text("−30")
    tap(phone, "save")
    open_pad(phone)
    expect(row(phone, "p2", "total")).to_have_text("−30")
    phone.goto(address("delete_hand", sheet, 1))
    expect(phone.locator(".compared td")).to_have_text(["30", "0", "−30", "0"])


def test_value_cards_wait_in_the_outbox(phone, browser_errors):
    sheet = start(phone, "points", 2, preset="home")
    browser_errors.allow("ERR_INTERNET_DISCONNECTED")
    phone.context.set_offline(True)
    choose_value(phone, "p2", 10)
    tap(phone, "won 3 0 save")
    expect(phone.locator("[data-typed]")).to_contain_text("Bala 30 ★10")
    phone.context.set_offline(False)
    expect(phone.locator("#hand-1")).to_be_visible()
    assert totals(sheet) == [20, -20]


def test_a_pool_offers_no_value_cards(phone):
    become_scorer(phone, make_sheet("pool", preset="home"))
    open_pad(phone)
    expect(phone.locator("[data-value]")).to_have_count(0)


def test_the_lost_connection_notice_is_clear_of_add_hand(phone):
    become_scorer(phone, make_sheet("points", 2))
    notice = phone.locator("#connection")
    notice.evaluate("notice => { notice.textContent = notice.dataset.lost; }")
    box = notice.bounding_box()
    assert box["y"] + box["height"] < phone.locator("#add-hand").bounding_box()["y"]
