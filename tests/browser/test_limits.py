"""What a phone sees of the rate limits, and what another site's script can reach."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from rummy_site.common.rates import ADVICE, CREATING, HANDS
from scorer.exports import export_json
from scorer.models import Sheet
from tests.browser.table_steps import phase
from tests.browser.test_checker import HAND, headline, held, tap
from tests.games.factories import dealt_game
from tests.rummy_site.hosting.limits.conftest import limits  # noqa: F401
from tests.scorer.factories import make_sheet

# ruff: noqa: F811

ASK = """async ([url, { upload, ...options }]) => {
    if (upload) (options.body = new FormData()).set("file", new Blob([upload]));
    const reply = await fetch(url, options).catch(() => null);
    return reply ? [reply.status, reply.headers.get("Retry-After")] : "blocked";
}"""


@pytest.fixture
def refusals(browser_errors):
    """Chromium logs each 429."""
    browser_errors.allow("429")


def test_a_tap_asks_for_one_count_and_one_piece_of_advice_at_most(phone):
    asked = []
    phone.on("request", lambda request: asked.append(request.url.partition("?")[0]))
    phone.goto("/check/")
    for cards in (f"3C {HAND}", "AD"):
        tap(phone, cards)
        phone.get_by_text("Ask the coach").tap()
        expect(phone.locator("[data-coach]")).to_contain_text("away from a show")
    assert [url.split("/")[-2] for url in asked if "/static/" not in url] == [
        "check",
        *["result", "fragment"] * 2,
    ]


def test_the_checker_says_why_it_waits_and_then_answers_by_itself(phone, limits, refusals):
    limits.use_up(HANDS, leave=1)
    limits.use_up(ADVICE)
    phone.goto("/check/")
    tap(phone, f"3C {HAND}")
    expect(phone.locator("[data-unreachable]")).to_contain_text("Too many hands")
    assert sorted(held(phone).split()) == sorted(HAND.split())
    limits.refill(HANDS)
    expect(headline(phone)).to_contain_text("22 points")
    phone.get_by_text("Ask the coach").tap()
    expect(phone.get_by_text("The advice will follow")).to_be_visible()
    limits.now += 1
    expect(phone.locator("[data-coach-verdict]")).to_be_visible()
    expect(phone.get_by_text("The advice will follow")).to_be_hidden()


def test_a_refused_sheet_is_sent_again_with_what_was_typed(phone, limits, refusals):
    names = ['"><b>Asha', "नानी"]
    limits.use_up(CREATING)
    phone.goto("/sheets/")
    for seat, name in enumerate(names, 1):
        phone.fill(f"[name=name{seat}]", name)
    phone.get_by_role("button", name="Start the sheet").click()
    expect(phone.get_by_text("Try again in 3 seconds")).to_be_visible()
    limits.now += 3
    phone.locator("#send-again button").click()
    expect(phone.locator("#board")).to_be_visible()
    assert [player.name for player in Sheet.objects.get().standing.players] == names


def test_a_refused_hint_says_why(phone, sit, limits, refusals):
    sit(phone, dealt_game())
    limits.use_up(ADVICE)
    phase(phone, "turn")
    phone.keyboard.press("h")
    expect(phone.get_by_text("Ask for the hint again").first).to_be_visible()


@pytest.fixture
def other_site(browser, tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, browser.new_context() as context:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            page = context.new_page()
            page.goto(f"http://127.0.0.1:{server.server_port}/")
            yield page
        finally:
            server.shutdown()


def test_another_site_can_read_and_ask_but_not_write(other_site, live_server, limits):
    def ask(address, **options):
        return other_site.evaluate(ASK, [live_server.url + address, options])

    def post(address, body):
        return ask(address, method="POST", body=body, headers={"Content-Type": "application/json"})

    sheet, game = make_sheet(), dealt_game()
    hand = f'{{"cards": "{HAND}", "wild": "3C"}}'
    limits.use_up(HANDS, leave=1)
    assert post("/api/v1/hands/score/", hand) == [200, None]
    assert post("/api/v1/hands/score/", hand) == [429, "1"]
    assert post("/api/v1/advice/", hand) == [200, None]
    key = {"Authorization": f"Bearer {game.key}"}
    assert ask(f"/api/v1/games/{game.id}/", headers=key) == [200, None]
    assert ask(f"/api/v1/sheets/{sheet.id}/", headers={"If-None-Match": "*"}) == [304, None]

    assert ask(f"/api/v1/sheets/{sheet.id}/", credentials="include") == "blocked"
    assert ask(f"/sheets/{sheet.id}/") == "blocked"
    assert post("/api/v1/sheets/", '{"format": "pool", "players": ["A", "B"]}') == "blocked"
    file = export_json(sheet).decode()
    assert ask("/api/v1/sheets/import/", method="POST", upload=file) == "blocked"
    assert Sheet.objects.count() == 1
