"""The pages and the API on a web server. docs/development.md lists the variables read here."""

import os

from rummy_site.data_folder import data_folder, secret_key
from rummy_site.settings import base
from rummy_site.settings.api import *  # noqa: F403
from rummy_site.settings.base import *  # noqa: F403
from rummy_site.settings.database import postgresql_at, sqlite_in

DEBUG = os.environ.get("RUMMY_DEBUG") == "1"
DATA_DIR = data_folder()
SECRET_KEY = os.environ.get("RUMMY_SECRET_KEY") or secret_key(DATA_DIR)

_hosts = os.environ.get("RUMMY_ALLOWED_HOSTS", "").replace(",", " ").split()
ALLOWED_HOSTS = [".localhost", "127.0.0.1", "[::1]", *_hosts]

INSTALLED_APPS = [
    # Leaves static files to the middleware under `runserver` too.
    "whitenoise.runserver_nostatic",
    *base.INSTALLED_APPS,
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "drf_standardized_errors",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    *base.MIDDLEWARE,
]

ROOT_URLCONF = "rummy_site.urls"
WSGI_APPLICATION = "rummy_site.wsgi.application"

OFFLINE_BUILD = base.BASE_DIR / ("build/offline" if base.IN_CHECKOUT else "offline") / "pack.zip"

_url = os.environ.get("DATABASE_URL")
DATABASES = {"default": postgresql_at(_url) if _url else sqlite_in(DATA_DIR)}

# "no-referrer" would break Django's CSRF check.
SECURE_REFERRER_POLICY = "same-origin"
# Browsers log an error for this header over plain HTTP, which is how a home Wi-Fi is served.
SECURE_CROSS_ORIGIN_OPENER_POLICY = None

if not DEBUG:
    STATIC_ROOT = DATA_DIR / "static"
    STORAGES = {"staticfiles": {"BACKEND": "rummy_site.serving.static_files.HashedStorage"}}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"terminal": {"class": "logging.StreamHandler", "level": "ERROR"}},
    # With debug off, Django would otherwise only try to e-mail its errors.
    "loggers": {} if DEBUG else {"django": {"handlers": ["terminal"]}},
}
