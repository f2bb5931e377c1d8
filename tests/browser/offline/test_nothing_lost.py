"""What the device has acknowledged stays, and what it could not store is said and kept."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import expect

from tests.browser.test_entering_hands import expect_hands, open_pad, tap

from .steps import add_hand, deal, draw, fill_sheet, held_cards, start_sheet, totals

FULL = "this phone’s storage is full"
START_SHEETS = """(form) => {
    const start = () => {
        const body = new URLSearchParams(new FormData(form));
        body.set("idempotency_key", crypto.randomUUID());
        return fetch(form.getAttribute("action"), { method: "POST", body });
    };
    window.started = Promise.all(Array.from({ length: 4 }, async () => (await start()).url));
}"""


@contextmanager
def another_site(folder):
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def start_sheets_in_two_tabs_at_once(handset):
    tabs = [handset.open("/device/sheets/", handset.context.new_page()) for _ in range(2)]
    for tab in tabs:
        fill_sheet(tab)
    for tab in tabs:
        tab.locator("#start").evaluate(START_SHEETS)
    return {address for tab in tabs for address in tab.evaluate("started")}


def test_saves_outlast_two_tabs_a_stopped_worker_and_a_killed_browser(site, handset):
    site.stop()
    sheet = start_sheet(handset)
    others = start_sheets_in_two_tabs_at_once(handset)
    assert len(others) == 8

    page = handset.page
    open_pad(page)
    tap(page, "won 4 2 first_drop")
    handset.stop_worker()
    tap(page, "save")
    expect(page.locator("#device-notice")).to_contain_text("Starting on this phone")
    expect_hands(page, 1)
    expect(page.locator("#device-notice")).to_have_count(0)

    open_pad(page)
    with page.expect_response("**/hands/save/") as saving:
        tap(page, "first_drop won 7 save")
    assert saving.value.ok
    handset.kill()

    # Without the page's own outbox, which would send the hand again.
    handset.start().add_init_script("indexedDB.deleteDatabase('outbox')")
    page = handset.open(sheet)
    assert totals(page) == [20, 42, 27]
    statuses = "all => Promise.all(all.map(async (url) => (await fetch(url)).status))"
    assert page.evaluate(statuses, list(others)) == [200] * 8


def test_a_full_store_is_named_changes_nothing_and_keeps_what_was_typed(site, handset):
    site.stop()
    sheet, game = start_sheet(handset), deal(handset)
    cards = held_cards(handset.page)
    # A running browser remembers how much room it had.
    page = handset.restart()
    storage = partial(handset.context.new_cdp_session(page).send, "Storage.overrideQuotaForOrigin")
    storage({"origin": site.url, "quotaSize": 1})

    handset.open(game)
    assert held_cards(page) == cards
    page.locator("#closed-pile").tap()
    expect(page.locator("#table")).to_contain_text(FULL)
    assert held_cards(handset.open(game)) == cards

    fill_sheet(handset.open("/sheets/"), ["Dev", "Esha"])
    page.get_by_role("button", name="Start the sheet").tap()
    expect(page.locator("#device-notice")).to_contain_text(FULL)
    expect(page.get_by_label("Player 2", exact=True)).to_have_value("Esha")

    open_pad(handset.open(sheet))
    tap(page, "won 4 2 first_drop save")
    expect(page.locator("[data-hand-problem]")).to_contain_text(FULL)
    expect(page.locator("[data-points]")).to_have_text(["0", "42", "20"])

    storage({"origin": site.url})
    tap(page, "save")
    expect_hands(page, 1)
    assert totals(page) == [0, 42, 20]
    expect(handset.open("/sheets/").locator("main")).not_to_contain_text("Esha")
    assert len(draw(handset.open(game))) == 14


def test_a_form_on_another_site_cannot_write_to_the_device(site, handset, tmp_path):
    page = handset.open("/device/sheets/")
    fill_sheet(page)
    page.get_by_role("button", name="Start the sheet").tap()
    add_hand(page, "won 4 2 first_drop", 1)
    sheet, before = page.url, handset.stored_database()
    fields = page.locator("form[action$='/undo/'] input").evaluate_all(
        "all => all.map((field) => field.outerHTML).join('')"
    )
    with another_site(tmp_path) as elsewhere:
        handset.own_addresses.append(elsewhere)
        for number, (action, policy) in enumerate(
            [(f"{sheet}undo/", "unsafe-url"), (f"{site.url}/play/", "no-referrer")]
        ):
            (tmp_path / f"{number}.html").write_text(
                f'<meta name="referrer" content="{policy}">'
                f'<form method="post" action="{action}">{fields}<button>Send</button></form>'
            )
            page.goto(f"{elsewhere}{number}.html")
            page.get_by_role("button").click()
            expect(page.locator("h1")).to_have_text("That form came from another site")
    assert totals(handset.open(sheet)) == [0, 42, 20]
    assert handset.stored_database() == before
