"""The pages on a phone, under Pyodide. `rummy_site.offline.bridge` names the database file."""

import zoneinfo

from rummy_site.settings import base
from rummy_site.settings.base import *  # noqa: F403

ON_DEVICE = True
ROOT_URLCONF = "rummy_site.offline.device_urls"

# Nothing is signed here, and the service worker lets in only the site's own requests.
SECRET_KEY = "device"  # noqa: S105
ALLOWED_HOSTS = ["*"]

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": "",
        "CONN_MAX_AGE": None,
        # The worker saves this one file after each write, so nothing may be left beside it.
        "OPTIONS": {"init_command": "PRAGMA journal_mode=MEMORY"},
    },
}

STORAGES = {"staticfiles": {"BACKEND": "rummy_site.offline.static_urls.ServerStaticUrls"}}

# Django is imported from an archive, so the bundle brings the files that it must be able to open.
_DJANGO = base.BASE_DIR.parent / "django"
if _DJANGO.is_dir():
    LOCALE_PATHS = [*base.LOCALE_PATHS, _DJANGO / "conf" / "locale"]
    TEMPLATES = [
        base.TEMPLATES[0] | {"DIRS": [base.BASE_DIR / "templates", _DJANGO / "forms" / "templates"]}
    ]
    FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
    zoneinfo.reset_tzpath([base.BASE_DIR.parent / "time-zones"])

# Errors then reach the console through Python's own last-resort handler.
LOGGING_CONFIG = None
