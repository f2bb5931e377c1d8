"""The layers in front of Django, called as an ASGI server calls them."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import wraps

import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection

from rummy_site.common.api.bodies import BODY_REFUSAL
from rummy_site.hosting import bodies, gateway, photo_queue
from rummy_site.hosting.gateway import Gateway
from rummy_site.hosting.live import streams, watcher
from scorer.exports import MAX_FILE_BYTES
from scorer.models import Sheet
from tests.faults.site import wait_until

SCORE, IMPORT = "/api/v1/hands/score/", "/api/v1/sheets/import/"
READ = "/api/v1/hands/read/"
HAND = b'{"cards": "5H 6H 7H 8H 2C 3C 7S JD JS JH 9C 9D 4S", "wild": "7"}'
MEGABYTE = 1024 * 1024


def in_a_loop(test):
    """In another thread, since Playwright's loop may be running in this one."""

    @wraps(test)
    def run(**fixtures):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, asyncio.wait_for(test(**fixtures), 60)).result()

    return run


class Call:
    """A request with a body if it has a `length`, which may be "chunked"."""

    def __init__(self, site, path, length=None, query=b"", **headers):
        headers |= {"host": "localhost", "content-type": "application/json"}
        if length is not None:
            headers["transfer-encoding" if length == "chunked" else "content-length"] = length
        scope = {"type": "http", "http_version": "1.1", "path": path, "query_string": query}
        scope["method"] = "GET" if length is None else "POST"
        scope["headers"] = [(name.encode(), str(text).encode()) for name, text in headers.items()]
        self.unread, self._replies = asyncio.Queue(), asyncio.Queue()
        self.done = asyncio.create_task(site(scope, self.unread.get, self._replies.put))

    def send(self, *parts, last=False):
        for part in parts:
            self.unread.put_nowait({"type": "http.request", "body": part, "more_body": not last})
        return self

    async def hang_up(self):
        self.unread.put_nowait({"type": "http.disconnect"})
        await self.done

    async def start(self):
        status = (await self._replies.get())["status"]
        return status, await self.next_part()

    async def reply(self):
        await self.done
        return await self.start()

    async def next_part(self):
        while not (body := (await self._replies.get())["body"]):
            pass
        return body.decode()

    async def refusal(self):
        status, text = await self.reply()
        return status, json.loads(text)["errors"][0]["code"]


@pytest.fixture
def site():
    return Gateway(WSGIHandler())


def echoing(seen, go_on=None):
    def application(request, start_response):
        seen.append(request)
        assert not go_on or go_on.wait(60)
        start_response("200 OK", [])
        return [b"ok"]

    return Gateway(application)


@pytest.mark.parametrize("length", [len(HAND), "chunked"])
@in_a_loop
async def test_a_body_in_parts_is_read_whole(site, length):
    _, text = await Call(site, SCORE, length).send(HAND[:8]).send(HAND[8:], last=True).reply()
    assert json.loads(text)["points"] == 22


@pytest.mark.parametrize(
    ("path", "status", "said"),
    [
        ("/language/", 413, "larger than 2.5 MB"),
        ("/sheets/import/", 413, "larger than 16 MB"),
        ("/sheets/arrivals/", 413, "larger than 16 MB"),
        (SCORE, 413, "larger than 65536 bytes"),
        (IMPORT, 413, "too_large"),
        (READ, 413, "photo is larger than 15 MB"),
        ("/no/such/page/", 404, "Go to the home page"),
    ],
)
@in_a_loop
async def test_a_promise_of_too_much_is_refused_before_a_byte_is_read(site, path, status, said):
    call = Call(site, path, 300 * MEGABYTE).send(b"x")
    answered, text = await call.reply()
    assert (answered, call.unread.qsize()) == (status, 1)
    assert said in text


def test_a_plain_wsgi_server_refuses_by_size_too(client):
    assert client.post("/language/", CONTENT_LENGTH=str(300 * MEGABYTE)).status_code == 413


@in_a_loop
async def test_a_chunked_body_is_read_no_further_than_its_limit(site):
    call = Call(site, SCORE, "chunked").send(*[b" " * 40_000] * 5)
    assert await call.refusal() == (413, "too_large")
    assert call.unread.qsize() == 3


@in_a_loop
async def test_a_body_that_stops_is_refused_in_the_readers_language(site, monkeypatch):
    monkeypatch.setattr(bodies, "PATIENCE_SECONDS", 0.01)
    assert await Call(site, SCORE, 100).send(b"{").refusal() == (408, "too_slow")
    quick_start = Call(site, IMPORT, MAX_FILE_BYTES).send(b" " * 8 * MEGABYTE)
    assert await quick_start.refusal() == (408, "too_slow")
    status, text = await Call(site, "/language/", 100, **{"accept-language": "hi"}).reply()
    assert status == 408
    assert "समय पर" in text


@in_a_loop
async def test_half_a_body_never_reaches_django():
    seen = []
    await Call(echoing(seen), SCORE, 100).send(b"points=4").hang_up()
    await Call(echoing(seen), SCORE, 100).send(b"points=4", last=True).done
    assert seen == []


@in_a_loop
async def test_large_bodies_share_a_budget_that_small_ones_never_wait_for(site, monkeypatch):
    monkeypatch.setattr(bodies, "MOST_BYTES_HELD", MEGABYTE)
    first = Call(site, IMPORT, MAX_FILE_BYTES).send(b" " * MEGABYTE)

    def another():
        return Call(site, IMPORT, MEGABYTE).send(b" " * MEGABYTE, last=True).refusal()

    assert await another() == (503, "too_many_uploads")
    assert (await Call(site, SCORE, len(HAND)).send(HAND, last=True).reply())[0] == 200
    await first.hang_up()
    assert [await another() for _ in range(2)] == [(400, "empty_file")] * 2


@in_a_loop
async def test_photos_queue_for_one_thread_and_leave_the_rest_for_scores():
    reading, go_on, django = [], threading.Event(), WSGIHandler()

    def application(request, start_response):
        if request["PATH_INFO"] == READ and not request["asgi.scope"][BODY_REFUSAL]:
            reading.append(request)
            assert go_on.wait(60)
        return django(request, start_response)

    site = Gateway(application)

    def post(path):
        return Call(site, path, len(HAND)).send(HAND, last=True)

    photos = [post(READ) for _ in range(photo_queue.MOST_PHOTOS)]
    try:
        assert await post(READ).refusal() == (503, "too_many_photos")
        assert (await post(SCORE).reply())[0] == 200
        assert len(reading) == 1
    finally:
        go_on.set()
    # Each gets as far as the view, which takes no JSON.
    assert {(await call.reply())[0] for call in photos} == {415}
    assert (await post(READ).reply())[0] == 415


@in_a_loop
async def test_a_large_body_reaches_django_whole():
    body = bytes(range(251)) * 6000

    def application(request, start_response):
        start_response("200 OK", [])
        return [str(request["wsgi.input"].read() == body).encode()]

    call = Call(Gateway(application), IMPORT, len(body)).send(body, last=True)
    assert await call.reply() == (200, "True")


@in_a_loop
async def test_a_header_cannot_pose_as_the_proxys_and_a_query_may_be_raw():
    seen = []
    await Call(echoing(seen), "/", query="c=A♠+%20".encode(), x_forwarded_for="10.0.0.9").done
    assert "HTTP_X_FORWARDED_FOR" not in seen[0]
    assert seen[0]["QUERY_STRING"] == "c=A%E2%99%A0+%20"


@in_a_loop
async def test_a_read_given_up_in_a_long_queue_is_never_run():
    seen, go_on = [], threading.Event()
    site = echoing(seen, go_on)
    waiting = [Call(site, "/kept") for _ in range(gateway._LONG_QUEUE + 1)]
    await Call(site, "/given-up").hang_up()
    await asyncio.sleep(0)
    go_on.set()
    assert {await call.reply() for call in [*waiting, Call(site, "/kept")]} == {(200, "ok")}
    assert {request["PATH_INFO"] for request in seen} == {"/kept"}


@in_a_loop
async def test_a_large_reply_goes_in_parts_and_a_reader_that_stops_is_dropped(monkeypatch):
    content, sent = bytes(range(256)) * 1000, []

    def application(_, start_response):
        start_response("200 OK", [])
        return [content]

    async def read_all(message):
        sent.append(message.get("body", b""))

    scope = {"type": "http", "http_version": "1.1", "method": "GET", "path": "/"}
    scope |= {"query_string": b"", "headers": []}
    await Gateway(application)(scope, None, read_all)
    assert (b"".join(sent), max(map(len, sent))) == (content, 64 * 1024)
    monkeypatch.setattr(gateway, "SECONDS_FOR_A_PART", 0.01)
    await Gateway(application)(scope, None, lambda it: asyncio.sleep(999 if "body" in it else 0))


@pytest.fixture
def sheet(transactional_db):
    yield Sheet.objects.create(version=7)
    # The watcher's connection would keep PostgreSQL from dropping the database.
    wait_until(lambda: all(each.name != watcher.THREAD_NAME for each in threading.enumerate()))


@in_a_loop
async def test_past_the_cap_a_stream_is_refused_until_another_ends(settings, sheet):
    settings.MOST_STREAMS = 1
    site, address = Gateway(WSGIHandler()), f"/api/v1/events/{sheet.id}/"
    first = Call(site, address)
    assert await first.start() == (200, 'data: {"version": 7}\n\n')
    while site._streams._room:
        await asyncio.sleep(0.01)
    assert await Call(site, address).refusal() == (503, "too_many_streams")
    await first.hang_up()
    third = Call(site, address)
    assert (await third.start())[0] == 200
    await third.hang_up()


@in_a_loop
async def test_a_quiet_stream_has_heartbeats_and_finds_an_unannounced_write(
    site, sheet, monkeypatch
):
    monkeypatch.setattr(streams, "HEARTBEAT_SECONDS", 0.01)
    monkeypatch.setattr(watcher, "SECONDS_BETWEEN_FULL_LOOKS", 0.05)
    call = Call(site, f"/api/v1/events/{sheet.id}/")
    await call.start()
    assert await call.next_part() == ":\n\n"
    await asyncio.to_thread(_write_as_a_restore_does)
    while (part := await call.next_part()) == ":\n\n":
        pass
    assert part == 'data: {"version": 100000}\n\n'
    await call.hang_up()


def _write_as_a_restore_does():
    Sheet.objects.update(version=100_000)
    connection.close()


def test_under_wsgi_the_stream_is_its_first_event(client, db):
    reply = client.get(f"/api/v1/events/{Sheet.objects.create(version=7).id}/")
    assert reply.content == b'data: {"version": 7}\n\n'
    assert client.get("/api/v1/events/%00/").json()["errors"][0]["code"] == "not_found"
