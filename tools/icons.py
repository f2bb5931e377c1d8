"""Renders the app's icons from icon.svg. It needs Chromium and ImageMagick on PATH.

python -m tools.icons
"""

import shutil
import subprocess
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

_STATIC = Path(__file__).resolve().parent.parent / "rummy_site/static/rummy_site"
_FELT = "#0d3b2c"
# Name, side in pixels, the drawing's share of it, and the ground. Phones cut their own shape
# from the last two, and a mask may take all but the middle circle.
_ICONS = [
    ("192", 192, 1.0, "none"),
    ("512", 512, 1.0, "none"),
    ("maskable", 512, 0.7, _FELT),
    ("apple", 180, 0.9, _FELT),
]


def _render(page: Page, side: int, share: float, ground: str) -> bytes:
    page.set_viewport_size({"width": side, "height": side})
    page.set_content(
        f'<body style="margin: {side * (1 - share) / 2}px; overflow: hidden; background: {ground}">'
        + (_STATIC / "icon.svg").read_text()
    )
    return page.screenshot(omit_background=True)


def main() -> None:
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        for name, side, share, ground in _ICONS:
            target = _STATIC / "icons" / f"{name}.png"
            shrink = ["convert", "-", "+dither", "-colors", "48", "-strip", str(target)]
            subprocess.run(shrink, input=_render(page, side, share, ground), check=True)


if __name__ == "__main__":
    main()
