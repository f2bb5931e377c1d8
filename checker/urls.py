from django.urls import path

from . import views

app_name = "checker"
urlpatterns = [
    path("", views.check, name="check"),
    path("result/", views.result, name="result"),
    path("reading/", views.reading, name="reading"),
    path("photo-panel/", views.photo_panel, name="photo_panel"),
]
