"""Django's PostgreSQL backend, made to fail quickly and to come back quickly."""

import selectors
from threading import Event, Lock
from typing import Any

from django.db.backends.postgresql import base
from psycopg import OperationalError
from psycopg_pool import ConnectionPool, PoolTimeout

# The home page may be the one that waits. The pool goes on connecting in the background.
_GLANCE_SECONDS = 0.3
# One system call, where the default selector makes four. Windows has no poll.
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)

_away = Event()
_trying_again = Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.pool:
            return super().get_new_connection(conn_params)
        if not _away.is_set():
            return self._working_connection(conn_params)
        # One thread waits for the database, so the rest stay free for pages that don't need it.
        if not _trying_again.acquire(blocking=False):
            raise OperationalError("the database is away")
        try:
            self.pool.open()
            self.pool.putconn(self.pool.getconn(_GLANCE_SECONDS))
            connection = self._working_connection(conn_params)
            _away.clear()
            return connection
        finally:
            _trying_again.release()

    def _working_connection(self, conn_params: dict[str, Any]) -> Any:
        """The pool's own check sleeps between dead connections, and a restart kills them all."""
        while True:
            try:
                connection = super().get_new_connection(conn_params)
            except PoolTimeout:
                _away.set()
                raise
            if _is_alive(connection):
                return connection
            connection.close()
            self.pool.putconn(connection)


def _is_alive(connection: Any) -> bool:
    """An idle connection has nothing to read until it is closed, which spares a round trip."""
    with _Selector() as selector:
        selector.register(connection.fileno(), selectors.EVENT_READ)
        if not selector.select(timeout=0):
            return True
    try:
        ConnectionPool.check_connection(connection)
    except OperationalError:
        return False
    return True
