"""The server's settings, with the two empty views that throughput is compared with."""

from rummy_site.settings.server import *  # noqa: F403

ROOT_URLCONF = "tests.load.urls"
