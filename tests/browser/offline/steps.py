"""What a player does, the same in every offline test."""

from playwright.sync_api import expect

from tests.browser.test_entering_hands import expect_hands, open_pad, tap


def fill_sheet(page, names=("Asha", "Bala", "Chitra")):
    page.get_by_label("Player 1", exact=True).focus()
    for name in names:
        page.keyboard.type(f"{name}\n")


def start_sheet(handset):
    page = handset.open("/sheets/")
    fill_sheet(page)
    page.get_by_role("button", name="Start the sheet").tap()
    expect(page.locator("#add-hand")).to_be_visible()
    return page.url


def add_hand(page, keys, number):
    open_pad(page)
    tap(page, f"{keys} save")
    expect_hands(page, number)


def deal(handset):
    page = handset.open("/play/")
    page.evaluate("""localStorage["table-settings"] = '{"pace": 0, "clock": 0}'""")
    page.get_by_role("button", name="Deal", exact=True).tap()
    page.wait_for_selector("#table[data-phase=turn], .seat-result")
    return page.url


def held_cards(page):
    page.wait_for_selector("#table[data-phase=turn]")
    return sorted(page.locator(".hand-card").evaluate_all("all => all.map(c => c.dataset.code)"))


def draw(page):
    page.locator("#closed-pile").tap()
    expect(page.locator(".hand-card")).to_have_count(14)
    return held_cards(page)


def discard(page):
    """Throws the card just drawn, and returns the response."""
    page.locator(".hand-card.drawn").press("Space")
    with page.expect_response("**/move/*") as move:
        page.keyboard.press("t")
    page.wait_for_selector("#table[data-phase=turn]:not(:has(.hand-card.drawn)), .seat-result")
    return move.value
