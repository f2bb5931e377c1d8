"""The site as an ASGI application, with live events."""

from rummy_site import wsgi  # This sets Django up.
from rummy_site.hosting.gateway import Gateway

application = Gateway(wsgi.application)
