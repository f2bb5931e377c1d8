"""Creating and importing, which are counted in the database."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client

from games.models import Game
from rummy_site.common.api.views import CreatingView
from rummy_site.common.rates import CREATING, IMPORTING, UPLOADS, Rate
from rummy_site.common.records.models import Ownership, Receipt
from rummy_site.hosting.limits.counting import CLOCK_SKEW
from rummy_site.hosting.limits.models import Counter
from scorer.exports import export_json
from scorer.models import EntryRow, Sheet
from tests.checker.api.conftest import refusal
from tests.scorer.factories import make_sheet

pytestmark = pytest.mark.django_db
FIRST, SECOND = "a" * 40, "b" * 40
TABLE = {"format": "pool", "rules": "standard", "name1": "Asha", "name2": "Dev"}


def api(client, address, body, key=FIRST, **meta):
    headers = {"Idempotency-Key": key}
    return client.post(f"/api/v1/{address}", body, "application/json", headers=headers, **meta)


def api_sheet(client, key=FIRST, **meta):
    return api(client, "sheets/", {"format": "pool", "players": ["Asha", "Dev"]}, key, **meta)


def form(client, address, key, **fields):
    return client.post(address, {"idempotency_key": key, **fields})


def upload(data):
    return SimpleUploadedFile("sheet.json", data)


def stored():
    return [model.objects.count() for model in (Sheet, EntryRow, Game, Receipt, Ownership)]


@pytest.fixture
def ways(client):
    """Every way to make a sheet or a game, each taking an idempotency key."""
    file = export_json(make_sheet())
    again = client.post("/play/", REMOTE_ADDR="192.0.2.9").url + "again/"

    def arrive(step):
        return lambda key: client.post(
            "/sheets/arrivals/", {"step": step, "key": key, "file": upload(file)}
        )

    return {
        "sheet": lambda key: form(client, "/sheets/", key, **TABLE),
        "game": lambda key: form(client, "/play/", key),
        "rematch": lambda key: form(client, again, key),
        "api sheet": lambda key: api_sheet(client, key),
        "api game": lambda key: api(
            client, "games/", {"format": "pool", "opponents": ["easy"]}, key
        ),
        "import": lambda key: form(client, "/sheets/import/", key, file=upload(file)),
        "api import": lambda key: api(client, "sheets/import/", file, key),
        "receive": arrive("receive"),
        "claim": arrive("claim"),
    }


@pytest.mark.parametrize(
    ("way", "rate"),
    [(way, CREATING) for way in ("sheet", "game", "rematch", "api sheet", "api game")]
    + [(way, IMPORTING) for way in ("import", "api import", "receive", "claim")],
)
def test_one_too_many_stores_nothing_while_a_repeat_is_answered(limits, ways, way, rate):
    create = ways[way]
    limits.use_up(rate, leave=1)
    status = create(FIRST).status_code
    before = stored()
    refused = create(SECOND)
    assert (refused.status_code, int(refused["Retry-After"])) == (429, 60 / rate.each_minute)
    assert create(FIRST).status_code == status < 400
    assert stored() == before
    limits.now += int(refused["Retry-After"])
    assert create(SECOND).status_code == status
    assert stored() != before


def test_pages_and_the_api_share_one_count_for_each_client(client, limits):
    limits.use_up(CREATING, leave=1)
    assert client.post("/play/").status_code == 302
    assert refusal(api_sheet(client)) == (429, "throttled", None)
    assert api_sheet(client, REMOTE_ADDR="192.0.2.1").status_code == 201


def test_refused_forms_and_files_cost_no_sheet(client, limits):
    assert "aria-invalid" in form(client, "/sheets/", FIRST, **TABLE | {"name2": "asha"}).text
    assert api(client, "games/", {}).status_code == 400
    assert form(client, "/sheets/import/", FIRST, file=upload(b"[]")).status_code == 400
    assert not Counter.objects.exists()


def test_files_that_are_refused_cannot_be_sent_without_end(client, limits):
    limits.use_up(UPLOADS, leave=1)
    assert api(client, "sheets/import/", b"[]").status_code == 400
    assert refusal(api(client, "sheets/import/", b"[]")) == (429, "throttled", None)


def test_a_counter_holds_no_address_and_depends_on_the_secret_key(client, limits, settings):
    api_sheet(client, FIRST, REMOTE_ADDR="192.0.2.1")
    settings.SECRET_KEY = "another site"
    api_sheet(client, SECOND, REMOTE_ADDR="192.0.2.1")
    assert Counter.objects.count() == 2
    assert "192.0.2" not in str(list(Counter.objects.values()))


def test_idle_counters_are_deleted_and_busy_ones_kept(client, limits):
    limits.use_up(IMPORTING, "busy")
    limits.use_up(CREATING, "idle")
    limits.now += 10 * 60
    api_sheet(client)
    assert [counter.full_at > limits.now for counter in Counter.objects.all()] == [True, True]


def test_a_clock_set_back_blocks_nobody_and_leaves_no_counter_behind(client, limits):
    limits.use_up(CREATING)
    limits.use_up(IMPORTING, "gone home")
    limits.now -= 5 * 3600
    assert api_sheet(client).status_code == 201
    assert [counter.full_at for counter in Counter.objects.all()] == [limits.now + 3]


def test_a_server_whose_clock_is_a_little_slow_refills_nothing(client, limits):
    limits.use_up(CREATING)
    limits.now -= CLOCK_SKEW - 1
    assert int(api_sheet(client)["Retry-After"]) == CLOCK_SKEW + 2


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("counter", ["new", "idle", "in use"])
def test_racing_servers_let_exactly_the_allowed_number_through(limits, monkeypatch, counter):
    rate = Rate("creating", at_once=3, each_minute=1, shared=True)
    monkeypatch.setattr(CreatingView, "creation_rate", rate)
    homes = ["192.0.2.1", "192.0.2.2"]
    for home in homes if counter != "new" else ():
        api_sheet(Client(), "", REMOTE_ADDR=home)
    limits.now += 3600 if counter == "idle" else 0
    barrier = Barrier(12, timeout=30)

    def create(home):
        barrier.wait()
        try:
            return api_sheet(Client(), "", REMOTE_ADDR=home).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(12) as pool:
        statuses = list(pool.map(create, homes * 6))
    allowed = 2 if counter == "in use" else 3
    assert sorted(statuses[::2]) == [201] * allowed + [429] * (6 - allowed)
    assert sorted(statuses[1::2]) == sorted(statuses[::2])
    assert Sheet.objects.count() == (8 if counter == "idle" else 6)
