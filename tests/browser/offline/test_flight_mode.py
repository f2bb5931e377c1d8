"""All three jobs with the server stopped and the browser restarted."""

import re

from playwright.sync_api import expect

from tests.browser.test_advice import HOPELESS

from .steps import add_hand, deal, discard, draw, held_cards, start_sheet


def switch_language(handset, language):
    with handset.page.expect_navigation():
        handset.page.locator(".site-header button").tap()
    expect(handset.loaded().locator("html")).to_have_attribute("lang", language)


def test_a_hand_is_counted_a_pool_scored_and_a_hand_played_with_no_server(site, handset):
    site.stop()
    page = handset.restart()
    first = page.goto(f"/check/?wild=9C&cards={HOPELESS}")
    assert first.from_service_worker
    expect(page.get_by_role("heading", name="Setting the table")).to_be_visible()
    expect(page.locator("[data-headline]")).to_contain_text("80")
    page.get_by_label("Players at the table").select_option("6")
    expect(page.locator("[data-coach-verdict]")).to_contain_text("Drop this hand")

    sheet = start_sheet(handset)
    assert "/device/sheets/" in sheet
    add_hand(page, "won full_count full_count", 1)

    game = deal(handset)
    assert "/device/play/" in game
    cards = draw(page)

    page = handset.restart()
    assert held_cards(handset.open(game)) == cards
    discard(page)
    while not page.locator(".seat-result").count():
        draw(page)
        discard(page)
    page.get_by_role("button", name="Check the shuffle").tap()
    expect(page.locator(".findings [data-finding=fair]")).to_be_visible()

    add_hand(handset.open(sheet), "won full_count full_count", 2)
    expect(page.locator("main")).to_contain_text(re.compile("Asha wins.*160", re.DOTALL))
    switch_language(handset, "hi")
    expect(handset.open("/rules/").locator("main")).to_contain_text("प्योर सीक्वेंस")
    site.start()
    assert 'lang="hi"' in page.request.get("/").text()
