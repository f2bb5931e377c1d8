"""The server's settings, in a data folder of this process's own."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="rummy-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
# A developer's own variables, such as RUMMY_HTTPS, must not change what the tests see.
for _name in [name for name in os.environ if name.startswith("RUMMY_")]:
    del os.environ[_name]
os.environ["RUMMY_DATA_DIR"] = _folder

from rummy_site.hosting.catalogues import compile_catalogues  # noqa: E402
from rummy_site.settings.server import BASE_DIR, DATA_DIR, DATABASES  # noqa: E402
from tests.seeded_settings import *  # noqa: E402, F403

# A file, because a database in memory has neither WAL nor real locks.
if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
else:
    DATABASES["default"]["OPTIONS"]["pool"]["max_size"] = (
        40  # Races run more threads than a worker.
    )
DATABASES["default"]["CONN_MAX_AGE"] = 0

# Every test is the same client. Those of the limits turn them on.
RATE_LIMITS = False

# Static files come straight from the source; tests/rummy_site/test_serve.py tries collected ones.
STATIC_ROOT = None
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
WHITENOISE_AUTOREFRESH = True
WHITENOISE_USE_FINDERS = True

# Here, because Django may load a catalogue before any fixture runs.
compile_catalogues(BASE_DIR / "locale")
