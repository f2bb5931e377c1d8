"""Chromium, made to lack what an older browser lacks."""

import pytest
from playwright.sync_api import expect

from tests.browser.offline.conftest import serving_the_pack

LACKS = {
    # It knows no `type`, and so takes the worker for a classic script.
    "Firefox 146": """{
        const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
        navigator.serviceWorker.register = (url, { scope } = {}) => register(url, { scope });
    }""",
    "Safari 16.3": "delete Navigator.prototype.userActivation",
    "Chrome 102": "delete AbortSignal.timeout",
}
SAVE = """async () => {
    const client = await import(document.querySelector("link[href*='offline/client']").href);
    return client.save().catch((error) => error.reason);
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving_the_pack(tmp_path_factory.mktemp("data")) as site:
        yield site


@pytest.mark.parametrize("lack", LACKS.values(), ids=LACKS)
def test_a_browser_that_cannot_run_the_pack_is_told_so_and_downloads_none(browser, site, lack):
    with browser.new_context() as context:
        requests = []
        context.add_init_script(lack)
        context.on("request", lambda request: requests.append(request.url))
        page = context.new_page()
        page.goto(site.url)
        expect(page.get_by_text("This browser can’t keep the site")).to_be_visible()
        expect(page.locator("#save-offline")).to_be_hidden()
        assert page.evaluate(SAVE) == "unsupported"
        assert not [url for url in requests if url.startswith(f"{site.url}/offline/")]
        assert page.evaluate("navigator.serviceWorker.getRegistration()") is None
