import re

import pytest

from tests.checker.api.conftest import SCORE, detail, refusal

DEVANAGARI = re.compile("[\u0900-\u097f]")


@pytest.mark.parametrize(
    "fields",
    [{"cards": "5X"}, {"cards": None}, {"wild": 9}, {"deal_show": 7}, {"rules": "x"}, {"x": 1}],
    ids=str,
)
def test_sentences_follow_accept_language_and_codes_do_not(score, fields):
    english, hindi = score(**fields), score("hi-IN,en;q=0.5", **fields)
    assert refusal(hindi) == refusal(english)
    assert DEVANAGARI.search(detail(hindi))
    assert not DEVANAGARI.search(detail(english))


@pytest.mark.parametrize(
    ("method", "body", "content_type"),
    [
        ("PUT", "{}", "application/json"),
        ("POST", "{}", "application/json"),
        ("POST", "[]", "application/json"),
        ("POST", "{", "application/json"),
        ("POST", "{}", "text/plain"),
    ],
)
def test_the_frameworks_own_messages_come_in_hindi(client, method, body, content_type):
    response = client.generic(method, SCORE, body, content_type, headers={"Accept-Language": "hi"})
    assert DEVANAGARI.search(detail(response))


@pytest.mark.parametrize(("cookie", "header"), [("hi", "en"), ("en", "hi")])
def test_the_language_cookie_does_not_override_the_header(client, check, settings, cookie, header):
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = cookie
    response = check(header, wild=None)
    assert response["Content-Language"] == header
    assert bool(DEVANAGARI.search(response.json()["faults"][0]["message"])) is (header == "hi")


def test_a_browser_gets_json_too(client):
    response = client.get("/api/v1/rules/", headers={"Accept": "text/html"})
    assert "standard" in response.json()["presets"]
