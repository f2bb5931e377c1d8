import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import SystemRandom

import pytest
from django.db import OperationalError, connection, transaction

from rummy_site.settings import server

RENDER_PAGES_WITH_BASE_SETTINGS = """
import os, sys
os.environ["DJANGO_SETTINGS_MODULE"] = "rummy_site.settings.base"
for name in ["rest_framework", "whitenoise", "granian", "django.contrib.auth"]:
    sys.modules[name] = None

from wsgiref.util import setup_testing_defaults
from django.conf import settings
from django.core.wsgi import get_wsgi_application

settings.SECRET_KEY, settings.ALLOWED_HOSTS = "key", ["127.0.0.1"]
settings.DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
for path in ["/", "/check/", "/rules/", "/sheets/", "/play/"]:
    request = {"PATH_INFO": path}
    setup_testing_defaults(request)
    get_wsgi_application()(request, lambda status, headers: print(status))
"""


def test_pages_run_on_the_base_settings_without_server_packages(settings):
    command = [sys.executable, "-c", RENDER_PAGES_WITH_BASE_SETTINGS]
    output = subprocess.check_output(command, cwd=settings.BASE_DIR, text=True)
    assert output.splitlines() == ["200 OK"] * 5


@pytest.mark.parametrize("path", ["/", "/api/docs/", "/no-such-page/"])
def test_every_page_forbids_inline_code_and_other_hosts(client, path):
    headers = client.get(path).headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Referrer-Policy"] == "same-origin"


def test_health_check_follows_the_database(client, db):
    def fail(*_):
        raise OperationalError

    assert client.get("/healthz").status_code == 200
    with connection.execute_wrapper(fail):
        assert client.get("/healthz").status_code == 503


@pytest.mark.skipif(connection.vendor != "sqlite", reason="This is about how SQLite locks.")
def test_writers_that_read_first_wait_their_turn(transactional_db):
    def add_one(_):
        with transaction.atomic(), connection.cursor() as cursor:
            [count] = cursor.execute("SELECT count FROM tally").fetchone()
            cursor.execute("UPDATE tally SET count = %s", [count + 1])
        connection.close()

    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        cursor.execute("CREATE TABLE tally AS SELECT 0 AS count")
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(add_one, range(64)))
        assert cursor.execute("SELECT count FROM tally").fetchall() == [(64,)]
        cursor.execute("DROP TABLE tally")


def test_only_the_tests_shuffle_from_a_known_seed():
    assert type(server.SEED_SOURCE) is SystemRandom
