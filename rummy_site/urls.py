"""What a server answers: the pages, the offline pack, the API and the health check."""

from django.urls import include, path

from rummy_site import page_urls
from rummy_site.health import healthz

urlpatterns = [
    *page_urls.urlpatterns,
    path("offline/sheets/", include("rummy_site.offline.copies")),
    path("", include("rummy_site.offline.urls")),
    path("api/", include("rummy_site.api.urls")),
    path("healthz", healthz, name="healthz"),
]
