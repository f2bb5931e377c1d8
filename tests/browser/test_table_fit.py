"""The whole table is on the screen, and its first visit is light."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.games.factories import dealt_game

from .table_steps import draw, phase
from .waiting import SETTLE, resize

SMALL_PHONES = [(360, 560), (375, 553), (320, 568)]
OTHER_SCREENS = [(360, 740), (740, 360), (768, 1024), (1280, 720)]

# What is off the screen, hard to tap, spilling out of its box, or lying on something else.
MISFITS = """(mayScrollDown) => {
    const shown = (selector) => [...document.querySelectorAll(selector)]
        .filter((each) => each.checkVisibility({ visibilityProperty: true }));
    const box = (each) => each.getBoundingClientRect();
    const targets = shown("#table :is(.tool, .button, button.pile)");
    const parts = [...targets, ...shown("#table :is(h1, .seat, .cut, .talk, .hand .group)")];
    const floor = mayScrollDown ? Infinity : innerHeight;
    const isOff = ({ left, top, right, bottom }) =>
        Math.min(left, top, innerWidth - right, floor - bottom) < -1;
    const overlap = (a, b) => Math.min(
        a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
    const found = {
        off: parts.filter((each) => isOff(box(each))),
        small: targets.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44),
        spilling: shown("#table :is(.tool, .button, .talk, .pile)")
            .filter((each) => each.scrollWidth > each.clientWidth + 1),
        covered: parts.filter((a) => parts.some((b) => a !== b && overlap(box(a), box(b)))),
        unreachable: targets.filter((each) => {
            const { x, y, width, height } = box(each);
            const top = document.elementFromPoint(x + width / 2, y + height / 2);
            return top && !each.contains(top);
        }),
        scrolling: shown("html").filter((page) =>
            page.scrollWidth > visualViewport.width || page.scrollHeight > floor),
    };
    return Object.entries(found).flatMap(([fault, all]) =>
        all.map((each) => `${fault}: ${each.id || each.className || each.tagName}`));
}"""


def misfits(page, screens, *, may_scroll_down=False):
    found = {}
    for screen in screens:
        resize(page, *screen)
        found[screen] = page.evaluate(MISFITS, may_scroll_down)
    return {screen: each for screen, each in found.items() if each}


@pytest.mark.parametrize(
    ("language", "preset", "least_card"), [("en", "standard", 40), ("hi", "twenty_one", 30)]
)
def test_six_seats_fit_every_screen_from_the_deal_to_the_showdown(
    open_phone, sit, language, preset, least_card
):
    page = open_phone(language, reduced_motion="reduce", is_mobile=False)
    sit(page, dealt_game("pool", ["easy"] * 5, preset), warn=False)
    phase(page, "turn")
    assert misfits(page, SMALL_PHONES) == {}
    draw(page)
    page.keyboard.press("a")
    page.locator(".hand-card").last.press("Space")
    assert misfits(page, OTHER_SCREENS + SMALL_PHONES) == {}
    assert page.locator(".hand-card").first.bounding_box()["width"] >= least_card

    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert misfits(page, SMALL_PHONES[:1], may_scroll_down=True) == {}
    page.evaluate("document.documentElement.style.fontSize = ''")

    page.keyboard.press("d")
    phase(page, "showdown")
    assert misfits(page, OTHER_SCREENS + SMALL_PHONES) == {}


def test_the_table_uses_a_desktops_room(open_phone, sit):
    page = open_phone(viewport={"width": 1440, "height": 900}, is_mobile=False)
    sit(page, dealt_game(opponents=["easy"] * 3))
    phase(page, "turn")
    page.evaluate(SETTLE)
    left, _top, right = (seat.bounding_box() for seat in page.locator(".opponent").all())
    assert right["x"] - left["x"] > 1000
    assert page.locator(".hand-card").first.bounding_box()["width"] > 100


def test_first_visit_compresses_to_under_150_kb(open_phone, sit):
    page, replies = open_phone("hi"), []
    page.on("requestfinished", lambda request: replies.append(request.response()))
    sit(page, dealt_game(opponents=["easy"] * 5, preset="twenty_one"))
    page.wait_for_load_state("networkidle")
    expect(page.locator(".hand-card")).to_have_count(21)
    assert 50_000 < sum(len(gzip.compress(reply.body())) for reply in replies) < 150_000
