"""The pages and the API on a web server. docs/hosting.md lists the variables read here."""

import os

from rummy_site.hosting.data_folder import data_folder, secret_key
from rummy_site.hosting.database_settings import postgresql_at, sqlite_in
from rummy_site.hosting.environment import (
    check_ready_for_https,
    host_names,
    networks,
    switch,
    whole_number,
)
from rummy_site.settings import base
from rummy_site.settings.api import *  # noqa: F403
from rummy_site.settings.base import *  # noqa: F403

DEBUG = switch("RUMMY_DEBUG")
DATA_DIR = data_folder()
SECRET_KEY = os.environ.get("RUMMY_SECRET_KEY") or secret_key(DATA_DIR)

ALLOWED_HOSTS = [".localhost", "127.0.0.1", "[::1]", *host_names("RUMMY_ALLOWED_HOSTS")]
TRUSTED_PROXIES = networks("RUMMY_TRUSTED_PROXIES")

INSTALLED_APPS = [
    # Leaves static files to the middleware under `runserver` too.
    "whitenoise.runserver_nostatic",
    *base.INSTALLED_APPS,
    "rummy_site.hosting",
    "rummy_site.hosting.limits",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "drf_standardized_errors",
]

MIDDLEWARE = [
    "rummy_site.hosting.middleware.ProxyMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "rummy_site.hosting.middleware.CompressionMiddleware",
    "rummy_site.hosting.bodies.BodyLimitMiddleware",
    *base.MIDDLEWARE,
    "rummy_site.hosting.outages.OutageMiddleware",
    "rummy_site.hosting.limits.middleware.RateLimitMiddleware",
]

RATE_LIMITS = switch("RUMMY_RATE_LIMITS", default=True)
MOST_STREAMS = whole_number("RUMMY_STREAMS", default=4000)  # in each worker

ROOT_URLCONF = "rummy_site.urls"
WSGI_APPLICATION = "rummy_site.wsgi.application"

OFFLINE_BUILD = base.BASE_DIR / ("build/offline" if base.IN_CHECKOUT else "offline") / "pack.zip"

_url = os.environ.get("DATABASE_URL")
DATABASES = {"default": postgresql_at(_url) if _url else sqlite_in(DATA_DIR)}

# An expired value stays until the cache is full, and a board is wanted only for a moment.
CACHES = {
    "default": {"BACKEND": "rummy_site.hosting.cache.OneMakerCache", "OPTIONS": {"MAX_ENTRIES": 60}}
}

# "no-referrer" would break Django's CSRF check.
SECURE_REFERRER_POLICY = "same-origin"
# Browsers log an error for this header over plain HTTP, which is how a home Wi-Fi is served.
SECURE_CROSS_ORIGIN_OPENER_POLICY: str | None = None

if switch("RUMMY_HTTPS"):
    check_ready_for_https(SECRET_KEY)
    SECURE_SSL_REDIRECT = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]  # A load balancer asks each server directly.
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin"
    MIDDLEWARE.append("django.middleware.clickjacking.XFrameOptionsMiddleware")
    # HSTS for subdomains, and preloading, would bind the host's other sites, and are hard to undo.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

if not DEBUG:
    STATIC_ROOT = DATA_DIR / "static"
    STORAGES = {"staticfiles": {"BACKEND": "rummy_site.hosting.static_files.HashedStorage"}}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "class": "rummy_site.hosting.logs.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        },
    },
    "handlers": {
        "stdout": {
            "class": "logging.StreamHandler",
            "stream": "ext://sys.stdout",
            "formatter": "discreet",
        },
    },
    "root": {"handlers": ["stdout"], "level": "WARNING"},
    "loggers": {
        # Naming it drops Django's own handlers, which write to standard error and send e-mail.
        "django": {"level": "INFO" if DEBUG else "WARNING"},
        # Its warnings are a line for each 4xx, which is a visitor's mistake and not the host's.
        "django.request": {"level": "WARNING" if DEBUG else "ERROR"},
    },
}
