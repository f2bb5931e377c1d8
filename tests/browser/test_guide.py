import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("language", ["en", "hi"])
def test_rules_fit_a_phone_with_every_fold_open(open_phone, language):
    phone = open_phone(language)
    phone.goto("/rules/")
    phone.locator("details").evaluate_all("folds => folds.forEach(fold => fold.open = true)")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_the_contents_are_one_tap_away_from_deep_in_a_section(phone):
    phone.goto("/rules/")
    phone.get_by_role("link", name="Counting points").tap()
    phone.get_by_role("heading", name="Never more than 80").scroll_into_view_if_needed()
    way_back = phone.locator("#count").get_by_role("link", name="Contents")
    expect(way_back).to_be_in_viewport()
    way_back.tap()
    expect(phone.get_by_role("link", name="Glossary")).to_be_in_viewport()


def test_an_example_opens_in_the_checker_with_the_same_count(phone):
    phone.goto("/rules/")
    phone.get_by_role("link", name="Try this hand in the checker").nth(2).tap()
    expect(phone.locator(".answer")).to_contain_text("20")


def test_a_mistake_opens_in_the_checker_as_a_wrong_show(phone):
    phone.goto("/rules/")
    phone.get_by_text("King, Ace, 2").tap()
    phone.locator("#mistakes details[open]").get_by_role("link").tap()
    expect(phone.locator(".answer")).to_contain_text("wrong show", ignore_case=True)
