"""Waits that Playwright does not make by itself."""

# A frame's callbacks come before its resize observers, so it takes two to be past them.
SETTLE = """async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    await Promise.allSettled(document.getAnimations().map((each) => each.finished));
}"""


def follow(page, link):
    """A page shows its buttons before its scripts have come, and a test can tap that quickly."""
    with page.expect_navigation():
        page.get_by_role("link", name=link).tap()


def resize(page, width, height):
    """The hand is refitted just before the next paint. Until then it may overflow, unseen."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(SETTLE)


def wait_until(page, holds):
    for _ in range(200):
        if holds():
            return
        page.wait_for_timeout(100)
    raise AssertionError("It never happened.")
