"""The guards that every other browser test relies on."""

from tests.browser.waiting import close_tab


def test_a_console_error_is_noticed(phone, browser_errors):
    phone.goto("/healthz")
    with phone.expect_console_message(lambda message: message.text == "Oops"):
        phone.evaluate("console.error('Oops')")
    browser_errors.allow_failed_requests()
    assert any("Oops" in error for error in browser_errors.unexpected())
    browser_errors.allow("Oops")


def test_a_request_to_another_host_is_noticed(phone, live_server, browser_errors):
    elsewhere = f"http://127.0.0.1:{live_server.thread.port}/healthz"
    phone.goto(elsewhere)
    assert f"Request to another host: {elsewhere}" in browser_errors.unexpected()
    browser_errors.allow("127.0.0.1")


def test_a_tab_closes_in_the_middle_of_a_navigation(phone, browser_errors):
    browser_errors.allow("favicon.ico")  # A full Chromium asks for one.
    for milliseconds in range(0, 30, 5):
        tab = phone.context.new_page()
        tab.goto("/healthz")
        tab.evaluate("setTimeout(() => location.reload())")
        tab.wait_for_timeout(milliseconds)
        close_tab(tab)
        assert phone.context.pages == [phone]
