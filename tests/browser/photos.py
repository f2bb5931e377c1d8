"""A stand-in for the photo reader, and pictures to give it."""

import struct
import zlib

from tests.browser.waiting import wait_until

READER = "**/api/v1/hands/read/"


def png(width=64, height=48):
    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    header = struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    rows = zlib.compress((b"\0" + b"\x80" * width) * height)
    content = (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")
    )
    return {"name": "hand.png", "mimeType": "image/png", "buffer": content}


def reading(text):
    """The reply for cards such as "5H 6H | 7C?7S", where 7C is doubtful and may be 7S."""
    groups = enumerate(text.split("|"))
    items = [(group, word.split("?")) for group, words in groups for word in words.split()]
    cards = [
        {
            "card": card,
            "sure": not others,
            "alternatives": [other for other in others if other],
            "box": [(place + 1) / (len(items) + 1), 0.5, 0.04, 0.1],
            "group": group,
        }
        for place, (group, (card, *others)) in enumerate(items)
    ]
    return {"cards": cards}


class Reader:
    """Holds each upload until the test answers it. Make it before the page is opened."""

    def __init__(self, page):
        self.page, self._routes = page, []
        # Playwright takes no built-in method as a handler.
        page.route(READER, lambda route: self._routes.append(route))  # noqa: PLW0108

    def upload(self, file=None, source="camera"):
        """Taps the button and picks a file. Returns the route that waits for its answer."""
        with self.page.expect_file_chooser() as chooser:
            self.page.locator(f'[data-photo-source="{source}"]:visible').first.click()
        chooser.value.set_files(file or png())
        return self.next_route()

    def next_route(self):
        wait_until(self.page, lambda: self._routes)
        return self._routes.pop()

    def read(self, text, file=None):
        self.upload(file).fulfill(json=reading(text))
        self.page.wait_for_selector("[data-photo-panel]:not([data-busy])")
