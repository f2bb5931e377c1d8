"""Granian, made to say when it is ready, to stop when told, and to leave no worker behind."""

import gc
import math
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIApplication

from django.utils.module_loading import import_string
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server.mp import MPServer

from rummy_site.hosting.database_settings import THREADS_PER_WORKER
from rummy_site.hosting.network import is_listening, reachable_at

_SECONDS_TO_FINISH = 3
# Every phone that watches a sheet keeps one open.
_CONNECTIONS_PER_WORKER = 4096
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
_SECONDS_BETWEEN_LOOKS = 0.05


class _PolledEvent(threading.Event):
    """What Granian's main thread sleeps on, and its signal handlers set.

    Only that thread runs handlers. On a real Event it would sleep through a signal that reached
    another thread, and a handler could wait for the lock that the thread it interrupted holds.
    """

    _is_set = False

    def is_set(self) -> bool:
        return self._is_set

    def set(self) -> None:
        self._is_set = True

    def clear(self) -> None:
        self._is_set = False

    def wait(self, timeout: float | None = None) -> bool:
        deadline = math.inf if timeout is None else time.monotonic() + timeout
        while not self._is_set and (left := deadline - time.monotonic()) > 0:
            time.sleep(min(left, _SECONDS_BETWEEN_LOOKS))
        return self._is_set


def run_server(host: str, port: int, workers: int, when_ready: Callable[[], None]) -> None:
    """Serve until interrupted."""
    under_nohup = hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN

    class Server(MPServer):
        def signal_handler_reload(self, *args: Any, **kwargs: Any) -> None:
            """Granian takes a closed terminal as a request to reload, and would live on unseen."""
            if not under_nohup:
                signal.raise_signal(signal.SIGTERM)

        def startup(self, spawn_target: Any, target_loader: Any) -> None:
            self.main_loop_interrupt = _PolledEvent()
            super().startup(spawn_target, target_loader)  # type: ignore[no-untyped-call]
            while not self.main_loop_interrupt.wait(0.02):
                if is_listening(port, reachable_at(host)):
                    # An error here would end this thread and leave the workers running.
                    with suppress(BrokenPipeError):
                        when_ready()
                    return

    _allow_open_files(2 * _CONNECTIONS_PER_WORKER)
    Server(
        "rummy_site.wsgi:application",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=THREADS_PER_WORKER,
        backpressure=_CONNECTIONS_PER_WORKER,
        respawn_failed_workers=True,
        workers_kill_timeout=_SECONDS_TO_FINISH,
        log_level=LogLevels.error,
        # Without handlers of its own, Granian's lines go through the site's, which hides keys.
        log_dictconfig={"handlers": {}, "loggers": {"_granian": {"propagate": True}}},
    ).serve(target_loader=_start_worker, wrap_loader=False)


def _allow_open_files(wanted: int) -> None:
    """The usual limit is 1,024, and each connection counts as one."""
    if sys.platform != "win32":
        import resource  # noqa: PLC0415 - Windows has none.

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft != resource.RLIM_INFINITY and soft < allowed:
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))


def _start_worker() -> WSGIApplication:
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    application: WSGIApplication = import_string("rummy_site.wsgi.application")
    # A collection stops every request, so make them rare, and keep the loaded code out of them.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    return application


def _stop_with_parent() -> None:
    """A parent that is killed outright can't stop its workers, which would keep the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        # A worker that is still starting doesn't heed that signal.
        time.sleep(_SECONDS_TO_FINISH)
        os._exit(1)
