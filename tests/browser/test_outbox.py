"""Where waiting hands are kept: for every tab, and whatever becomes of the browser's storage."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_entering_hands import (
    SAVE,
    bad_network,  # noqa: F401
    expect_hands,
    start,
    tap,
    totals,
)
from tests.browser.waiting import intercept

pytestmark = pytest.mark.usefixtures("bad_network")

ADD_HANDS = """async (sheet) => {
  const source = await (await fetch(document.querySelector("[src*=outbox-page]").src)).text();
  const outbox = await import(`/static/scorer/${source.match(/outbox\\.[\\w.]*js/)[0]}`);
  const add = () => outbox.put({ sheet, url: "/nowhere/hands/save/", typed: {}, summary: [] });
  for (let delay = 0; delay < 200; delay += 10) setTimeout(add, delay);
}"""


def waiting(page):
    return page.locator("[data-state=waiting]")


def fail(route):
    route.abort()


def test_two_tabs_never_overwrite_each_others_hands(phone):
    phone.context.route(SAVE, fail)
    tabs = [phone, phone.context.new_page()]
    for tab in tabs:
        tab.goto("/")
    for sheet, tab in enumerate(tabs, 1):
        tab.evaluate(ADD_HANDS, str(sheet))
    for tab in tabs:
        expect(waiting(tab)).to_have_count(40)


def test_a_hand_sent_by_another_tab_is_no_conflict_for_the_next(phone):
    sheet = start(phone)
    intercept(phone, SAVE, fail)
    for count, keys in enumerate(["won 2 5 3 0 save", "2 1 won 2 2 save"], 1):
        tap(phone, keys)
        expect(waiting(phone)).to_have_count(count)
    expect(waiting(phone).first).to_contain_text("2 hands are waiting")
    expect(phone.locator("[data-cell]").last).to_be_in_viewport(ratio=1)
    tap(phone, "first_drop")
    phone.context.new_page().goto("/")
    expect(waiting(phone)).to_have_count(0)
    phone.unroute(SAVE)
    tap(phone, "first_drop won save")
    expect_hands(phone, 3)
    assert totals(sheet) == [41, 45, 52]


def test_a_draft_that_outlives_its_save_is_not_offered_again(phone):
    sheet = start(phone)
    intercept(phone, SAVE, fail)
    tap(phone, "won 2 5 3 0")
    place = f"draft:{sheet.id}"
    draft = phone.evaluate("place => localStorage[place]", place)
    tap(phone, "save")
    expect(waiting(phone)).to_have_count(1)
    phone.evaluate("([place, draft]) => localStorage[place] = draft", [place, draft])
    phone.reload()
    expect(phone.locator("[data-heading]")).to_have_text("Next hand")
    expect(phone.locator("[data-points]")).to_have_text(["", "", ""])


def test_a_browser_that_stores_nothing_says_so_and_still_sends(phone):
    phone.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    sheet = start(phone)
    intercept(phone, SAVE, fail)
    tap(phone, "won 2 5 3 0 save")
    expect(waiting(phone)).to_contain_text("Keep this page open")
    phone.unroute(SAVE)
    expect_hands(phone, 1)
    assert totals(sheet) == [0, 25, 30]
