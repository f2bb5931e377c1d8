"""The checker's parts that a first visit doesn't fetch."""

import pytest
from playwright.sync_api import expect

from tests.browser import test_entering_hands as pad
from tests.browser.photos import Reader, png, reading
from tests.browser.test_checker import HAND, headline, held
from tests.browser.test_large_print import choose
from tests.browser.test_photo import confirm, hit, part


@pytest.fixture
def phone(small_phone, browser_errors):
    browser_errors.allow_failed_requests()
    return small_phone


def cut_off(page, name):
    page.route(f"**/{name}", lambda route: route.abort())


def mend(page, name):
    page.unroute(f"**/{name}")


def pick_a_photo(page):
    with page.expect_file_chooser() as chooser:
        page.locator('[data-photo-source="camera"]:visible').first.press("Enter")
    chooser.value.set_files(png())


@pytest.mark.parametrize("name", ["picture.js", "photo.css", "photo-panel/"])
def test_a_photo_waits_for_code_that_could_not_be_fetched(phone, name):
    reader = Reader(phone)
    cut_off(phone, name)
    phone.goto("/check/?wild=3C&cards=AS")
    pick_a_photo(phone)
    note = part(phone, "photo-wait").get_by_role("status")
    expect(note).to_contain_text("couldn’t be loaded")
    expect(note).to_be_focused()
    assert held(phone) == "AS"
    mend(phone, name)
    hit(phone, '[data-photo-action="load"]')
    reader.next_route().fulfill(json=reading(HAND))
    expect(part(phone, "photo-confirm")).to_be_visible()
    expect(note).to_be_hidden()
    assert held(phone) == HAND


def test_unconfirmed_cards_are_neither_counted_nor_lost_without_the_code(phone):
    reader = Reader(phone)
    phone.goto("/check/?wild=3C")
    reader.read(HAND.replace("4S", "4S?4C"))
    address = phone.url
    cut_off(phone, "photo-pick.js")
    phone.reload()
    expect(part(phone, "photo-wait")).to_contain_text("couldn’t be loaded")
    for target in ['[data-held="5H"]', '[data-key="AS"]']:
        hit(phone, target)
    expect(part(phone, "photo-wait")).to_contain_text("couldn’t be loaded")
    expect(part(phone, "answer")).to_be_empty()
    assert (held(phone), phone.url) == (HAND, address)
    mend(phone, "photo-pick.js")
    hit(phone, '[data-photo-action="load"]')
    expect(phone.locator(".place.is-doubted")).to_have_count(1)
    confirm(phone)
    expect(headline(phone)).to_contain_text("22")


def test_a_photo_that_waits_for_the_code_never_lands_in_another_hand(phone):
    pad.start(phone)
    cut_off(phone, "camera.js")
    hit(phone, '[data-player="p1"] [data-count]')
    pick_a_photo(phone)
    expect(part(phone, "photo-wait")).to_contain_text("couldn’t be loaded")
    hit(phone, "[data-close]")
    hit(phone, '[data-player="p2"] [data-count]')
    expect(part(phone, "photo-wait")).to_be_hidden()


def test_every_file_of_the_photo_code_is_fetched_before_it_is_imported(phone):
    reader, fetched, imported = Reader(phone), set(), set()
    phone.goto("/check/", wait_until="networkidle")
    kinds = {"fetch": fetched, "script": imported}
    phone.on("request", lambda request: kinds.get(request.resource_type, set()).add(request.url))
    reader.read(HAND)
    assert imported
    assert imported <= fetched


def test_large_print_that_could_not_be_fetched_says_so_and_comes_when_chosen_again(phone):
    cut_off(phone, "large-print.js")
    phone.goto("/check/")
    choose(phone, "largePrint")
    expect(phone.locator('[data-not-loaded="largePrint"]')).to_be_visible()
    mend(phone, "large-print.js")
    for _ in range(2):
        phone.locator('[data-display="largePrint"]').press("Space")
    expect(phone.locator("[data-key]:visible")).to_have_count(14)
    expect(phone.locator('[data-not-loaded="largePrint"]')).to_be_hidden()


def test_the_coach_is_a_plain_link_without_its_code(phone):
    cut_off(phone, "coach.js")
    phone.goto(f"/check/?wild=3C&cards={HAND}")
    hit(phone, "[data-coach] summary")
    expect(part(phone, "coach-link")).to_be_visible()
