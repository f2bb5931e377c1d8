import re

import pytest
from playwright.sync_api import expect

from tests.browser.waiting import hold_reply, intercept

DEFAULTS = "**/sheets/defaults/*"
FIRST_DROP = "Points for a first drop"


def open_rules(page, *topics):
    for title in ("House rules", *topics):
        page.locator("summary", has_text=title).click()


def test_blank_rules_follow_the_preset_and_changes_can_be_undone(phone):
    phone.goto("/check/?rules=standard&first_drop=10")
    open_rules(phone)
    phone.locator("[name=rules][value=strict]").check()
    expect(phone.locator("[name=joker_finish] option").first).to_have_text("Not allowed (preset)")
    phone.get_by_role("button", name="Undo my changes").click()
    expect(phone.get_by_label(FIRST_DROP)).to_have_value("")
    expect(phone.locator("[data-changed]:visible")).to_have_count(0)


@pytest.mark.parametrize("page", ["/sheets/", "/play/"])
def test_undoing_a_change_brings_the_presets_prices_back(phone, page):
    phone.goto(page)
    prices = phone.locator("#prices")
    usual = prices.text_content()
    open_rules(phone, "Drops and play")
    phone.get_by_label(FIRST_DROP).fill("11")
    expect(prices).to_contain_text("11")
    phone.get_by_role("button", name="Undo my changes").click()
    expect(prices).to_have_text(usual)


@pytest.mark.parametrize("page", ["/sheets/", "/play/"])
def test_prices_and_blank_rules_are_the_latest_formats_or_none(phone, browser_errors, page):
    browser_errors.allow("ERR_FAILED")
    with phone.expect_response(DEFAULTS):
        phone.goto(page)
    prices, first_drop = phone.locator("#prices"), phone.get_by_label(FIRST_DROP)
    pool, points = (phone.locator(f"[name=format][value={name}]") for name in ("pool", "points"))
    open_rules(phone, "Drops and play")
    points.check()
    pool.check()
    phone.locator("[data-sets=out_at][value='201'], [type=radio][value='201']").click()
    expect(prices).to_contain_text("Drop 25")
    expect(first_drop).to_have_attribute("placeholder", re.compile("25"))
    expect(first_drop).to_be_visible()

    release = hold_reply(phone, DEFAULTS, points.check)
    with phone.expect_response(DEFAULTS):
        pool.check()
    release()
    assert "Drop 25" in prices.inner_text()

    intercept(phone, DEFAULTS, lambda route: route.abort())
    points.check()
    expect(prices).to_be_empty()


def test_rules_chosen_without_javascript_outlast_a_visit_to_a_link(open_phone):
    page = open_phone(java_script_enabled=False)
    page.goto("/check/")
    open_rules(page, "Drops and play")
    page.get_by_label(FIRST_DROP).fill("10")
    with page.expect_navigation():
        page.get_by_label(FIRST_DROP).press("Enter")
    page.goto("/check/?rules=strict")
    expect(page.get_by_label(FIRST_DROP)).to_have_value("")
    page.goto("/check/")
    expect(page.get_by_label(FIRST_DROP)).to_have_value("10")
