"""The pages that a phone has too. Nothing here needs the API's packages."""

from django.urls import include, path

urlpatterns = [
    path("sheets/", include("scorer.urls")),  # first, for its polls
    path("", include("rummy_site.pages.urls")),
    path("check/", include("checker.urls")),
    path("play/", include("games.urls")),
]
