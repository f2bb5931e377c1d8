"""A server whose workers start afresh, as on macOS, Windows and Python 3.14 or later."""

import multiprocessing

from tests.seeded_settings import *  # noqa: F403

multiprocessing.set_start_method("spawn", force=True)
if multiprocessing.parent_process():
    OFFLINE_BUILD = None  # So a worker has a pack only if it was given one.
