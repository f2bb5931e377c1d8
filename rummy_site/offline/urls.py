from django.urls import path, re_path

from rummy_site.offline import views
from rummy_site.offline.screens import screens

app_name = "offline"
urlpatterns = [
    path("sw.js", views.service_worker, name="worker"),
    path("offline/pack.json", views.description, name="pack"),
    path("offline/screens.json", screens),
    path("offline/<slug:version>/<str:name>", views.download, name="file"),
    re_path(r"^device/", views.elsewhere),
]
