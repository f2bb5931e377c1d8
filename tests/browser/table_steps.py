"""What a player does at the table, and deals stacked for it."""

import json
from collections import Counter
from random import Random

from playwright.sync_api import expect

from checker.hands import PRESETS, parse_cards
from games.table.shuffle import Seeds, new_pack
from tests.games.factories import dealt_game
from tests.games.views.tables import own, page_url

LAID_OUT = """() => [...document.querySelectorAll(".hand .group")]
    .map((group) => [...group.querySelectorAll(".hand-card")].map((card) => card.dataset.code))
    .map((codes) => codes.join(" ")).join(" | ")"""


def stacked_game(monkeypatch, held, turned, opponents=("easy",), preset="standard", **terms):
    """`turned` is the cut card, the open card, and then the top of the closed pile."""
    held, turned = parse_cards(held), parse_cards(turned)
    rest = list((Counter(new_pack(PRESETS[preset])) - Counter([*held, *turned])).elements())
    Random(0).shuffle(rest)
    others = len(held) * len(opponents)
    pack = (*held, *rest[:others], *turned, *rest[others:])
    monkeypatch.setattr(Seeds, "shuffled", lambda *_arguments: pack)
    return dealt_game(opponents=opponents, preset=preset, **terms)


def sit(page, game, address, **settings):
    """Nothing moves or waits, unless `pace` is given."""
    page.context.add_cookies(
        [{"name": k, "value": v, "url": address} for k, v in own(game).items()]
    )
    kept = json.dumps({"pace": 0, **settings})
    page.add_init_script(f"localStorage['table-settings'] ??= '{kept}'")
    page.goto(page_url(game))


def phase(page, name):
    expect(page.locator("#table")).to_have_attribute("data-phase", name)


def press(page, act):
    # Forced, since a button that can't be used still says why.
    page.locator(f"[data-act={act}]").tap(force=True)


def card(page, code, copy=0):
    return page.locator(f'.hand-card[data-code="{code}"]').nth(copy)


def raise_card(page, code):
    card(page, code, -1).press("Space")


def move(page, key):
    with page.expect_response("**/move/*"):
        page.keyboard.press(key)


def draw(page):
    phase(page, "turn")
    move(page, "c")
    page.wait_for_selector("#table[data-phase=turn] .drawn")


def laid_out(page):
    return page.evaluate(LAID_OUT)


def corner(element):
    """The strip of a card that its neighbour leaves in view."""
    box = element.bounding_box()
    return {"x": box["x"] + 6, "y": box["y"] + box["height"] / 2}


def tap(page, *elements):
    for element in elements:
        page.touchscreen.tap(**corner(element))


def drag_by_finger(page, element, to):
    touch = page.context.new_cdp_session(page)
    steps = [("touchStart", [corner(element)]), ("touchMove", [corner(to)]), ("touchEnd", [])]
    for kind, points in steps:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def drag_by_mouse(page, element, to):
    page.mouse.move(**corner(element))
    page.mouse.down()
    page.mouse.move(**corner(to), steps=3)
    page.mouse.up()


def open_result(page):
    """From the showdown. A key is never taken for the second half of a double tap."""
    page.locator("#full-result").press("Enter")
    page.wait_for_selector(".seat-result")
