"""Large print, four-colour suits and speech."""

import pytest
from playwright.sync_api import expect

from tests.browser import test_entering_hands as pad
from tests.browser.photos import Reader
from tests.browser.test_checker import HAND, held, tap
from tests.browser.test_look import luminance

ENGLISH_VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ lang: "en-IN" }];
speechSynthesis.speak = (line) => spoken.push(line.text);
"""
MISFITS = """() => [...document.querySelectorAll(".picker button")].filter((button) => {
    const { left, right, width, height } = button.getBoundingClientRect();
    const suit = button.querySelector(":not([data-suit]) > .face svg")?.getBoundingClientRect();
    const spills = suit ? suit.right > right : button.scrollWidth > width + 1;
    return width > 0 && (Math.min(width, height) < 44 || left < 0 || right > innerWidth || spills);
}).map((button) => button.outerHTML)"""
INK = r"""(card) => getComputedStyle(card).color.match(/\d+/g).map(Number)"""


def choose(page, *names):
    page.tap("[data-picker-display] summary")
    for name in names:
        page.locator(f'[data-picker-display] [data-display="{name}"]').press("Space")


def test_large_print_is_remembered_stays_on_its_suit_and_speaks(small_phone):
    phone = small_phone
    phone.add_init_script(ENGLISH_VOICE)
    phone.goto("/check/")
    tap(phone, "AS")
    assert phone.evaluate("spoken") == []
    choose(phone, "largePrint", "speech")
    phone.goto("/check/")
    for suit, cards in zip(
        "CDHS", ["3C 2C 9C", "2D 9D", "5H 6H 7H 8H", "2S 4S JS QS KS"], strict=True
    ):
        phone.tap(f'[data-suit="{suit}"]')
        expect(phone.locator("[data-key]:visible")).to_have_count(14)
        tap(phone, cards)
    expect(phone.locator("[data-short-answer]")).to_contain_text("22 points")
    spoken = phone.evaluate("spoken")
    assert (len(spoken), spoken[1], spoken[-1]) == (15, "2 of clubs", "22 points")

    phone.locator('[data-suit="H"]').press("Enter")
    for key in ["Tab", "Tab", "Tab", "ArrowDown", "Enter"]:
        phone.keyboard.press(key)
    assert held(phone).endswith("KS 6H")


def test_four_colours_hold_on_other_pages_and_speech_needs_a_voice(open_phone):
    phone = open_phone("hi")
    phone.add_init_script(ENGLISH_VOICE)
    phone.goto("/check/")
    choose(phone, "fourColours")
    expect(phone.locator("[data-voice-choice]")).to_be_hidden()
    keys = [phone.locator(f".face-{suit}").first.evaluate(INK) for suit in "SHDC"]
    phone.goto("/rules/")
    expect(phone.locator("footer [data-display]")).to_be_checked()
    inks = [phone.locator(f'[data-card$="{suit}"]').first.evaluate(INK) for suit in "SHDC"]
    assert inks == keys
    assert len(set(map(tuple, inks))) == 4
    darkest_card = luminance("#fbe3a0")  # a joker's corner
    assert all((darkest_card + 0.05) / (luminance(bytes(ink).hex()) + 0.05) >= 4.5 for ink in inks)


@pytest.mark.parametrize(("width", "text", "language"), [(360, "200%", "en"), (240, "100%", "hi")])
def test_nothing_runs_off_the_screen_with_enlarged_text_or_zoom(open_phone, width, text, language):
    phone = open_phone(language, viewport={"width": width, "height": 560}, is_mobile=False)
    reader = Reader(phone)
    phone.goto("/check/?mode=show&wild=3C&cards=10H")
    phone.evaluate("size => document.documentElement.style.fontSize = size", text)
    for step in [
        lambda: None,
        lambda: reader.read(f"10S?10C?10H?PJ {HAND}"),
        lambda: choose(phone, "largePrint"),
        lambda: phone.wait_for_selector(".picker-large"),
    ]:
        step()
        assert phone.evaluate(MISFITS) == []
        assert phone.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize("language", ["en", "hi"])
def test_the_score_keypad_fits_the_screen_with_enlarged_text(open_phone, language):
    phone = open_phone(language, viewport={"width": 360, "height": 560}, is_mobile=False)
    pad.start(phone)
    phone.evaluate("document.documentElement.style.fontSize = '200%'")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    results = phone.locator(".pad-results button")
    assert results.evaluate_all("keys => keys.every((key) => key.scrollWidth <= key.clientWidth)")
