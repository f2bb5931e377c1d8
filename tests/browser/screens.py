"""Changing a page's screen, and waiting until there is something steady to measure."""

# A frame's callbacks come before its resize observers, so it takes two to be past them.
SETTLE = """async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    await Promise.allSettled(document.getAnimations().map((each) => each.finished));
}"""


def resize(page, width, height):
    """The hand is refitted just before the next paint. Until then it may overflow, unseen."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(SETTLE)
