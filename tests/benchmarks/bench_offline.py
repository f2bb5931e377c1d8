"""The offline pack's size, and how quickly the device answers with the server stopped.

Run with `python -m tests.benchmarks.bench_offline`. Times are the browser's own.
"""

# ruff: noqa: E402 (the tests' steps import models, which need Django set up)

import os
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import django
from playwright.sync_api import sync_playwright

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.benchmarks.timing import percentile, report
from tests.browser.conftest import find_chromium
from tests.browser.offline.rig import Handset, Site
from tests.browser.offline.steps import deal, discard, draw

COLD_STARTS = 7
PAGES = ["/", "/check/", "/rules/", "/sheets/", "/play/"]
VISITS = 5
DISCARDS = 15
LOADED_AT = "performance.timeOrigin + performance.getEntriesByType('navigation')[0].loadEventEnd"
ANSWERED_IN = "performance.getEntriesByType('navigation')[0].responseEnd"


def cold_start(handset):
    """From asking for the home page in a new browser until it has loaded."""
    page = handset.restart()
    asked_at = page.evaluate("Date.now()")
    handset.open("/")
    page.wait_for_function("() => performance.getEntriesByType('navigation')[0].loadEventEnd")
    return page.evaluate(LOADED_AT) - asked_at


def warm_page(handset, address):
    """Until the whole document has come, for a page that was opened once before."""
    handset.open(address)
    return [handset.open(address).evaluate(ANSWERED_IN) for _ in range(VISITS)]


def discards(handset):
    """Until the move is answered: five Hard players' turns, and storing the database."""
    page, times = handset.page, []
    while len(times) < DISCARDS:
        deal(handset, ["hard"] * 5, rules={})
        assert 5 in (page.locator(".opponent").count(), page.locator(".seat-result").count() - 1)
        while len(times) < DISCARDS and not page.locator(".seat-result, #full-result").count():
            draw(page)
            times.append(discard(page).request.timing["responseEnd"])
    return times


def row(name, times, goal):
    figures = (median(times), percentile(times, 0.95), goal)
    return name, len(times), *(f"{milliseconds:.0f} ms" for milliseconds in figures)


def measure(site, handset):
    handset.save_pack()
    size = handset.page.request.get("/offline/pack.json").json()["bytes"]
    site.stop()
    return [
        ("The pack, as transferred", 1, f"{size / 1e6:.2f} MB", "", "8 MB"),
        row("The first start, which makes the database", [cold_start(handset)], 4000),
        row("A cold start", [cold_start(handset) for _ in range(COLD_STARTS)], 1500),
        *(row(f"A warm page: {address}", warm_page(handset, address), 50) for address in PAGES),
        row("A discard with five Hard replies", discards(handset), 600),
    ]


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, kind = Site(Path(folder, "data")), playwright.chromium
        try:
            site.start()
            with closing(Handset(kind, find_chromium(kind), Path(folder, "phone"), site)) as phone:
                rows = measure(site, phone)
        finally:
            site.stop()
    report("Offline", ["Measure", "Runs", "Median", "95th percentile", "Goal"], rows)


if __name__ == "__main__":
    main()
