import pytest
from playwright.sync_api import expect

from tests.browser.test_checker import headline, tap
from tests.checker.variants import EIGHT_DUBLEES


def keys_marked(page, mark):
    keys = page.locator(f"[data-key].{mark}")
    return set(keys.evaluate_all("all => all.map(key => key.dataset.key)"))


@pytest.mark.parametrize(("language", "name"), [("en", "Eight dublees"), ("hi", "आठ डबली")])
def test_22_cards_and_every_key_fit_the_screen_and_make_a_special_show(open_phone, language, name):
    phone = open_phone(language)
    phone.goto("/check/?mode=show&rules=twenty_one")
    tap(phone, "9C")
    assert keys_marked(phone, "is-joker") == {"9S", "9H", "9D", "9C", "8C", "10C", "PJ"}
    assert keys_marked(phone, "is-value") == {"8C", "9C", "10C"}

    tap(phone, f"{EIGHT_DUBLEES} 6S")
    expect(headline(phone)).to_contain_text(name)
    expect(phone.locator("[data-short-answer]")).to_be_in_viewport(ratio=1)
    expect(phone.locator(".group.dublee")).to_have_count(8)
    expect(phone.locator("[data-value]")).to_contain_text("+10")
    expect(phone.locator("[data-held]")).to_have_count(22)
    bottom = "keys => keys.getBoundingClientRect().bottom + scrollY"
    assert phone.locator("[data-keys]").evaluate(bottom) <= 740
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
