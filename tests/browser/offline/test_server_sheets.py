"""A sheet's life between the phone and the server."""

import re
from contextlib import closing, contextmanager

from playwright.sync_api import expect

from tests.browser.test_entering_hands import CARDS, expect_hands, open_pad, pick, row, tap
from tests.browser.waiting import follow, pause, wait_until

from .steps import add_hand, start_sheet

KEPT = """async () => {
  const cache = await caches.open("server-sheets");
  return (await Promise.all((await cache.matchAll()).map((kept) => kept.text()))).join();
}"""
# As if the copies had been made by a release whose static files are gone.
AGE_COPIES = """async () => {
  const cache = await caches.open("server-sheets");
  for (const request of await cache.keys()) {
    const text = await (await cache.match(request)).text();
    await cache.put(request, new Response(text.replace(/\\.[0-9a-f]{12}\\./g, ".0123456789ab.")));
  }
}"""
# The server does get the request. Only its answer is lost.
LOSE_REPLY_TO = """(step) => {
  const real = window.fetch;
  window.fetch = async (url, options) => {
    const reply = await real(url, options);
    if (options?.body?.get("step") !== step) return reply;
    window.fetch = real;
    throw new TypeError("Failed to fetch");
  };
}"""

REFUSE_NEXT_REQUEST = """() => {
  const real = window.fetch;
  window.fetch = async () => {
    window.fetch = real;
    return new Response("", { status: 429 });
  };
}"""


def totals(page):
    names, figures = page.locator(".standings .name"), page.locator(".standings .total")
    return dict(zip(names.all_inner_texts(), map(int, figures.all_inner_texts()), strict=True))


def key_on_sharing_page(page):
    return page.locator("#scorer-link input[readonly]").input_value().partition("#")[2]


def hands_that_are(state, page):
    return page.locator(f"[data-state={state}]")


@contextmanager
def database_away(handset, addresses):
    reply = {"status": 503, "headers": {"Retry-After": "5"}, "body": "<h1>The site's own 503</h1>"}
    handset.context.route(addresses, lambda route: route.fulfill(**reply, content_type="text/html"))
    yield
    handset.context.unroute(addresses)


def fail_to_put_online(page, words):
    page.tap("#put-online")
    expect(page.get_by_role("alert").filter(has_text=words)).to_be_visible()


def test_a_server_sheet_is_read_and_scored_with_no_server(site, new_handset, browser, violations):
    # Interception starts before the service worker does: a request can outrun a later start.
    new_handset.context.route("**/never/", lambda route: route.abort())
    page, sheet = new_handset.page, start_sheet(new_handset)
    new_handset.save_pack()
    page.goto(f"{sheet}share/")
    key = key_on_sharing_page(page)
    add_hand(new_handset.open(sheet), "won 1 0 next 1 2 next", 1)
    wait_until(page, lambda: "Hand 2" in page.evaluate(KEPT))
    assert key not in page.evaluate(KEPT)

    with database_away(new_handset, f"{sheet}**"):
        page.goto(sheet)
        expect(page.locator("#last-known")).to_be_visible()
        page.goto(f"{sheet}share/")
        expect(page.locator("h1")).to_have_text("The site's own 503")

    site.hang()
    page = new_handset.restart()
    page.goto(sheet)
    expect(page.locator("#last-known")).to_contain_text(re.compile(r"as of \d+:\d\d"))
    assert totals(page) == {"Asha": 0, "Bala": 10, "Chitra": 12}
    assert violations(page) == []
    site.stop()
    page.evaluate(AGE_COPIES)
    assert ".0123456789ab.js" in page.evaluate(KEPT)
    follow(page, "Share")
    expect(page.locator("h1")).to_have_text("This page needs the network")
    follow(page, "Back to the scores")
    open_pad(page)
    row(page, "p2", "count").tap()
    pick(page, f"7D {CARDS}")
    expect(page.locator("[data-headline]")).to_contain_text("2 points")
    page.tap("[data-use]")
    expect(row(page, "p2", "points")).to_have_text("2")
    for count, keys in enumerate(["first_drop won", "3 next won 4", "won 5 next 6"], 1):
        tap(page, f"{keys} save")
        expect(hands_that_are("waiting", page)).to_have_count(count)
    new_handset.kill()

    page = new_handset.start()
    page.goto(sheet)
    expect(hands_that_are("waiting", page)).to_have_count(3)
    page.locator(".site-header button").tap()
    expect(page.locator("#last-known")).to_contain_text("शीट अभी पहुँच से बाहर है")
    expect(hands_that_are("waiting", page)).to_have_count(3)
    page.goto(f"/play/{'0' * 24}/")
    expect(page.locator("h1")).to_have_text("इस खेल के लिए नेटवर्क चाहिए")
    pause(page)
    page.locator(".site-header button").tap()
    expect(page.locator("h1")).to_have_text("This game needs the network")

    # Another scorer gets in first, and the waiting hands are sent from a page of the device's.
    site.start()
    with closing(browser.new_page(has_touch=True)) as other:
        other.goto(f"{sheet}pen/#{key}")
        add_hand(other, "3 0 won 3 0", 2)
        new_handset.open("/device/sheets/")
        expect(hands_that_are("conflict", page)).to_contain_text("Hand 2")
        expect(hands_that_are("waiting", page)).to_have_count(2)
        assert violations(page) == []
        page.get_by_role("button", name="Save as the next hand").tap()
        expect_hands(other, 5)
        assert totals(other) == {"Asha": 33, "Bala": 17, "Chitra": 72}

        expect_hands(new_handset.open(sheet), 5)
        expect(page.locator("#last-known")).to_have_count(0)
        other.goto(f"{sheet}table/")
        other.get_by_text("Delete this sheet").tap()
        other.get_by_role("button", name="Yes, delete it for good").tap()
        wait_until(page, lambda: "Bala" not in page.evaluate(KEPT))


def test_a_sheet_goes_online_once_through_a_dead_server_and_lost_replies(site, handset, violations):
    site.stop()
    page, here = handset.page, start_sheet(handset)
    add_hand(page, "won 1 0 next 1 2 next", 1)
    follow(page, "Share")
    fail_to_put_online(page, "still on this phone")
    assert violations(page) == []

    site.start()
    page.evaluate(REFUSE_NEXT_REQUEST)
    fail_to_put_online(page, "Too many sheets")
    page.evaluate(LOSE_REPLY_TO, "receive")
    fail_to_put_online(page, "still on this phone")
    add_hand(handset.open(here), "won 2 0 2 2", 2)
    open_pad(page)
    tap(page, "first_drop")

    other_tab = handset.open(f"{here}share/", handset.context.new_page())
    other_tab.evaluate(LOSE_REPLY_TO, "claim")
    fail_to_put_online(other_tab, "Nothing is lost")
    expect(handset.open(here, other_tab).locator("h1")).to_contain_text("on its way online")
    other_tab.dblclick("#put-online")
    expect(other_tab.locator(".qr-code").first).to_be_visible()
    there = other_tab.url.removesuffix("share/")
    assert "/device/" not in there
    assert key_on_sharing_page(other_tab)
    assert handset.open(here, other_tab).url == there
    open_pad(other_tab)
    expect(row(other_tab, "p1", "points")).to_have_text("20")
    handset.open("/sheets/", other_tab)
    expect(other_tab.locator(".own-sheets li")).to_have_count(1)

    # The first tab still shows the device's keypad.
    tap(page, "won 3 0 save")
    expect_hands(page, 3)
    assert (page.url, totals(page)) == (there, {"Asha": 20, "Bala": 30, "Chitra": 64})
