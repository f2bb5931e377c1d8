"""What moves and sounds at the table, and that none of it is in a player's way."""

import pytest
from playwright.sync_api import expect

from games import reads
from games.table.moves import DRAW_CLOSED
from tests.games.factories import dealt_game, play, stored
from tests.games.views.tables import no_open_joker

from .table_steps import drag_by_mouse, draw, move, phase, raise_card

QUICK = 40  # the same movements as at any pace
ENDLESS = 1_000_000  # so that only a skip can end a movement

NOTE_MOTION = """{
    const animate = Element.prototype.animate;
    globalThis.moved = new Set();
    Element.prototype.animate = function (...how) {
        const flying = this.matches(".flier") && this.firstElementChild.className;
        moved.add(flying ? `flying ${flying.replace(/ (red|wild|printed)/g, "")}` : this.className);
        return animate.apply(this, how);
    };
}"""
NOTE_SIGNALS = """{
    globalThis.signals = new Set();
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "running" });
    AudioBufferSourceNode.prototype.start = () => signals.add("cardSounds");
    OscillatorNode.prototype.start = () => signals.add("chime");
    AudioScheduledSourceNode.prototype.stop = () => {};
    navigator.vibrate = () => signals.add("vibration");
}"""


def at_pace(page, milliseconds):
    """For a pace that the settings don't offer. The form is there before any module runs."""
    page.add_init_script(f"""document.addEventListener("readystatechange", () => {{
        const normal = document.querySelector("[name=pace][value='800']");
        if (normal) normal.value = {milliseconds};
    }})""")


def throw_the_drawn_card(page, game):
    raise_card(page, reads.view_of(stored(game)).cards[-1])
    move(page, "t")
    page.wait_for_selector("#table[data-phase=turn]:not(:has(.drawn))")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_hand_moves_from_the_toss_to_the_points_unless_motion_is_reduced(open_phone, sit, motion):
    page, game = open_phone(reduced_motion=motion), dealt_game()
    page.add_init_script(NOTE_MOTION)
    at_pace(page, QUICK)
    sit(page, game, pace=QUICK)
    draw(page)
    throw_the_drawn_card(page, game)
    page.keyboard.press("x")
    page.get_by_role("button", name="Yes, drop").press("Enter")
    expect(page.locator(".opponent .total b")).to_have_text("40")
    expect(page.locator(".shown-hands .card.back, .flier")).to_have_count(0)
    everything = {"flying coin", "flying card back", "heap", "flying card", "flying points"}
    moved = set(page.evaluate("[...moved]"))
    assert moved >= {*everything, "shown-groups tight"} if motion == "no-preference" else not moved


@pytest.mark.parametrize(("pile", "moves"), [("#closed-pile", 1), ("#open-pile", 0)])
def test_a_tap_on_a_pile_ends_the_deal_but_takes_no_open_card_unseen(phone, sit, pile, moves):
    game = dealt_game(wanted=no_open_joker)
    at_pace(phone, ENDLESS)
    sit(phone, game, pace=ENDLESS)
    phase(phone, "opening")
    phone.locator(pile).tap(force=True)
    phase(phone, "turn")
    expect(phone.locator(".hand-card")).to_have_count(13 + moves)
    assert stored(game).version == game.version + moves


def test_a_mouse_drag_skips_nobodys_turn_and_a_tap_on_a_pile_only_skips(phone, sit):
    game = play(dealt_game(), DRAW_CLOSED)
    phone.emulate_media(reduced_motion="reduce")  # Only the computer's pauses are left.
    at_pace(phone, ENDLESS)
    sit(phone, game, pace=ENDLESS)
    phase(phone, "turn")
    drag_by_mouse(phone, phone.locator(".drawn"), phone.locator("#open-pile"))
    expect(phone.locator(".opponent")).to_have_attribute("aria-current", "true")
    phone.locator("#closed-pile").press("Enter")
    phase(phone, "turn")
    assert stored(game).version == game.version + 1


@pytest.mark.parametrize("switched_off", ["cardSounds", "chime", "vibration"])
def test_each_signal_has_its_own_switch(phone, sit, switched_off):
    game = play(dealt_game(), DRAW_CLOSED)
    phone.add_init_script(NOTE_SIGNALS)
    sit(phone, game)
    phone.locator("#open-menu").tap()
    phone.locator(f"[name={switched_off}]").uncheck()
    phone.reload()
    phase(phone, "turn")
    assert phone.evaluate("[...signals]") == []
    throw_the_drawn_card(phone, game)
    expected = {"cardSounds", "chime", "vibration"} - {switched_off}
    assert set(phone.evaluate("[...signals]")) == expected
