"""The browser's own hashes, and the lies about a hand that its check must catch."""

import hashlib
import hmac
import re
from dataclasses import replace
from unittest.mock import patch

from playwright.sync_api import expect

from games import progress, reads
from games.table.moves import DRAW_CLOSED, DRAW_OPEN, DROP
from tests.games import factories
from tests.games.table.tables import discard
from tests.games.views.tables import no_open_joker, own, page_url

HASHES = """async (pairs) => {
    const { hmac, sha256 } = await import("/static/games/sha256.js");
    const { hex } = await import("/static/rummy_site/text.js");
    const utf8 = (text) => new TextEncoder().encode(text);
    return pairs.map(([key, text]) => [sha256(utf8(text)), hmac(utf8(key), utf8(text))].map(hex));
}"""


def test_the_hashes_are_those_of_hashlib(phone):
    texts = ["x" * length for length in range(200)] + ["चाय ☕ 🃏", "🃏" * 1000, "\0\r\n"]
    pairs = [*zip(texts, texts, strict=True), *zip(texts, reversed(texts), strict=True)]
    phone.goto("/")
    assert phone.evaluate(HASHES, [list(pair) for pair in pairs]) == [
        [
            hashlib.sha256(text.encode()).hexdigest(),
            hmac.digest(key.encode(), text.encode(), "sha256").hex(),
        ]
        for key, text in pairs
    ]


class Idler:
    def choose(self, view, *_):
        return discard(view.cards[-1]) if view.must_throw else DRAW_CLOSED


def void_hand():
    """Six seats run through the closed pile three times, after one pickup."""
    with patch.object(progress, "_bot", lambda _level: Idler()):
        game = factories.dealt_game(opponents=["easy"] * 5, wanted=no_open_joker)
        view = reads.view_of(game)
        thrown = next(card for card in view.cards if card != view.open_card)
        game = factories.play(game, DRAW_OPEN, discard(thrown))
        while view := reads.view_of(game):
            game = factories.play(game, Idler().choose(view))
    return game


def check(phone, live_server=None, game=None):
    if game:
        cookies = [{"name": k, "value": v, "url": live_server.url} for k, v in own(game).items()]
        phone.context.add_cookies(cookies)
        phone.goto(page_url(game))
    phone.locator("#fairness button").dispatch_event("click")
    return phone.locator(".findings p")


def expect_finding(found, name):
    expect(found).to_have_attribute("data-finding", name)


def test_an_account_is_followed_through_both_reshuffles(phone, live_server):
    game = void_hand()
    history = reads.hand_result(game).history
    reshuffles = [number for number, step in enumerate(history, 1) if step.reshuffled]
    assert len(reshuffles) == 2
    expect_finding(check(phone, live_server, game), "nothing-kept")

    def after_lie(lie):
        undo = phone.evaluate_handle(
            """(lie) => {
                const [script, seeds] = document.querySelectorAll("#play, .seeds");
                const [text, html] = [script.textContent, seeds.innerHTML];
                const play = JSON.parse(text);
                const drawn = seeds.querySelectorAll("[data-drawn]")[lie.round];
                if (drawn) drawn.querySelector("[data-card]").dataset.card = "none";
                if (lie.step) Object.assign(play.steps[lie.at], lie.step);
                if (lie.held) play.held[1][0] = lie.held;
                script.textContent = JSON.stringify(play);
                return () => ([script.textContent, seeds.innerHTML] = [text, html]);
            }""",
            lie,
        )
        found = check(phone)
        move = re.search(r"move (\d+)", found.inner_text())
        undo.evaluate("undo => undo()")
        return found.get_attribute("data-finding"), move and int(move[1])

    assert after_lie({"round": 0}) == ("other-draw", 3)
    assert after_lie({"round": 1}) == ("other-reshuffle", reshuffles[0] + 1)
    assert after_lie({"round": 2}) == ("other-reshuffle", reshuffles[1] + 1)
    assert after_lie({"at": 0, "step": {"card": "none"}}) == ("other-draw", 1)
    assert after_lie({"at": 1, "step": {"card": "none"}}) == ("not-held", 2)
    assert after_lie({"at": 3, "step": {"reshuffled": True}}) == ("early-reshuffle", 4)
    assert after_lie({"held": "none"}) == ("other-hands", None)


def test_a_server_that_steers_the_start_is_caught(phone, live_server):
    def started_by_the_person(*arguments):
        return replace(deal_next(*arguments), turn=0)

    deal_next, game = progress.deal_next, factories.make_game()
    with patch.object(progress, "deal_next", started_by_the_person):
        game = factories.deal(game, factories.seed_for(game, lambda table: table.turn == 1))
        game = factories.play(game, DROP)
        expect_finding(check(phone, live_server, game), "other-toss")
        game = factories.play(factories.deal(game, "चाय 🃏" * 100), DROP)
        expect_finding(check(phone, live_server, game), "other-starter")
    game = factories.play_out(factories.deal(game, "चाय 🃏" * 100))
    expect_finding(check(phone, live_server, game), "nothing-kept")
