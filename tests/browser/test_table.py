from collections import Counter

import pytest
from playwright.sync_api import expect

from games import reads, writes
from games.table.moves import DRAW_CLOSED, DROP, Act
from tests.browser.waiting import intercept, resize
from tests.games.factories import deal, dealt_game, make_game, play, seed_for, sensible_move, stored
from tests.games.views.tables import no_open_joker, own, page_url, repeated_suit, whole_table

NOTE_FLIGHTS = """() => new MutationObserver(() => { window.flown = true; })
    .observe(document.getElementById("table"), { childList: true })"""


@pytest.fixture
def sit(live_server):
    def sit(page, game, pace=0, clock=0):
        cookies = [{"name": k, "value": v, "url": live_server.url} for k, v in own(game).items()]
        page.context.add_cookies(cookies)
        settings = f'{{"pace": {pace}, "clock": {clock}}}'
        page.add_init_script(f"localStorage['table-settings'] ??= '{settings}'")
        page.goto(page_url(game))

    return sit


def phase(page, name):
    expect(page.locator("#table")).to_have_attribute("data-phase", name)


def press(page, act):
    # Forced, since a button that can't be used still says why.
    page.locator(f"[data-act={act}]").tap(force=True)


def raise_card(page, code):
    page.locator(f'.hand-card[data-code="{code}"]').last.press("Space")


def move(page, key):
    with page.expect_response("**/move/*"):
        page.keyboard.press(key)


def laid_out(page):
    return page.locator(".hand-card").evaluate_all("cards => cards.map(c => c.dataset.code)")


def test_a_whole_hand_is_played_by_keyboard(phone, sit):
    game = dealt_game(opponents=["medium", "medium", "medium"])
    sit(phone, game)
    while (game := stored(game)).status == "playing":
        phase(phone, "turn")
        assert Counter(laid_out(phone)) == Counter(reads.view_of(game).cards)
        chosen = sensible_move(game)
        if chosen.act is Act.DECLARE:
            phone.keyboard.press("a")
            phone.locator(".hand-card").last.press("Space")
        elif chosen.card:
            raise_card(phone, chosen.card)
        move(phone, {Act.DRAW_OPEN: "o", Act.DISCARD: "t", Act.DECLARE: "d"}.get(chosen.act, "c"))
    expect(phone.locator(".seat-result")).to_have_count(4)
    assert reads.hand_result(game).seats[0].result in ("won", "lost")


def test_wrong_show_with_a_repeated_suit_is_warned_of_and_costs_80(phone, sit):
    game = dealt_game(wanted=repeated_suit)
    trio = repeated_suit(whole_table(game))
    writes.arrange(game, 1, [trio])
    sit(phone, game)
    phase(phone, "turn")
    phone.locator("#closed-pile").dblclick()
    expect(phone.locator(".hand-card")).to_have_count(14)
    assert stored(game).version == game.version + 1
    phase(phone, "turn")
    expect(phone.locator("#drop-price")).to_have_text("40")
    phone.locator(".hand-card.drawn").tap()
    press(phone, "declare")
    expect(phone.locator("#wrong-show")).to_contain_text("80 points")
    expect(phone.locator("#faults li").first.locator(".card")).to_have_count(3)
    phone.get_by_role("button", name="Declare anyway").tap()
    expect(phone.locator('.seat-result[data-seat="0"]')).to_contain_text("80")
    verdict = reads.hand_result(stored(game)).seats[0].verdict
    assert (verdict.codes[0], list(verdict.groups[0].cards)) == ("repeated_suit", trio)


def test_reload_and_another_language_resume_without_a_replay(phone, sit):
    game = make_game(opponents=["easy"] * 5)
    game = deal(game, seed_for(game, lambda table: table.turn == 1))
    sit(phone, game, pace=1500)
    phase(phone, "playback")
    expect(phone.locator(".opponent.has-turn")).to_have_count(1)
    phone.locator("#skip").tap()
    phase(phone, "turn")
    history = reads.view_of(game).history
    expect(phone.locator("#spoken p")).to_have_count(len(history) + 1)
    phone.get_by_role("button", name="Auto-arrange").tap()
    cards = laid_out(phone)
    for reopen in (phone.reload, phone.locator(".site-header button").tap):
        with phone.expect_navigation():
            reopen()
        phase(phone, "turn")
        expect(phone.locator("#spoken p")).to_have_count(1)
        expect(phone.locator("#moves li")).to_have_count(len(history))
        assert laid_out(phone) == cards
    expect(phone.locator("#prompt")).to_contain_text("आपकी बारी")
    for width, height in [(360, 740), (740, 360), (1280, 720)]:
        resize(phone, width, height)
        size = phone.locator("html").evaluate("page => [page.scrollWidth, page.scrollHeight]")
        assert size == [width, height]


@pytest.mark.parametrize(("motion", "cards_fly"), [("no-preference", True), ("reduce", False)])
def test_drop_asks_and_the_others_finish_the_hand(open_phone, sit, motion, cards_fly):
    game, phone = dealt_game(opponents=["easy", "easy"]), open_phone(reduced_motion=motion)
    sit(phone, game, pace=1500)
    phase(phone, "turn")
    phone.evaluate(NOTE_FLIGHTS)
    press(phone, "drop")
    expect(phone.locator("#drop")).to_contain_text("20 points")
    phone.get_by_role("button", name="Keep playing").tap()
    assert stored(game).version == game.version
    press(phone, "drop")
    phone.get_by_role("button", name="Yes, drop").tap()
    expect(phone.locator("#last-move")).to_contain_text("Meera")
    assert phone.evaluate("Boolean(window.flown)") is cards_fly
    phone.locator("#skip").tap()
    expect(phone.locator(".seat-result")).to_have_count(3)


def test_refused_lost_and_stale_moves_say_so_and_count_once(phone, sit, browser_errors):
    game = dealt_game(wanted=no_open_joker)
    sit(phone, game)
    phase(phone, "turn")
    notice = phone.locator("#notice")
    press(phone, "discard")
    expect(notice).to_contain_text("Draw a card first.")

    intercept(phone, "**/move/*", lambda route: route.fulfill(status=429), times=1)
    press(phone, "draw_open")
    expect(notice).to_contain_text("couldn’t take the move")
    intercept(phone, "**/move/*", lambda route: (route.fetch(), route.abort()), times=1)
    phone.locator("#retry").tap()
    expect(notice).to_contain_text("can’t be reached")
    phone.locator("#retry").tap()
    expect(phone.locator(".hand-card")).to_have_count(14)
    expect(notice).to_be_hidden()
    assert stored(game).version == game.version + 1
    assert len(browser_errors) == 2
    browser_errors.clear()

    phase(phone, "turn")
    phone.locator(".hand-card.drawn").tap()
    press(phone, "discard")
    expect(notice).to_contain_text("just picked up")
    elsewhere = play(stored(game), sensible_move(stored(game)))
    press(phone, "discard")
    expect(notice).to_contain_text("another tab")
    expect(phone.locator(".hand-card")).to_have_count(13)
    assert stored(game).version == elsewhere.version


def test_clock_waits_for_a_dialog_then_misses_the_turn(phone, sit):
    game = play(dealt_game(), DRAW_CLOSED)
    phone.clock.install()
    sit(phone, game, clock=30)
    phase(phone, "turn")
    phone.keyboard.press("?")
    phone.clock.run_for(31_000)
    assert stored(game).version == game.version
    phone.keyboard.press("Escape")
    phone.clock.run_for(31_000)
    expect(phone.locator("#moves")).to_contain_text("You missed a turn.")
    expect(phone.locator(".hand-card")).to_have_count(13)


def test_a_total_below_zero_has_a_true_minus(phone, sit):
    sit(phone, deal(play(dealt_game(), DROP)))
    expect(phone.locator(".table-bar h1")).to_contain_text("Your total: −20")
