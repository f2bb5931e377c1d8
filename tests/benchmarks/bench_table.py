"""The table's frames on a slow phone, and the weight of its first visit.

Run with `python -m tests.benchmarks.bench_table`. A frame is the time between two animation frame
callbacks, in Chromium with no GPU and a fourfold CPU throttle, at normal speed with sound on.
"""

# ruff: noqa: E402 (the tests' steps import models, which need Django set up)

import os
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from playwright.sync_api import sync_playwright

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.benchmarks.timing import percentile, report
from tests.browser.conftest import PHONE, QUIET, find_chromium
from tests.browser.offline.rig import Site
from tests.browser.offline.steps import CHOOSE, NO_EARLY_WIN

HANDS, TURNS = 3, 3
THROTTLE = 4
GOAL_MS = 50
GOAL_KB = 150
TABLES = {"13 cards": NO_EARLY_WIN, "21 cards": {"rules": "twenty_one"}}
SCREEN = {"viewport": {"width": 360, "height": 560}, "device_scale_factor": 2}
IDLE_MS = 3000

# Files each frame under what the table was doing as it began. Loading is no part of the deal.
RECORD = """{
    const PARTS = { opening: "The deal", showdown: "The showdown" };
    globalThis.frameTimes = [];
    let last, part;
    const note = () => {
        const now = performance.now();
        const table = document.getElementById("table")?.dataset;
        if (part) frameTimes.push([globalThis.label ?? part, now - last]);
        const isSettling = table?.phase === "opening" && !document.getAnimations().length && !part;
        part = table?.phase && !isSettling && (PARTS[table.phase] ?? "Turns");
        last = now;
        requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
}"""
# Playwright's own waits poll the page, and would be measured with it.
UNTIL = """(selector) => new Promise((resolve) => {
    const look = () => (document.querySelector(selector) ? resolve() : setTimeout(look, 250));
    look();
})"""
PLACE_OF = """(selector) => {
    const { x, y, height } = document.querySelector(selector).getBoundingClientRect();
    return [x + 8, y + height / 2];
}"""
WEIGHT = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""
TO_DRAW = "[data-phase=turn] [data-act=drop]:not([hidden])"


def tap(page, selector):
    page.wait_for_timeout(600)
    page.touchscreen.tap(*page.evaluate(PLACE_OF, selector))


def is_playing(page):
    page.evaluate(UNTIL, f"{TO_DRAW}, #full-result")
    return page.evaluate("document.getElementById('table').dataset.phase") == "turn"


def play_hand(page, rules):
    """Every frame of a deal, some turns, a drop and the showdown, at a table of six."""
    page.goto("/play/")
    seats = {f"level{seat}": "easy" for seat in range(1, 6)}
    page.locator("#new-game").evaluate(CHOOSE, {"opponents": "5", **seats, **rules})
    page.locator("#new-game .deal").tap()
    page.wait_for_selector("#table, .seat-result", state="attached")
    if not page.evaluate("Boolean(document.getElementById('table'))"):
        return play_hand(page, rules)  # A computer won at once.
    for _turn in range(TURNS):
        if is_playing(page):
            tap(page, "#closed-pile")
            page.evaluate(UNTIL, "[data-phase=turn] .drawn")
            tap(page, ".drawn")
            tap(page, "[data-act=discard]")
            page.wait_for_timeout(600)
    if is_playing(page):
        page.evaluate("globalThis.label = 'Taps that do nothing, for comparison'")
        for _tap in range(5):
            tap(page, "#prompt")
        page.evaluate("globalThis.label = 'Dropping and skipping'")
        for selector in ("[data-act=drop]", "#drop .danger", "#skip"):
            tap(page, selector)
        page.evaluate(UNTIL, "#full-result")
        page.evaluate("delete globalThis.label")
    page.wait_for_timeout(IDLE_MS)
    return page.evaluate("frameTimes")


def measure(browser, site):
    context = browser.new_context(base_url=site.url, **PHONE | SCREEN)
    context.add_init_script(RECORD)
    page, frames = context.new_page(), defaultdict(list)
    session = context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    for name, rules in TABLES.items():
        for _hand in range(HANDS):
            for part, milliseconds in play_hand(page, rules):
                frames[name, part].append(milliseconds)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    page.goto("/play/")
    page.locator("#today button").tap()
    page.wait_for_selector("#table[data-phase=turn]")
    session.send("Network.clearBrowserCache")
    page.goto(page.url, wait_until="networkidle")
    return frames, page.evaluate(WEIGHT) / 1000


def row(name, part, times):
    slow = sum(time > GOAL_MS for time in times)
    return name, part, len(times), f"{percentile(times, 0.99):.0f} ms", f"{max(times):.0f} ms", slow


def main():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, kind = Site(Path(folder, "data")), playwright.chromium
        try:
            site.start()
            with kind.launch(executable_path=find_chromium(kind), args=QUIET) as browser:
                frames, kilobytes = measure(browser, site)
        finally:
            site.stop()
    columns = ["Table", "While", "Frames", "99th percentile", "Longest", f"Over {GOAL_MS} ms"]
    report("The table's frames", columns, [row(*key, times) for key, times in frames.items()])
    print(f"A first visit transfers {kilobytes:.0f} KB, with headers. The goal is {GOAL_KB} KB.")
    judged = [times for (_, part), times in frames.items() if part in ("The deal", "Turns")]
    sys.exit(max(map(max, judged)) > GOAL_MS or kilobytes > GOAL_KB)


if __name__ == "__main__":
    main()
