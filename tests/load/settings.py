"""The server's settings, with the two empty views that throughput is compared with."""

from tests.seeded_settings import *  # noqa: F403

ROOT_URLCONF = "tests.load.urls"
