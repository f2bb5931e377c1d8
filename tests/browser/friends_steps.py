"""What people do at one table, each on a phone of their own."""

import json
import re
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.conftest import PHONE, USUAL_PATIENCE_MS
from tests.browser.table_steps import draw, move
from tests.browser.waiting import STOPPABLE_CLOCK, wait_until


def make_table(page, name="Asha", format="points", hints=False):  # noqa: A002
    """Gives the link to send."""
    page.goto("/friends/")
    page.fill("#own-name", name)
    page.check(f"[name=format][value={format}]")
    page.set_checked("[name=hints]", hints)
    page.tap("#new-game .deal")
    return path_of(page.input_value(".invite input"))


def path_of(link):
    return re.sub(r"^https?://[^/]+", "", link)


def sit_down(page, link, name):
    page.goto(link)
    page.fill("#own-name", name)
    page.get_by_role("button", name=re.compile("Sit down|बैठें")).tap()
    page.wait_for_selector(".room")


def start(host, *others):
    expect(host.locator(".onward > p")).to_contain_text(str(1 + len(others)))
    host.press("#deal button", "Enter")
    for page in (host, *others):
        page.wait_for_selector("#table[data-phase]")


def seated(host, *guests, **table):
    link = make_table(host, **table)
    for page, name in zip(guests, ["Ravi", "Chitra", "Dev", "Esha", "Farid"], strict=False):
        sit_down(page, link, name)
    start(host, *guests)
    return link


def game_id(page):
    return page.url.split("/")[4]


def watched(site, game):
    return json.loads(site.call(f"/api/v1/games/{game}/watch/").text)


def in_turn(*pages):
    """The phone whose turn it is."""

    def found():
        return [page for page in pages if page.locator("#table[data-phase=turn]").count()]

    wait_until(pages[0], found)
    return found()[0]


def take_a_turn(page):
    """Throws what it drew, so that no turn ever wins."""
    draw(page)
    page.locator(".hand-card.drawn").press("Space")
    card = page.locator(".hand-card.drawn").get_attribute("data-code")
    move(page, "t")
    page.wait_for_selector("#table:not([data-phase=sending], [data-phase=turn])")
    return card


def drop(page):
    page.keyboard.press("x")
    page.press("#drop .danger", "Enter")
    page.wait_for_selector("#table:not([data-phase=sending], [data-phase=turn])")


def leave_on_the_clock(site, game, seconds):
    """The touch tells every phone."""
    time = (datetime.now(UTC) + timedelta(seconds=seconds)).strftime("%Y-%m-%d %H:%M:%S.%f")
    change = f"deadline = '{time}{'Z' if site.url else ''}', touches = touches + 1"
    site.rows(f"UPDATE games_game SET {change} WHERE id = '{game}'")


@contextmanager
def phones_on(browser):
    """Gives a function that opens a phone on a real server. No script of theirs may fail."""
    errors = []
    with ExitStack() as stack:

        def open_phone(server, language="en", pace=0):
            options = {**PHONE, "viewport": {"width": 360, "height": 560}, "base_url": server.url}
            context = stack.enter_context(browser.new_context(**options, locale=f"{language}-IN"))
            context.set_default_timeout(USUAL_PATIENCE_MS)
            context.on("weberror", lambda failure: errors.append(str(failure.error)))
            page, settings = context.new_page(), json.dumps({"pace": pace})
            page.add_init_script(f"{STOPPABLE_CLOCK} localStorage['table-settings'] = '{settings}'")
            return page

        yield open_phone
    assert errors == []
