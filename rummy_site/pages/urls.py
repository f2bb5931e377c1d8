from django.urls import path

from rummy_site.pages import guide, views

urlpatterns = [
    path("", views.home, name="home"),
    path("rules/", guide.rules_page, name="rules"),
    path("language/", views.switch_language, name="set_language"),
    path("own-lists/", views.own_lists, name="own_lists"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
]
