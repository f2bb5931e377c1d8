"""The server's settings, with the same deals on every run."""

from random import Random

from rummy_site.settings.server import *  # noqa: F403

SEED_SOURCE = Random(0)
