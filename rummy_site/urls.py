"""What a server answers: the pages, friends, clubs, the offline pack, the API and its health."""

from django.urls import include, path

from rummy_site import page_urls
from rummy_site.hosting.outages import healthz

# Addresses are tried in order, so the busiest come first.
urlpatterns = [
    path("api/", include("rummy_site.api.urls")),
    *page_urls.urlpatterns,
    path("friends/", include("games.friends.urls")),
    path("clubs/", include("scorer.clubs.urls")),
    path("spreadsheets/", include("scorer.spreadsheets.urls")),
    path("", include("rummy_site.offline.urls")),
    path("healthz", healthz, name="healthz"),
]
