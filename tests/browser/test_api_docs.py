from playwright.sync_api import expect


def test_an_example_can_be_sent_from_the_docs_on_a_phone(phone):
    phone.goto("/api/docs/")
    phone.get_by_text("Count a losing hand").tap()
    phone.get_by_role("button", name="Execute").tap()
    expect(phone.locator(".live-responses-table")).to_contain_text('"points": 22')
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
