import pytest

from .tours import TOURS

SPOIL = """() => {
    document.querySelector(".brand img").removeAttribute("alt");
    document.querySelector(".tile h2").style.color = "#444";
}"""


@pytest.mark.parametrize("tour", TOURS)
def test_no_screen_has_a_serious_violation(violations, open_phone, browser_errors, tour):
    # Tours visit error pages and lose the network on purpose.
    browser_errors.allow_failed_requests()
    page = open_phone(reduced_motion="reduce")
    found = {screen: violations(page) for screen in tour(page)}
    assert {screen: each for screen, each in found.items() if each} == {}


def test_a_missing_label_and_text_too_faint_in_the_dark_are_found(violations, phone):
    phone.goto("/")
    phone.evaluate(SPOIL)
    found = {(theme, rule) for theme, rule, _ in violations(phone)}
    assert found == {("light", "image-alt"), ("dark", "color-contrast")}
