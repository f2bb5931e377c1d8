"""The hand calls and advice. Tests without `db` would fail if they touched the database."""

import pytest
from django.utils.html import escape
from drf_spectacular.generators import SchemaGenerator

from checker.api.views import ScoreView
from checker.hands import Card, parse_cards
from rummy_site.common.rates import ADVICE, CREATING, HANDS, PHOTOS, READING, UPLOADS, Rate
from rummy_site.hosting.limits import counting
from scorer import rates
from scorer.ledger.entries import Result
from scorer.ledger.scores import Claim
from tests.checker.api.conftest import CHECK, HAND, SCORE, SHOW, detail, refusal
from tests.scorer.factories import make_sheet, play

BODY = {"cards": HAND, "wild": "9C"}


def score(client, address="127.0.0.1", **headers):
    return client.post(SCORE, BODY, "application/json", REMOTE_ADDR=address, headers=headers)


@pytest.mark.parametrize(
    ("rate", "address", "body"),
    [
        (HANDS, SCORE, BODY),
        (HANDS, CHECK, {"groups": SHOW, "wild": "9C"}),
        (ADVICE, "/api/v1/advice/", BODY),
    ],
)
def test_a_call_too_many_is_told_how_long_to_wait(client, limits, rate, address, body):
    limits.use_up(rate, leave=1)
    last, refused = (client.post(address, body, "application/json") for _ in range(2))
    assert last.status_code == 200
    assert refusal(refused) == (429, "throttled", None)
    assert refused.json()["type"] == "client_error"
    limits.now += int(refused["Retry-After"])
    assert client.post(address, body, "application/json").status_code == 200


@pytest.mark.parametrize(
    ("rate", "address"),
    [
        (HANDS, "/check/"),
        (HANDS, "/check/result/"),
        (ADVICE, "/play/advice/"),
        (ADVICE, "/play/advice/fragment/"),
    ],
)
def test_a_refused_page_keeps_the_cards_in_its_link(client, limits, rate, address):
    limits.use_up(rate, leave=1)
    assert client.get(address, BODY).status_code == 200
    page = client.get(address, BODY, headers={"Accept-Language": "hi"})
    assert (page.status_code, page["Retry-After"]) == (429, "1")
    assert "no-store" in page["Cache-Control"]
    assert "1 सेकंड बाद" in page.text
    assert f'href="{escape(page.wsgi_request.get_full_path())}"' in page.text


def test_photos_have_a_rate_of_their_own(client, limits):
    for rate in (HANDS, UPLOADS):
        limits.use_up(rate)
    limits.use_up(PHOTOS, leave=1)
    assert [client.post("/api/v1/hands/read/").status_code for _ in range(2)] == [400, 429]


def test_the_api_follows_accept_language_and_not_the_pages_cookie(client, limits):
    limits.use_up(HANDS)
    client.cookies["django_language"] = "hi"
    assert detail(score(client)).endswith("Try again in 1 second.")
    client.cookies["django_language"] = "en"
    assert "1 सेकंड बाद" in detail(score(client, accept_language="hi"))


@pytest.mark.parametrize(
    ("rate", "method", "address"),
    [
        (HANDS, "GET", "/check/reading/"),
        (ADVICE, "GET", "/play/x/hint/"),
        (ADVICE, "GET", "/play/x/hands/1/review/"),
        (ADVICE, "GET", "/play/x/hands/1/review/position/"),
        (UPLOADS, "POST", "/sheets/import/"),
        (UPLOADS, "POST", "/sheets/arrivals/"),
    ],
)
def test_a_costly_page_is_refused_before_it_reads_anything(client, limits, rate, method, address):
    limits.use_up(rate)
    assert client.generic(method, address).status_code == 429


@pytest.mark.parametrize("call", ["hint/", "hands/1/review/"])
def test_a_costly_call_is_refused_before_its_key_is_looked_up(client, limits, call):
    limits.use_up(ADVICE)
    assert refusal(client.get(f"/api/v1/games/x/{call}")) == (429, "throttled", None)


@pytest.mark.parametrize(
    "address",
    [
        *(f"/sheets/{{}}/{page}" for page in ("stats/", "hands/1/")),
        *(
            f"{root}/sheets/{{}}/{page}"
            for root in ("", "/api/v1")
            for page in ("export.json", "export.csv", "history/")
        ),
    ],
)
def test_reading_a_whole_sheet_costs_by_its_length(client, limits, db, monkeypatch, address):
    monkeypatch.setattr(rates, "_ENTRIES_A_TOKEN", 1)
    loser = Claim(Result.LOST, cards=tuple(parse_cards(HAND)))
    address = address.format(play(make_sheet("points", 2), Card("9C"), p1="won", p2=loser).id)
    limits.use_up(READING, leave=3)
    last, refused = client.get(address), client.get(address)
    assert (last.status_code, refused.status_code) == (200, 429)
    limits.now += int(refused["Retry-After"])
    assert client.get(address).status_code == 200


def test_refused_calls_do_not_lengthen_the_wait(client, limits):
    limits.use_up(UPLOADS)
    assert {counting.count_in_process(UPLOADS, "127.0.0.1") for _ in range(500)} == {1}


def test_a_long_rest_saves_up_no_more_than_one_bucket(client, limits):
    score(client)
    limits.now += 86_400
    limits.use_up(HANDS)
    assert score(client).status_code == 429


@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ("192.0.2.1", "192.0.2.2", 200),
        ("2001:db8:0:1::1", "2001:DB8:0:1:ffff::9", 429),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", 200),
        ("::ffff:192.0.2.1", "192.0.2.1", 429),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", 200),
        ("fe80::1%eth0", "fe80::2", 429),
        ("not:an:address", "", 200),
    ],
)
def test_a_client_is_an_address_or_an_ipv6_home(client, limits, monkeypatch, first, second, status):
    monkeypatch.setattr(ScoreView, "rate", Rate("one", at_once=1, each_minute=1))
    assert score(client, first).status_code == 200
    assert score(client, second).status_code == status


def test_memory_is_bounded_and_a_busy_client_is_not_forgotten(limits, monkeypatch):
    monkeypatch.setattr(counting, "MOST_COUNTERS", 10)
    limits.use_up(HANDS, "busy")
    for other in range(100):
        assert not counting.count_in_process(HANDS, str(other))
        assert counting.count_in_process(HANDS, "busy")
    assert len(counting._full_at) == 10


def test_polls_and_reads_go_on_when_every_rate_is_used_up(client, limits, db):
    sheet = make_sheet()
    for rate in (HANDS, ADVICE, UPLOADS, READING, CREATING):
        limits.use_up(rate)
    assert client.get(f"/sheets/{sheet.id}/poll/", {"version": sheet.version}).status_code == 204
    for address in (f"/api/v1/sheets/{sheet.id}/", "/sheets/", "/sheets/import/", "/healthz"):
        assert client.get(address).status_code == 200
    assert client.options("/api/v1/sheets/import/").status_code == 200


def test_the_limits_can_be_turned_off(client, limits, settings, db):
    limits.use_up(HANDS)
    limits.use_up(CREATING)
    settings.RATE_LIMITS = False
    assert score(client).status_code == 200
    assert client.post("/play/").status_code == 302


def test_the_schema_gives_a_429_to_the_limited_calls_alone():
    paths = SchemaGenerator().get_schema(public=True)["paths"]
    refusals = {
        path.removeprefix("/api/v1/"): call["responses"]["429"]
        for path, calls in paths.items()
        for call in calls.values()
        if "429" in call["responses"]
    }
    assert sorted(refusals) == [
        "advice/",
        "clubs/",
        "clubs/import/",
        "clubs/{id}/draws/",
        "clubs/{id}/export.csv",
        "clubs/{id}/export.json",
        "clubs/{id}/import/",
        "clubs/{id}/sheets/",
        "clubs/{id}/tables/",
        "games/",
        "games/{id}/hands/{number}/review/",
        "games/{id}/hint/",
        "games/{id}/record/",
        "games/{id}/rematch/",
        "hands/check/",
        "hands/read/",
        "hands/score/",
        "set-deals/",
        "sheets/",
        "sheets/import/",
        "sheets/{id}/export.csv",
        "sheets/{id}/export.json",
        "sheets/{id}/history/",
        "sheets/{id}/proposals/{player}/",
    ]
    assert all("Retry-After" in reply["headers"] for reply in refusals.values())
