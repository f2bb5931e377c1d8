"""What a phone answers. Its own sheets and games are under a prefix that no server's are."""

from django.urls import include, path

urlpatterns = [
    path("", include("rummy_site.pages.urls")),
    path("check/", include("checker.urls")),
    path("device/sheets/", include("scorer.urls")),
    path("device/play/", include("games.urls")),
]
