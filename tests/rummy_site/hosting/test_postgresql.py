from contextlib import ExitStack

import pytest
from django.db import connection

pytestmark = pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has no pool.")

END_THE_OTHERS = """
SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
WHERE datname = current_database() AND pid <> pg_backend_pid() AND backend_type = 'client backend'
"""


def test_connections_that_died_in_the_pool_are_never_handed_out(transactional_db):
    with connection.cursor() as cursor:
        with ExitStack() as held:
            for _ in range(4):
                held.enter_context(connection.pool.connection())
        assert cursor.execute(END_THE_OTHERS).rowcount >= 4
    connection.close()
    with connection.cursor() as cursor:
        assert cursor.execute("SELECT 1").fetchone() == (1,)
