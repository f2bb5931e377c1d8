import sqlite3

import pytest

from rummy_site.file_lock import file_lock


def test_a_lock_has_one_holder_until_its_block_ends(tmp_path):
    path = tmp_path / "some.lock"
    with (
        file_lock(path, wait_seconds=0),
        pytest.raises(sqlite3.OperationalError),
        file_lock(path, wait_seconds=0),
    ):
        pass
    with file_lock(path, wait_seconds=0):
        pass
