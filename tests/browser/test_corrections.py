import re

from playwright.sync_api import expect

from tests.browser.waiting import follow
from tests.scorer.corrections.pages import (
    SCORER_COOKIE,
    address,
    give_key_to_browser,
    pool_evening,
    totals,
)


def test_sunils_63_turns_out_to_be_36(open_phone, live_server):
    sheet = pool_evening()
    give_key_to_browser(sheet)
    phone = open_phone(timezone_id="Asia/Kolkata")
    phone.context.add_cookies([{**SCORER_COOKIE, "url": live_server.url}])
    phone.goto(address("hand", sheet, 2))
    follow(phone, "Correct hand")
    sunil = phone.locator('[data-player="p6"] [data-cell]')
    expect(sunil).to_contain_text("63")
    sunil.click()
    for digit in "36":
        phone.get_by_role("button", name=digit, exact=True).click()
    phone.get_by_role("button", name="Check", exact=True).click()
    expect(phone.get_by_role("row", name="Raj").get_by_role("cell")).to_have_text(
        ["156", "156", "129"]
    )
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    assert totals(sheet)["Sunil"] == 167

    phone.go_back()
    expect(sunil).to_contain_text("36")
    phone.get_by_role("button", name="Check", exact=True).click()
    phone.get_by_role("button", name="Save, and work it out again").click()
    expect(phone).to_have_url(address("sheet", sheet))
    assert [totals(sheet)[name] for name in ("Sunil", "Raj", "Amit", "Dev")] == [140, 129, 154, 154]

    follow(phone, "History")
    expect(phone.locator("del")).to_contain_text("63")
    expect(phone.locator("time").first).to_have_text(re.compile(r"\d:\d\d\s[ap]m$"))
    phone.get_by_role("button", name="Undo this").click()
    expect(phone.get_by_text("Undone", exact=True)).to_be_visible()
    assert (totals(sheet)["Sunil"], totals(sheet)["Raj"]) == (167, 156)
