from concurrent.futures import ThreadPoolExecutor

import pytest

from .site import wait_until
from .stalls import stalled_writes
from .writers import started_writers, writing

on_postgresql = pytest.mark.parametrize("site", ["postgresql"], indirect=True)


def kill_in_mid_write(server, writer):
    write = writer.next_write()
    with ThreadPoolExecutor() as threads, stalled_writes(writer.site) as is_in_flight:
        sending = threads.submit(writer.send, write, server)
        try:
            wait_until(is_in_flight)
        finally:
            server.kill()
    assert isinstance(sending.exception(), ConnectionError)
    return write


def test_a_server_killed_in_mid_write_leaves_none_of_it(site):
    """The first leaves a server running, and the second none."""
    writers = started_writers(site)
    cut_off = list(map(kill_in_mid_write, site.servers, writers))
    for writer in writers:
        writer.check()
    site.start()
    for writer, write in zip(writers, cut_off, strict=True):
        assert all(map(writer.deliver, [write, *writer.acknowledged.values()]))
        writer.check()


def test_writers_carry_on_when_one_of_two_servers_is_killed(site):
    writers = started_writers(site)
    with writing(writers):
        for writer in writers:
            writer.wait_for_writes(5)
        site.servers[0].kill()
        for writer in writers:
            writer.wait_for_writes(5)
    for writer in writers:
        writer.check()


@on_postgresql
@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_postgresql_restarted_under_load_loses_nothing(site, postgres, mode):
    writers = started_writers(site)
    workers = [server.pids for server in site.servers]
    with writing(writers):
        for writer in writers:
            writer.wait_for_writes(5)
        with stalled_writes(site) as is_in_flight:
            wait_until(is_in_flight)
            postgres.stop(mode)
        postgres.start()
        for writer in writers:
            writer.wait_for_writes(5)
    assert any(writer.failures for writer in writers)
    assert [server.pids for server in site.servers] == workers
    for writer in writers:
        writer.check()
