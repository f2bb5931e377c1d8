"""What a server answers: the pages, the API and the health check."""

from django.urls import include, path

from rummy_site import page_urls
from rummy_site.health import healthz

urlpatterns = [
    *page_urls.urlpatterns,
    path("api/", include("rummy_site.api.urls")),
    path("healthz", healthz, name="healthz"),
]
