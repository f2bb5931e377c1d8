"""Getting the pack, replacing it with a new release's, and removing it."""

import shutil

import pytest
from playwright.sync_api import Error, expect

from tests.browser.waiting import close_tab

from .rig import CHECKOUT
from .steps import add_hand, deal, discard, draw, held_cards, start_sheet, totals

SOURCES = ["build/offline", "checker", "games", "locale", "rummy_site", "scorer", "templates"]
MIGRATION = """from django.db import migrations

class Migration(migrations.Migration):
    dependencies = [("games", "{latest}")]
    operations = [migrations.RunSQL("CREATE TABLE of_the_next_release (id integer)")]
"""
PACKS = "async () => (await caches.keys()).filter((name) => name.startsWith('pack-'))"
NOTE_TAKEOVER = "() => void (navigator.serviceWorker.oncontrollerchange = () => (taken = true))"
UNTIL_A_RELEASE_WAITS = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 50));
    return registration.waiting !== null;
}"""


@pytest.fixture
def next_release(site, tmp_path):
    """A copy of the project with another migration, and a mark on its pages."""
    release = tmp_path / "release"
    for folder in [*SOURCES, "tools"]:
        shutil.copytree(CHECKOUT / folder, release / folder)
    for file in ["manage.py", "pyproject.toml"]:
        shutil.copy(CHECKOUT / file, release)
    migrations = release / "games/migrations"
    latest = max(migrations.glob("0*.py")).stem
    (migrations / "9999_next.py").write_text(MIGRATION.format(latest=latest))
    base = release / "templates/site/base.html"
    base.write_text(base.read_text().replace("<body ", "<body data-next-release "))
    yield release
    site.stop()


def test_a_visit_downloads_nothing_and_a_cut_off_download_carries_on(site, new_handset):
    handset, wasm = new_handset, "**/pyodide.asm.wasm"
    handset.context.route(wasm, lambda route: route.abort())
    page = handset.open("/")
    expect(page.locator("html")).to_have_attribute("data-offline", "absent")
    assert not any("pyodide" in url or url.endswith("sw.js") for url in handset.requests)

    with pytest.raises(Error, match="not saved: network"):
        handset.client("save()")
    assert handset.client("state()")["status"] == "absent"

    handset.context.unroute(wasm)
    handset.requests.clear()
    handset.client("save((progress) => (window.progress = progress))")
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    size = page.request.get("/offline/pack.json").json()["bytes"]
    assert page.evaluate("progress") == {"done": size, "total": size}
    fetched = {url.rpartition("/")[2] for url in handset.requests}
    assert "pyodide.asm.wasm" in fetched
    assert not fetched & {"bundle.zip", "python_stdlib.zip"}


def test_a_new_release_waits_for_the_hand_then_migrates_and_removal_keeps_the_data(
    site, handset, next_release
):
    site.stop()
    page, sheet = handset.page, start_sheet(handset)
    add_hand(page, "won 4 2 first_drop", 1)
    game, old_packs = deal(handset), page.evaluate(PACKS)

    site.start(next_release)
    assert page.evaluate(UNTIL_A_RELEASE_WAITS)
    other_tab = handset.open("/", handset.context.new_page())
    site.stop()
    cards = draw(page)
    handset.open(game)
    expect(page.locator("[data-next-release]")).to_have_count(0)
    assert b"of_the_next_release" not in handset.stored_database()

    other_tab.evaluate("caches.open('pack-of-a-later-release').then(() => {})")
    other_tab.evaluate(NOTE_TAKEOVER)
    close_tab(page)
    other_tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    other_tab.wait_for_function("() => window.taken")
    page = handset.page = handset.open(game, other_tab)
    expect(page.locator("[data-next-release]")).to_have_count(1)
    assert held_cards(page) == cards
    assert discard(page).ok
    add_hand(handset.open(sheet), "first_drop won 7", 2)
    assert totals(page) == [20, 42, 27]
    database = handset.stored_database()
    assert b"of_the_next_release" in database
    current, still_downloading = page.evaluate(PACKS)
    assert current not in old_packs
    assert still_downloading == "pack-of-a-later-release"

    assert handset.client("remove()")["status"] == "absent"
    assert page.evaluate(PACKS) == []
    assert handset.stored_database() == database
