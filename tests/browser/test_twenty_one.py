import pytest
from playwright.sync_api import expect

from checker.hands import SpecialShow
from games import reads
from tests.browser.table_steps import move, open_result, phase, stacked_game
from tests.browser.waiting import resize
from tests.games.factories import stored

CARDS_FIT = """(least) => {
    const box = document.querySelector(".hand-groups").getBoundingClientRect();
    const fits = ({ top, bottom, right, width }) =>
        top >= box.top - 1 && bottom <= box.bottom && right <= box.right + 1 && width >= least;
    const cards = [...document.querySelectorAll(".hand-card")];
    const { scrollWidth, scrollHeight } = document.documentElement;
    const still = scrollWidth <= innerWidth && scrollHeight <= innerHeight;
    return still && cards.every((card) => fits(card.getBoundingClientRect()));
}"""


MINE = "AS AS 4S 4S QS QS 2H 2H 6H 6H KH KH 3D 3D JD 7S 10H 5C 9D 10C 9C"


@pytest.fixture
def game(monkeypatch, transactional_db):
    """Seven dublees and a value card, with the eighth dublee on top of the closed pile."""
    return stacked_game(monkeypatch, MINE, "8C 2D JD", preset="twenty_one")


def test_22_cards_fit_a_phone_and_eight_dublees_are_declared(phone, sit, game):
    sit(phone, game)
    phase(phone, "turn")
    move(phone, "c")
    expect(phone.locator(".hand-card")).to_have_count(22)
    expect(phone.locator('[data-status="pure"]')).to_contain_text("/3")
    assert "value card" in phone.locator(".hand-card.valued").first.get_attribute("aria-label")

    for key in "sa":
        phone.keyboard.press(key)
        for width, height, least in [(740, 360, 38), (360, 740, 46)]:
            resize(phone, width, height)
            phone.wait_for_function(CARDS_FIT, arg=least)
    expect(phone.locator(".hand .group.dublee")).to_have_count(8)
    expect(phone.locator(".hand .group.unfinished")).to_have_count(0)
    expect(phone.locator(".hand-status .chip:visible")).to_have_text("Eight dublees")

    phone.locator(".hand-card").last.tap()
    move(phone, "d")
    open_result(phone)
    expect(phone.locator(".hand-result")).to_contain_text("Special show: Eight dublees.")
    verdict = reads.hand_result(stored(game)).seats[0].verdict
    assert verdict.special_show is SpecialShow.EIGHT_DUBLEES
