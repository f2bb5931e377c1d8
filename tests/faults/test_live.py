"""Live events and slow phones, on real servers that share a database."""

import json
import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from rummy_site.hosting.database_settings import THREADS_PER_WORKER
from tests.events import following

from .site import wait_until

HAND = {"p1": {"result": "won"}, "p2": {"result": "first_drop"}}


def call(server, path, body, record=None):
    key = {"Authorization": f"Bearer {record['key']}"} if record else {}
    reply = server.call(f"/api/v1/{path}", body, key)
    assert reply.status in (200, 201), reply.text
    return json.loads(reply.text)


def new_sheet(server):
    return call(server, "sheets/", {"format": "points", "players": ["Asha", "Raj"]})


def add_hand(server, sheet, version):
    call(server, f"sheets/{sheet['id']}/hands/", {"version": version, "results": HAND}, sheet)


def test_a_viewer_on_one_server_gets_an_event_for_each_change_made_on_another(site):
    writer, watched = site.servers
    sheet, other = new_sheet(writer), new_sheet(writer)
    with following(watched.port, sheet["id"]) as (reply, events):
        assert next(events) == {"version": 1}
        for version in range(1, 6):
            add_hand(writer, other, version)
            add_hand(writer, sheet, version)
        assert [next(events) for _ in range(5)] == [{"version": n} for n in range(2, 7)]
        site.rows(f"UPDATE scorer_sheet SET version = 100000 WHERE id = '{sheet['id']}'")
        add_hand(writer, sheet, 100_000)
        assert next(events)["version"] >= 100_000  # A restore's leap is not counted out.
    assert reply.headers["Content-Type"] == "text/event-stream"
    assert reply.headers["X-Accel-Buffering"] == "no"
    assert not reply.headers["Content-Encoding"]


def test_a_games_events_need_no_key_and_hold_only_its_version(site):
    writer, watched = site.servers
    game = call(writer, "games/", {"format": "points", "opponents": ["easy"]})
    with following(watched.port, game["id"]) as (_, events):
        call(writer, f"games/{game['id']}/finish/", {"version": 1}, game)
        assert [next(events), next(events)] == [{"version": 1}, {"version": 2}]


def test_a_count_sent_in_and_a_hand_in_a_club_are_events_with_the_same_version(site):
    writer, watched = site.servers
    club = call(writer, "clubs/", {"name": "Saturday", "members": ["Asha", "Raj"]})
    sheet = call(writer, f"clubs/{club['id']}/sheets/", {"members": ["m1", "m2"]}, club)
    count = json.dumps({"version": 1, "result": "won"})
    with following(watched.port, sheet["id"]) as (_, events):
        assert next(events) == {"version": 1}
        with closing(HTTPConnection("127.0.0.1", writer.port)) as phone:
            address = f"/api/v1/sheets/{sheet['id']}/proposals/p1/"
            phone.request("PUT", address, count, {"Content-Type": "application/json"})
            assert phone.getresponse().status == 200
        assert next(events) == {"version": 1, "touches": 1}
    with following(watched.port, club["id"]) as (_, events):
        add_hand(writer, sheet, 1)
        assert [next(events), next(events)] == [{"version": 2}, {"version": 2, "touches": 1}]


def test_a_deletion_is_the_last_event(site):
    writer, watched = site.servers
    sheet = new_sheet(writer)
    with following(watched.port, sheet["id"]) as (_, events):
        address, key = f"/api/v1/sheets/{sheet['id']}/?version=1", f"Bearer {sheet['key']}"
        assert writer.call(address, headers={"Authorization": key}, method="DELETE").status == 204
        assert list(events) == [{"version": 1}, {"version": 2, "deleted": True}]
    assert watched.call(f"/api/v1/events/{sheet['id']}/").status == 404


@pytest.mark.parametrize("site", ["postgresql"], indirect=True)
def test_streams_end_when_the_watcher_loses_the_database_and_work_again_after(site):
    server = site.servers[0]
    sheet = new_sheet(server)
    end_watchers = (
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
        "WHERE query LIKE 'SELECT known.key%' AND datname = current_database()"
    )
    with following(server.port, sheet["id"]) as (_, events):
        add_hand(server, sheet, 1)
        assert [next(events), next(events)] == [{"version": 1}, {"version": 2}]
        wait_until(lambda: site.rows(end_watchers))
        assert list(events) == []
    with following(server.port, sheet["id"]) as (_, events):
        add_hand(server, sheet, 2)
        assert [next(events), next(events)] == [{"version": 2}, {"version": 3}]


@pytest.mark.parametrize("site", ["sqlite"], indirect=True)
def test_streams_and_half_sent_bodies_hold_no_thread(site):
    server = site.servers[0]
    sheet = new_sheet(server)
    head = b"POST /api/v1/hands/score/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n"
    body = b'{"cards": "5H 6H 7H 8H 2C 3C 7S JD JS JH 9C 9D 4S", "wild": "7"}'.ljust(100)
    with ExitStack() as stack:
        phones = []
        for _ in range(2 * THREADS_PER_WORKER):
            stack.enter_context(following(server.port, sheet["id"]))
            phones.append(stack.enter_context(socket.create_connection(("127.0.0.1", server.port))))
            phones[-1].sendall(head + b"Content-Type: application/json\r\n\r\n" + body[:8])
        assert server.call("/").status == 200
        for phone in phones:
            phone.sendall(body[8:])
            assert phone.recv(12) == b"HTTP/1.1 200"
