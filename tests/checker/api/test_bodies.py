import json
from io import BytesIO

import pytest

from checker.api.views import ScoreView
from rummy_site.common.api.bodies import MAX_BODY_BYTES, MAX_NESTING
from tests.checker.api.conftest import HAND, SCORE, refusal

BODY = json.dumps({"cards": HAND, "wild": "9C"}).encode()


@pytest.fixture
def send(client):
    return lambda body: client.post(SCORE, body, "application/json")


@pytest.fixture
def send_unsized(client):
    def post(stream, terminated=True):
        environ = {"wsgi.input": stream, "wsgi.input_terminated": terminated}
        headers = {"CONTENT_TYPE": "application/json", "HTTP_TRANSFER_ENCODING": "chunked"}
        return client.generic("POST", SCORE, **environ, **headers)

    return post


@pytest.mark.parametrize(
    ("body", "code", "attr"),
    [
        (b"{", "parse_error", None),
        (b"\xff\xfe{}", "parse_error", None),
        (b'{"cards": NaN}', "parse_error", None),
        (b'{"cards": 1e999}', "parse_error", None),
        (b'{"cards": %s}' % (b"9" * 5000), "parse_error", None),
        (b'{"wild": "9", "wild": "8"}', "repeated_field", None),
        (rb'{"cards": ["4H", "\u0000"]}', "invalid_character", "cards.1"),
        (rb'{"wild": "\ud800"}', "invalid_character", "wild"),
        (rb'{"rules": {"\udc00": 1}}', "invalid_character", "rules"),
        (rb'{"\udc00": 1, "\udc00": 2}', "invalid_character", "non_field_errors"),
        (b"null", "null", "non_field_errors"),
        (b"[" * MAX_NESTING + b"]" * MAX_NESTING, "invalid", "non_field_errors"),
        (b"[" * (MAX_NESTING + 1) + b"]" * (MAX_NESTING + 1), "too_deep", None),
        (b"[" * 60_000, "too_deep", None),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_unfit_json_is_refused_with_its_cause(send, body, code, attr):
    assert refusal(send(body)) == (400, code, attr)


def test_escaped_emoji_and_a_byte_order_mark_are_read(send):
    body = json.dumps({"cards": HAND.replace("9D", "🃏"), "wild": "9C"})
    assert send(body.encode("utf-8-sig")).json()["points"] == 25


def test_the_size_limit_is_exact(send):
    assert send(BODY.ljust(MAX_BODY_BYTES)).status_code == 200
    assert refusal(send(BODY.ljust(MAX_BODY_BYTES + 1))) == (413, "too_large", None)


def test_a_view_may_take_megabytes(send, monkeypatch):
    monkeypatch.setattr(ScoreView, "max_body_bytes", 4_000_000)
    assert send(BODY.ljust(4_000_000)).json()["points"] == 25


def test_a_body_without_content_length_is_read(send_unsized):
    assert send_unsized(BytesIO(BODY)).json()["points"] == 25


def test_a_large_body_without_content_length_is_not_read_to_its_end(send_unsized):
    stream = BytesIO(BODY.ljust(10 * MAX_BODY_BYTES))
    assert refusal(send_unsized(stream)) == (413, "too_large", None)
    assert stream.tell() == MAX_BODY_BYTES + 1


def test_a_server_that_cannot_find_the_end_of_a_body_asks_for_its_length(send_unsized):
    assert refusal(send_unsized(BytesIO(BODY), terminated=False)) == (411, "length_required", None)


def test_a_form_is_refused_as_the_wrong_type(client):
    assert refusal(client.post(SCORE, {"cards": HAND})) == (415, "unsupported_media_type", None)
