from playwright.sync_api import expect

from checker.hands import SpecialShow, value_cards_for
from checker.hands.special_shows import dublees_in
from games import reads
from games.table.moves import DRAW_CLOSED
from tests.browser.test_table import move, phase, sit  # noqa: F401
from tests.games.factories import dealt_game, stored

# The narrowest card, provided that every card is inside the hand's box and nothing scrolls.
CARD_WIDTH = """() => {
    const box = document.querySelector(".hand-groups").getBoundingClientRect();
    const cards = [...document.querySelectorAll(".hand-card")].map((c) => c.getBoundingClientRect());
    const inside = cards.every((c) => c.top >= box.top - 1 && c.bottom <= box.bottom && c.right <= box.right + 1);
    const { scrollWidth, scrollHeight } = document.documentElement;
    const fits = inside && scrollWidth <= innerWidth && scrollHeight <= innerHeight;
    return fits ? Math.min(...cards.map((card) => card.width)) : 0;
}"""  # noqa: E501


def eight_dublees_and_a_value_card(table):
    if dublees_in(table.hands[0]) < 7:
        return False
    cards = table.after(DRAW_CLOSED).hands[0]
    return dublees_in(cards) == 8 and set(cards) & set(value_cards_for(table.wild, table.rules))


def test_22_cards_fit_a_phone_and_eight_dublees_are_laid_out_and_declared(phone, sit):  # noqa: F811
    game = dealt_game(preset="twenty_one", wanted=eight_dublees_and_a_value_card)
    sit(phone, game)
    phase(phone, "turn")
    move(phone, "c")
    expect(phone.locator(".hand-card")).to_have_count(22)
    expect(phone.locator('[data-status="pure"]')).to_contain_text("/3")
    assert "value card" in phone.locator(".hand-card.valued").first.get_attribute("aria-label")

    for key in "sa":
        phone.keyboard.press(key)
        for width, height in [(740, 360), (360, 740)]:
            phone.set_viewport_size({"width": width, "height": height})
            phone.wait_for_function(f"() => ({CARD_WIDTH})() >= 40")
    expect(phone.locator(".hand .group.dublee")).to_have_count(8)
    expect(phone.locator(".hand .group.invalid")).to_have_count(0)
    expect(phone.locator(".hand-status .chip:visible")).to_have_text("Eight dublees")

    phone.locator(".hand-card").last.tap()
    move(phone, "d")
    expect(phone.locator(".hand-result")).to_contain_text("Special show: Eight dublees.")
    verdict = reads.hand_result(stored(game)).seats[0].verdict
    assert verdict.special_show is SpecialShow.EIGHT_DUBLEES
