"""An evening is played again and again, and each time another of its requests meets a fault.

The scorer does what the screen suggests: goes on, or after a crash looks at the sheet, and repeats
the step only if it isn't there. A seed says for how many steps the network stays down, and whether
the request that a killed browser made had reached the server.
"""

import shutil
from contextlib import closing, suppress
from itertools import count
from random import Random
from threading import Event

import pytest
from playwright.sync_api import Error, expect

from tests.browser.test_entering_hands import tap
from tests.browser.waiting import wait_until

from .network import Network
from .rig import PATIENCE_MS
from .steps import (
    add_hand,
    fill_sheet,
    kinds_on_server,
    server_sheet,
    standings,
    totals_on_server,
)

SEED = 15
GLANCE_MS = 500
FAULTS = ["cut", "lost reply", "killed"]
NAMES = ("Asha", "Bala", "Chitra")


def hand(keys):
    def enter(trial):
        page = trial.handset.page
        page.tap("#add-hand")
        trial.until(expect(page.locator("[data-cell][aria-current=true]")).to_be_visible)
        expect(page.locator("[data-points]")).to_have_text(["", "", ""])
        tap(page, f"{keys} save")

    return enter


def rejoin(trial):
    trial.handset.page.tap("#rejoin-p2")


FIRST_HAND = {
    "p1": {"result": "won"},
    "p2": {"result": "lost", "points": 80},
    "p3": {"result": "first_drop"},
}
# Each step after that hand, with the totals after it.
EVENING = [
    (hand("1 0 middle_drop won"), [10, 120, 20]),
    (rejoin, [10, 21, 20]),
    (hand("first_drop won 3 0"), [30, 21, 50]),
]


class Trial:
    """One run, with its fault."""

    def __init__(self, handset, network, fault, at):
        self.handset, self.network, self.fault = handset, network, fault
        chance = Random(f"{SEED} {fault} {at}")
        self.steps_down = chance.choice([0, 1, len(EVENING)])
        self.is_delivered = fault == "lost reply" or (fault == "killed" and chance.random() < 0.5)
        self.kill, self.struck = handset.killer(), Event()
        self.is_dead = False
        # To lose the reply to a request that only reads is to cut it.
        network.reset(at, self._strike, writes_only=fault == "lost reply")

    def _strike(self, forward):
        print(f"{self.fault}: {self.network.numbered}, down for {self.steps_down} steps")
        self.network.is_down = self.steps_down > 0
        if self.is_delivered:
            forward()
        if self.fault == "killed":
            self.is_dead = True
            self.kill()
        self.struck.set()

    def until(self, assertion, *arguments):
        """In short waits, since one for a navigation does not notice that the browser has died."""
        for _ in range(PATIENCE_MS // GLANCE_MS):
            with suppress(AssertionError):
                return assertion(*arguments, timeout=GLANCE_MS)
            assert not self.is_dead
        return assertion(*arguments, timeout=GLANCE_MS)

    def survives(self, step):
        """If not, the browser has been started again."""
        try:
            step()
        except (Error, AssertionError):
            if not self.is_dead:
                raise
        if not self.is_dead:
            return True
        self.struck.wait()
        with suppress(Error):
            self.handset.close()
        self.handset.start()
        self.is_dead = False
        return False

    def pass_time(self):
        if self.struck.is_set():
            self.steps_down -= 1
            self.network.is_down = self.steps_down > 0

    def score(self, address, act, before, after):
        def step():
            act(self)
            totals = expect(self.handset.page.locator("tfoot td"))
            self.until(totals.to_have_text, list(map(str, after)))
            self.handset.loaded()

        if not self.survives(step):
            shown = standings(self.handset.open(address))
            assert [shown[name] for name in NAMES] in (before, after)
            if shown != dict(zip(NAMES, after, strict=True)):
                step()
        self.pass_time()

    def expect_on_server(self, sheet_id, kinds, totals):
        site = self.network.site
        self.network.reset()
        page = self.handset.open(f"/sheets/{sheet_id}/")
        expect(page.locator("#last-known, [data-state]")).to_have_count(0)
        expect(page.locator("#add-hand")).to_be_visible()
        assert (kinds_on_server(site, sheet_id), totals_on_server(site, sheet_id)) == (
            kinds,
            totals,
        )


@pytest.fixture(scope="module")
def network(shared_site):
    with closing(Network(shared_site)) as network:
        yield network


@pytest.fixture(scope="module")
def relayed_profile(open_handset, network, tmp_path_factory):
    """A pack belongs to the address that it came from, so `saved_profile` won't do."""
    profile = tmp_path_factory.mktemp("relayed")
    network.site.start()
    with open_handset(profile, network) as handset:
        handset.save_pack()
    assert handset.errors == []
    return profile


@pytest.fixture
def phone(open_handset, relayed_profile, network, tmp_path):
    with open_handset(shutil.copytree(relayed_profile, tmp_path / "phone"), network) as handset:
        yield handset
    assert handset.errors == []


def requests_failed_in_turn(run):
    """Until a run is over before its fault comes. A poll may add a request to any run."""
    return next(at for at in count() if not run(at).struck.is_set())


@pytest.mark.parametrize("fault", FAULTS)
def test_every_hand_is_on_screen_at_once_and_on_the_server_once(site, network, phone, fault):
    def run(at):
        network.reset()
        sheet_id, _ = server_sheet(site, phone, FIRST_HAND)
        trial, before = Trial(phone, network, fault, at), [0, 80, 20]
        for act, after in EVENING:
            trial.score(f"/sheets/{sheet_id}/", act, before, after)
            before = after
        trial.expect_on_server(sheet_id, ["hand", "hand", "rejoin", "hand"], before)
        return trial

    assert requests_failed_in_turn(run) >= len(EVENING) * (1 if fault == "lost reply" else 3)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_sheet_on_its_way_online_can_always_be_scored(site, network, phone, fault):
    def put_online(trial, here):
        page = phone.open(f"{here}share/")
        page.tap("#put-online")
        ends = page.locator(".qr-code, #needs-network, #online-problem:not([hidden])")
        trial.until(expect(ends.first).to_be_visible)

    def run(at):
        network.reset()
        fill_sheet(page := phone.open("/device/sheets/"))
        page.get_by_role("button", name="Start the sheet").tap()
        add_hand(page, "won full_count first_drop", 1)
        here, trial = page.url, Trial(phone, network, fault, at)
        trial.survives(lambda: put_online(trial, here))
        network.fault_at = None

        phone.open(here)
        trial.score(here, hand("won 1 0 1 0"), [0, 80, 20], [0, 90, 30])
        network.is_down = False
        if "/device/" in phone.page.url:
            wait_until(
                phone.page, lambda: put_online(trial, here) or "/device/" not in phone.page.url
            )
        trial.expect_on_server(phone.page.url.split("/")[4], ["hand", "hand"], [0, 90, 30])
        return trial

    assert requests_failed_in_turn(run) >= (1 if fault == "lost reply" else 3)
