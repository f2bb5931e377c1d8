"""The guards that every other browser test relies on."""


def test_a_console_error_is_noticed(phone, browser_errors):
    phone.goto("/healthz")
    browser_errors.clear()
    with phone.expect_console_message(lambda message: message.text == "Oops"):
        phone.evaluate("console.error('Oops')")
    assert any("Oops" in error for error in browser_errors)
    phone.close()
    browser_errors.clear()


def test_a_request_to_another_host_is_noticed(phone, live_server, browser_errors):
    elsewhere = f"http://127.0.0.1:{live_server.thread.port}/healthz"
    phone.goto(elsewhere)
    phone.close()
    assert f"Request to another host: {elsewhere}" in browser_errors
    browser_errors.clear()
