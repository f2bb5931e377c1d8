from playwright.sync_api import expect

from games import reads
from games.bots.player import declaration, discards_of
from games.coach.hints import hint
from games.table.moves import DRAW_CLOSED
from tests.browser.table_steps import move, phase
from tests.browser.waiting import resize
from tests.games.factories import dealt_game, stored

FITS = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const { top, bottom } = document.getElementById("hint-text").getBoundingClientRect();
    return scrollWidth <= innerWidth && Math.max(scrollHeight, bottom) <= innerHeight && top >= 0;
}"""


def first_draw_wins(table):
    view = table.after(DRAW_CLOSED).seen_by(0)
    return declaration(view, discards_of(view))


def follow_hint(phone, game):
    phase(phone, "turn")
    expect(phone.locator("#hint-text")).to_be_hidden()
    game = stored(game)
    advised = hint(reads.view_of(game), game.standing).move
    phone.keyboard.press("h")
    expect(phone.locator(".hinted")).to_have_attribute("data-act", advised.act)
    expect(phone.locator("#spoken")).to_contain_text(phone.inner_text("#hint-move"))
    assert stored(game).version == game.version
    if advised.card:
        raised = phone.locator('.hand-card[aria-pressed="true"]')
        expect(raised).to_have_attribute("data-code", advised.card)
    for width, height in [(740, 360), (360, 740)]:
        resize(phone, width, height)
        assert phone.evaluate(FITS)
    move(phone, phone.get_attribute(".hinted", "aria-keyshortcuts").lower())


def test_hint_points_at_a_pile_then_a_card_and_lays_out_a_valid_show(phone, sit):
    game = dealt_game(rules={"drops": False})
    sit(phone, game)
    follow_hint(phone, game)
    expect(phone.locator(".hand-card")).to_have_count(14)
    follow_hint(phone, game)

    game = dealt_game(wanted=first_draw_wins)
    sit(phone, game)
    phase(phone, "turn")
    move(phone, "c")
    expect(phone.locator(".hand-card")).to_have_count(14)
    follow_hint(phone, game)
    expect(phone.locator("#prompt")).to_have_text("You win the hand!")
    assert reads.hand_result(stored(game)).seats[0].verdict.valid
