from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from .writers import GameWriter, SheetWriter

WRITERS = 32
TRIES_EACH = 3


def all_at_once(act, subjects):
    starting_line = Barrier(WRITERS)

    def run(subject):
        starting_line.wait()
        return act(subject)

    with ThreadPoolExecutor(WRITERS) as threads:
        return list(threads.map(run, subjects))


@pytest.mark.parametrize("kind", [SheetWriter, GameWriter])
def test_racing_writers_each_count_exactly_once(site, kind):
    writer = kind(site)
    rivals = [writer.next_write() for _ in range(WRITERS)]
    assert sum(all_at_once(writer.deliver, rivals)) == 1
    twins = [writer.next_write()] * WRITERS
    assert all(all_at_once(writer.deliver, twins))
    assert len(writer.acknowledged) == 2

    def read_and_write(tries):
        return sum(writer.deliver(writer.next_write()) for _ in range(tries))

    assert sum(all_at_once(read_and_write, [TRIES_EACH] * WRITERS)) >= TRIES_EACH
    assert writer.failures == []
    writer.check()
