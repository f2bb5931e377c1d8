"""The site as a WSGI application. It can't hold a stream open, so its pages poll."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rummy_site.settings.server")
application = get_wsgi_application()
