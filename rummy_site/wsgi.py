"""The site as a WSGI application."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rummy_site.settings.server")
_site = get_wsgi_application()

from rummy_site.hosting.polls import with_quick_polls  # noqa: E402 - It needs Django set up.

application = with_quick_polls(_site)
