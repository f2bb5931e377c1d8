"""Waits that Playwright does not make by itself."""

from contextlib import nullcontext, suppress

from playwright.sync_api import TimeoutError as TimedOut

from tests.faults import site

# A frame's callbacks come before its resize observers, so it takes two to be past them.
SETTLE = """async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    await Promise.allSettled(document.getAnimations().map((each) => each.finished));
}"""
STOPPABLE_CLOCK = """{
    const now = Date.now;
    Date.now = () => Number(sessionStorage.stoppedAt ?? now());
}"""


def close_tab(page):
    """Chromium can drop a close that meets a navigation, and `page.close()` then waits for ever."""
    for _ in range(15):
        with suppress(TimedOut), page.expect_event("close", timeout=1000):
            page.close(run_before_unload=True)  # This form only asks.
        if page.is_closed():
            return
    raise AssertionError("The tab never closed.")


def follow(page, link):
    """A page shows its buttons before its scripts have come, and a test can tap that quickly."""
    with page.expect_navigation():
        page.get_by_role("link", name=link).tap()


def resize(page, width, height):
    """The hand is refitted just before the next paint. Until then it may overflow, unseen."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(SETTLE)


def wait_until(page, holds):
    """Playwright runs a test's routes and listeners only while the page waits."""
    site.wait_until(lambda: holds() or page.wait_for_timeout(50))


def intercept(page, address, handler, **options):
    """`page.route` for a page that is already open, where a tap can outrun a new route.

    The probe's route stays, so that interception is not switched off and on again in between.
    """
    probe = "/healthz?intercepted"
    page.route(f"**{probe}", lambda route: route.fulfill(body="intercepted"))
    ask = "address => fetch(address).then((reply) => reply.text())"
    wait_until(page, lambda: page.evaluate(ask, probe) == "intercepted")
    page.route(address, handler, **options)


def hold_reply(page, address, ask):
    """Holds back the reply to what `ask()` requests. The function returned lets it through."""
    held, ended = [], []
    # Playwright takes no built-in method as a handler.
    for event in ("requestfinished", "requestfailed"):
        page.on(event, lambda request: ended.append(request))  # noqa: PLW0108
    intercept(page, address, lambda route: held.append(route), times=1)  # noqa: PLW0108
    ask()
    wait_until(page, lambda: held)

    def release():
        held[0].continue_()
        wait_until(page, lambda: held[0].request in ended)
        page.evaluate(SETTLE)

    return release


def pause(page):
    """Long enough that the next tap, in the same place, is not the second of a double tap."""
    page.wait_for_timeout(850)


def double_tap(page, target, *, navigates=False):
    """Two taps in one place, whatever has come to lie there by the second.

    The clock stands still between them, so a busy machine can't part them. It needs `small_phone`.
    """
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.evaluate("sessionStorage.stoppedAt = Date.now()")
    with page.expect_navigation() if navigates else nullcontext():
        page.touchscreen.tap(*point)
    page.evaluate(SETTLE)
    page.touchscreen.tap(*point)
    page.evaluate("delete sessionStorage.stoppedAt")
