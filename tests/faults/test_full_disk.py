import json
from contextlib import nullcontext

import pytest

from .disks import database_on, filled, no_file_may_be_written, small_disk
from .site import Site, wait_until
from .writers import started_writers


def write_until_refused(writer):
    """A file has some room of its own, so the first few writes may still fit."""

    def refused():
        write = writer.next_write()
        reply = writer.send(write, language="hi")
        return reply.status == 503 and (write, reply)

    write, reply = wait_until(refused)
    [error] = json.loads(reply.text)["errors"]
    assert (error["code"], reply.getheader("Retry-After")) == ("database_unavailable", "5")
    assert "फिर कोशिश करें" in error["detail"]
    return write


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_full_disk_refuses_writes_whole_and_is_still_read(request, database, tmp_path):
    postgres = request.getfixturevalue("postgres") if database == "postgresql" else None
    with (
        small_disk() as disk,
        database_on(disk, postgres) if postgres else nullcontext() as url,
        Site(tmp_path if postgres else disk, url, servers=1) as site,
    ):
        writers = started_writers(site)
        with filled(disk):
            refused = list(map(write_until_refused, writers))
            for writer in writers:
                writer.check()
                assert writer.read().status == 200
            # Each of these new viewers would be noted in the database, if there were room.
            assert {site.call(f"/sheets/{writers[0].id}/").status for _ in range(50)} == {200}
        for writer, write in zip(writers, refused, strict=True):
            assert writer.send(write).status == 200
            writer.check()
    cause = "No space left on device" if postgres else "disk is full"
    assert cause in "".join(site.servers[0].log)


def test_a_database_that_can_write_nothing_acknowledges_nothing(request, site):
    writers = started_writers(site)
    writes = [writer.next_write() for writer in writers]
    with no_file_may_be_written(site, site.url and request.getfixturevalue("postgres")):
        for writer, write in zip(writers, writes, strict=True):
            assert writer.send(write).status == 503
    for writer, write in zip(writers, writes, strict=True):
        writer.check()
        assert writer.deliver(write)
        writer.check()
